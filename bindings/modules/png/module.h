/* The parts of mazekit.png. */
#ifndef MZL_PNG_MODULE_H
#define MZL_PNG_MODULE_H

#include "canvas.h"
#include "core/runtime/check.h"

/* png.decode(bytes): rows, cols and a plane with "#" for each dark pixel; or nil, message. */
int mzl_decode_png(lua_State *L);

/* Pushes the bytes of a PNG file. The title may be NULL, and the pixels to an inch 0. */
void mzl_encode_png(lua_State *L, const mzl_canvas *canvas, const char *title, double dpi);

#endif
