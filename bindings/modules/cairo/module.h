/* The parts of mazekit.cairo. */
#ifndef MZL_CAIRO_MODULE_H
#define MZL_CAIRO_MODULE_H

#include <cairo.h>

#include "core/bulk/lines.h"

typedef struct mzl_lettering {
  const char *text, *font;
  bool bold;
  double size;
} mzl_lettering;

/* Reads those four arguments. */
mzl_lettering mzl_check_lettering(lua_State *L, int index);
/* Returns what the text would cover. */
cairo_text_extents_t mzl_set_font(cairo_t *cr, const mzl_lettering *lettering);

double mzl_check_length(lua_State *L, int index, const char *name);
/* Raises an error for any status but success. */
void mzl_check_cairo(lua_State *L, cairo_status_t status);

void mzl_define_pdf(lua_State *L);
int mzl_new_pdf(lua_State *L);

#endif
