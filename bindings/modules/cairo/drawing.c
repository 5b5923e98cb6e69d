/* What lettering and PDF share: checks, and setting a font. */
#include "module.h"

void mzl_check_cairo(lua_State *L, cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY || status == CAIRO_STATUS_WRITE_ERROR)
    mzl_error(L, "not enough memory");
  if (status != CAIRO_STATUS_SUCCESS)
    mzl_error(L, "bad drawing: %s", cairo_status_to_string(status));
}

double mzl_check_length(lua_State *L, int index, const char *name) {
  double value = mzl_check_number(L, index, name);
  if (!(value > -1e6 && value < 1e6))
    mzl_bad_value(L, index, name, "one near the page");
  return value;
}

mzl_lettering mzl_check_lettering(lua_State *L, int index) {
  mzl_lettering read = {.text = mzl_check_string(L, index, "text", NULL)};
  read.font = mzl_check_string(L, index + 1, "font", NULL);
  read.bold = mzl_optional_boolean(L, index + 2, "bold");
  read.size = mzl_check_range(L, index + 3, "size of the text", 0, 10000);
  return read;
}

/* With no hinting, a text's width is the same at any size and in any file. */
cairo_text_extents_t mzl_set_font(cairo_t *cr, const mzl_lettering *lettering) {
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(cr, options);
  cairo_font_options_destroy(options);
  cairo_select_font_face(cr, lettering->font, CAIRO_FONT_SLANT_NORMAL,
                         lettering->bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(cr, lettering->size);
  cairo_text_extents_t extents;
  cairo_text_extents(cr, lettering->text, &extents);
  return extents;
}
