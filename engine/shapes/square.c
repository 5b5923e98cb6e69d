/* Square rooms in rows and columns. */
#include "grid.h"

static const char *side_name(const mzk_grid *grid, mzk_position at, int side) {
  static const char *const NAMES[MZK_MAX_SIDES] = {"north", "east", "south", "west"};
  (void)grid;
  (void)at;
  return NAMES[side];
}

static mzk_position across(const mzk_grid *grid, mzk_position at, int side) {
  static const mzk_position MOVES[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
  (void)grid;
  return (mzk_position){at.row + MOVES[side].row, at.col + MOVES[side].col};
}

const mzk_shape mzk_square = {
    .name = "square",
    .horizontal = 1U << MZK_EAST | 1U << MZK_WEST,
    .side_name = side_name,
    .across = across,
};
