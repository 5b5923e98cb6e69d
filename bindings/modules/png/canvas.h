/* Just enough drawing for mazes: smooth thick lines and flat polygons, on RGBA pixels. */
#ifndef MZL_CANVAS_H
#define MZL_CANVAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct mzl_spot {
  double x, y;
} mzl_spot;

typedef struct mzl_canvas {
  int32_t width, height;
  bool is_opaque;
  mzl_spot origin; /* where its user has put the page, and at how many pixels to a unit */
  double scale;
  uint8_t pixels[]; /* not premultiplied */
} mzl_canvas;

enum { MZL_MAX_CORNERS = 1200 };

/* Colors are 0xRRGGBB. The last two leave out whatever lies off the canvas. */
void mzl_canvas_blend(mzl_canvas *canvas, int32_t x, int32_t y, uint32_t color, double cover);
void mzl_canvas_line(mzl_canvas *canvas, mzl_spot from, mzl_spot to, double width, uint32_t color);
void mzl_canvas_fill(mzl_canvas *canvas, const mzl_spot *corners, size_t count, uint32_t color);

#endif
