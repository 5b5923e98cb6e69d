/* Just enough drawing for mazes: smooth thick lines and flat polygons, on RGBA pixels. */
#ifndef MZL_CANVAS_H
#define MZL_CANVAS_H

#include <stddef.h>
#include <stdint.h>

typedef struct mzl_canvas {
  int32_t width, height;
  uint8_t pixels[]; /* not premultiplied */
} mzl_canvas;

typedef struct mzl_spot {
  double x, y;
} mzl_spot;

enum { MZL_MAX_CORNERS = 256 };

/* Colors are 0xRRGGBB. Whatever lies off the canvas is left out. */
void mzl_canvas_line(mzl_canvas *canvas, mzl_spot from, mzl_spot to, double width, uint32_t color);
void mzl_canvas_fill(mzl_canvas *canvas, const mzl_spot *corners, size_t count, uint32_t color);

#endif
