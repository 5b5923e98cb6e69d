#include "canvas.h"

#include <math.h>
#include <string.h>

/* Unlike fmin and fmax, these are no calls. */
static double smaller(double a, double b) { return a < b ? a : b; }
static double larger(double a, double b) { return a > b ? a : b; }

static double clamp(double value, double low, double high) {
  return value > low ? (value < high ? value : high) : low;
}

void mzl_canvas_blend(mzl_canvas *canvas, int32_t x, int32_t y, uint32_t color, double cover) {
  uint8_t *pixel = canvas->pixels + 4 * ((size_t)y * (size_t)canvas->width + (size_t)x);
  if (cover >= 1) {
    memcpy(pixel, (uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255},
           4);
    return;
  }
  double under = pixel[3] / 255.0 * (1 - cover);
  double share = cover / (cover + under);
  for (int i = 0; i < 3; i++)
    pixel[i] = (uint8_t)(pixel[i] + ((int)(color >> (16 - 8 * i) & 0xFF) - pixel[i]) * share + 0.5);
  pixel[3] = (uint8_t)((cover + under) * 255 + 0.5);
}

/* A pixel is covered by how far its center lies within half the width of the line. */
void mzl_canvas_line(mzl_canvas *canvas, mzl_spot from, mzl_spot to, double width, uint32_t color) {
  double dx = to.x - from.x;
  double dy = to.y - from.y;
  double inverse = dx != 0 || dy != 0 ? 1 / (dx * dx + dy * dy) : 0;
  double reach = width / 2 + 0.5;
  int32_t bottom = (int32_t)clamp(larger(from.y, to.y) + reach + 1, 0, canvas->height);
  for (int32_t y = (int32_t)clamp(smaller(from.y, to.y) - reach, 0, bottom); y < bottom; y++) {
    /* Only the part of the line within reach of this row matters to it. */
    double down = y + 0.5 - from.y;
    double x1 = from.x + dx * (dy != 0 ? clamp((down - reach) / dy, 0, 1) : 0);
    double x2 = from.x + dx * (dy != 0 ? clamp((down + reach) / dy, 0, 1) : 1);
    int32_t right = (int32_t)clamp(larger(x1, x2) + reach + 1, 0, canvas->width);
    for (int32_t x = (int32_t)clamp(smaller(x1, x2) - reach, 0, right); x < right; x++) {
      double across = x + 0.5 - from.x;
      double along = clamp((across * dx + down * dy) * inverse, 0, 1);
      double aside_x = across - along * dx;
      double aside_y = down - along * dy;
      double squared = aside_x * aside_x + aside_y * aside_y;
      if (squared < reach * reach && sqrt(squared) < reach)
        mzl_canvas_blend(canvas, x, y, color, reach - sqrt(squared));
    }
  }
}

/* Where the outline crosses a height, from left to right. */
static size_t list_crossings(const mzl_spot *corners, size_t count, double y, double *crossings) {
  size_t found = 0;
  for (size_t i = 0; i < count; i++) {
    mzl_spot a = corners[i];
    mzl_spot b = corners[(i + 1) % count];
    if ((a.y <= y) == (b.y <= y))
      continue;
    double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
    size_t at = found++;
    for (; at > 0 && crossings[at - 1] > x; at--)
      crossings[at] = crossings[at - 1];
    crossings[at] = x;
  }
  return found;
}

/* A pixel is in or out by its center, so neighbors meet with no seam. */
void mzl_canvas_fill(mzl_canvas *canvas, const mzl_spot *corners, size_t count, uint32_t color) {
  double top = canvas->height;
  double bottom = 0;
  for (size_t i = 0; i < count; i++) {
    top = smaller(top, corners[i].y);
    bottom = larger(bottom, corners[i].y);
  }
  for (int32_t y = (int32_t)clamp(top, 0, canvas->height); y < canvas->height && y < bottom; y++) {
    double crossings[MZL_MAX_CORNERS];
    size_t found = list_crossings(corners, count, y + 0.5, crossings);
    for (size_t i = 0; i + 1 < found; i += 2) {
      int32_t right = (int32_t)clamp(crossings[i + 1] + 0.5, 0, canvas->width);
      for (int32_t x = (int32_t)clamp(crossings[i] + 0.5, 0, right); x < right; x++)
        mzl_canvas_blend(canvas, x, y, color, 1);
    }
  }
}
