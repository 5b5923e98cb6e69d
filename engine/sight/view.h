#ifndef MZK_VIEW_H
#define MZK_VIEW_H

#include <mazekit/sight.h>

#include "search/workspace.h"

/* A rectangle of positions, with a byte for each that says whether it is seen. */
typedef struct mzk_window {
  int32_t top, left, rows, cols;
  uint8_t *seen;
} mzk_window;

struct mzk_view {
  mzk_grid grid;
  mzk_window window;
  mzk_buffer bytes;
  mzk_host host;
};

/* NULL for a position outside the window. */
static inline uint8_t *mzk_window_at(const mzk_window *window, mzk_position at) {
  uint32_t row = (uint32_t)(at.row - window->top);
  uint32_t col = (uint32_t)(at.col - window->left);
  if (row >= (uint32_t)window->rows || col >= (uint32_t)window->cols)
    return NULL;
  return window->seen + (size_t)row * (size_t)window->cols + col;
}

/* Empties the view, and gives it a window on all that lies within a radius of a room. */
bool mzk_view_prepare(mzk_view *view, const mzk_grid *grid, mzk_room from, double radius);

#endif
