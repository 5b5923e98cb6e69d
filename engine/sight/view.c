/* A view as a result: a snapshot that needs no maze. */
#include "sight.h"

#include <string.h>

#include "base/numbers.h"
#include "shapes/polygons.h"

mzk_status mzk_view_new(const mzk_host *host, mzk_view **view) {
  mzk_host complete = mzk_host_complete(host);
  *view = mzk_allocate(&complete, sizeof **view);
  if (!*view)
    return MZK_NO_MEMORY;
  (*view)->grid.shape = &mzk_square;
  (*view)->host = complete;
  return MZK_OK;
}

void mzk_view_free(mzk_view *view) {
  if (!view)
    return;
  mzk_host host = view->host;
  mzk_buffer_release(&host, &view->bytes);
  mzk_grid_release(&view->grid);
  mzk_release(&host, view, sizeof *view);
}

static int32_t clamp(int32_t value, int32_t low, int32_t high) {
  return value < low ? low : value > high ? high : value;
}

/* At the border the window slides inward, so that one radius always takes the same memory. */
bool mzk_view_prepare(mzk_view *view, const mzk_grid *grid, mzk_room from, double radius) {
  const double most_rooms_a_unit = 1.2;
  double span = mzk_has_squares(grid) ? radius : radius * most_rooms_a_unit + 1;
  if (grid->shape == &mzk_polygons) /* rows and columns say nothing of where a polygon lies */
    span = MZK_MAX_ROOMS;
  int32_t reach = span < MZK_MAX_ROOMS ? (int32_t)span : (int32_t)MZK_MAX_ROOMS;
  mzk_position at = mzk_grid_position(grid, from);
  mzk_window window = {.rows = clamp(2 * reach + 1, 1, grid->rows)};
  window.top = clamp(at.row - reach, 0, grid->rows - window.rows);
  if (mzk_shape_has_cols(grid->shape)) {
    window.cols = clamp(2 * reach + 1, 1, grid->cols);
    window.left = clamp(at.col - reach, 0, grid->cols - window.cols);
  } else {
    window.cols = mzk_grid_row_length(grid, grid->rows - 1);
  }
  if (!mzk_buffer_fit(&view->host, &view->bytes, (size_t)window.rows, (size_t)window.cols))
    return false;
  window.seen = memset(view->bytes.data, 0, (size_t)window.rows * (size_t)window.cols);
  mzk_grid_assign(&view->grid, grid);
  view->window = window;
  return true;
}

/* The smallest window that holds both. */
static mzk_window window_round(const mzk_window *one, const mzk_window *other) {
  mzk_window both = {.top = (int32_t)mzk_min64(one->top, other->top),
                     .left = (int32_t)mzk_min64(one->left, other->left)};
  both.rows = (int32_t)mzk_max64(one->top + one->rows, other->top + other->rows) - both.top;
  both.cols = (int32_t)mzk_max64(one->left + one->cols, other->left + other->cols) - both.left;
  return both;
}

static void add_window(const mzk_window *window, const mzk_window *added) {
  for (int32_t row = 0; row < added->rows; row++) {
    uint8_t *line = mzk_window_at(window, (mzk_position){added->top + row, added->left});
    for (int32_t col = 0; line && col < added->cols; col++)
      line[col] |= added->seen[(size_t)row * (size_t)added->cols + (size_t)col];
  }
}

mzk_status mzk_view_add(mzk_view *view, const mzk_view *other) {
  if (view->grid.size == 0) /* a new view is of no maze yet */
    mzk_grid_assign(&view->grid, &other->grid);
  if (!mzk_grid_equal(&view->grid, &other->grid))
    return MZK_BAD_ARGUMENT;
  mzk_window both = window_round(&view->window, &other->window);
  if (both.rows != view->window.rows || both.cols != view->window.cols) {
    mzk_buffer bytes = {0};
    if (!mzk_buffer_fit_filled(&view->host, &bytes, (size_t)both.rows, (size_t)both.cols, 0))
      return MZK_NO_MEMORY;
    both.seen = bytes.data;
    add_window(&both, &view->window);
    mzk_buffer_release(&view->host, &view->bytes);
    view->bytes = bytes;
    view->window = both;
  }
  add_window(&view->window, &other->window);
  return MZK_OK;
}

const mzk_grid *mzk_view_grid(const mzk_view *view) { return &view->grid; }

bool mzk_view_contains(const mzk_view *view, mzk_room room) {
  const uint8_t *seen = mzk_window_at(&view->window, mzk_grid_position(&view->grid, room));
  return seen && *seen;
}

static size_t size_of(const mzk_window *window) {
  return (size_t)window->rows * (size_t)window->cols;
}

uint32_t mzk_view_count(const mzk_view *view) {
  uint32_t count = 0;
  for (size_t i = 0, size = size_of(&view->window); i < size; i++)
    count += view->window.seen[i];
  return count;
}

mzk_room mzk_view_next(const mzk_view *view, mzk_room room) {
  const mzk_window *window = &view->window;
  if (room >= view->grid.size || window->rows == 0)
    return MZK_NO_ROOM;
  mzk_position at = mzk_grid_position(&view->grid, room);
  size_t cols = (size_t)window->cols;
  size_t first = at.row < window->top ? 0
                                      : (size_t)(at.row - window->top) * cols +
                                            (size_t)clamp(at.col - window->left, 0, window->cols);
  const uint8_t *found =
      first < size_of(window) ? memchr(window->seen + first, 1, size_of(window) - first) : NULL;
  if (!found)
    return MZK_NO_ROOM;
  size_t place = (size_t)(found - window->seen);
  return mzk_grid_room(&view->grid, window->top + (int32_t)(place / cols),
                       window->left + (int32_t)(place % cols));
}
