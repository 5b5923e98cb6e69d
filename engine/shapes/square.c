/* Square rooms in rows and columns. */
#include <math.h>

#include "grid.h"

static const char *square_side_name(const mzk_grid *grid, mzk_position at, int side) {
  static const char *const NAMES[MZK_MAX_SIDES] = {"north", "east", "south", "west"};
  (void)grid;
  (void)at;
  return NAMES[side];
}

mzk_position mzk_square_across(const mzk_grid *grid, mzk_position at, int side) {
  (void)grid;
  return (mzk_position){at.row + mzk_heading(side).row, at.col + mzk_heading(side).col};
}

int mzk_square_back(const mzk_grid *grid, mzk_position at, int side) {
  (void)grid;
  (void)at;
  return side ^ 2;
}

static mzk_point square_extent(const mzk_grid *grid) { return (mzk_point){grid->cols, grid->rows}; }

static mzk_point square_center(const mzk_grid *grid, mzk_position at) {
  (void)grid;
  return (mzk_point){at.col + 0.5, at.row + 0.5};
}

static mzk_point square_corner(mzk_position at, int index) {
  return (mzk_point){at.col + (index == 1 || index == 2), at.row + (index == 2 || index == 3)};
}

static mzk_edge square_edge(const mzk_grid *grid, mzk_position at, int side) {
  (void)grid;
  return (mzk_edge){square_corner(at, side), square_corner(at, side + 1), 0};
}

static mzk_position square_locate(const mzk_grid *grid, mzk_point point) {
  (void)grid;
  return (mzk_position){(int32_t)floor(point.y), (int32_t)floor(point.x)};
}

const mzk_shape mzk_square = {
    .name = "square",
    .horizontal = 1U << MZK_EAST | 1U << MZK_WEST,
    .repeat = {1, 1},
    .side_name = square_side_name,
    .across = mzk_square_across,
    .back = mzk_square_back,
    .extent = square_extent,
    .center = square_center,
    .edge = square_edge,
    .locate = square_locate,
};
