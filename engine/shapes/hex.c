/* Hexagons with a point at the top, in rows. Odd rows are set half a room to the right. */
#include <math.h>

#include "grid.h"

enum { NORTHEAST, EAST, SOUTHEAST, SOUTHWEST, WEST, NORTHWEST };

/* From the center to a corner: 1 / sqrt(3). */
#define RADIUS 0.57735026918962576
#define ROW_HEIGHT (1.5 * RADIUS)

static const char *hex_side_name(const mzk_grid *grid, mzk_position at, int side) {
  static const char *const NAMES[] = {"northeast", "east", "southeast",
                                      "southwest", "west", "northwest"};
  (void)grid;
  (void)at;
  return NAMES[side];
}

static mzk_position hex_across(const mzk_grid *grid, mzk_position at, int side) {
  static const mzk_position FROM_EVEN_ROW[] = {{-1, 0}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
  (void)grid;
  mzk_position move = FROM_EVEN_ROW[side];
  return (mzk_position){at.row + move.row, at.col + move.col + (move.row != 0 && at.row % 2 != 0)};
}

static int hex_back(const mzk_grid *grid, mzk_position at, int side) {
  (void)grid;
  (void)at;
  return (side + 3) % 6;
}

static mzk_point hex_extent(const mzk_grid *grid) {
  return (mzk_point){grid->cols + (grid->rows > 1 ? 0.5 : 0), grid->rows * ROW_HEIGHT + RADIUS / 2};
}

static mzk_point hex_center(const mzk_grid *grid, mzk_position at) {
  (void)grid;
  return (mzk_point){at.col + (at.row % 2 != 0 ? 1 : 0.5), RADIUS + at.row * ROW_HEIGHT};
}

static mzk_point hex_corner(mzk_point middle, int index) {
  static const mzk_point OFFSETS[] = {{0, -1}, {0.5, -0.5}, {0.5, 0.5},
                                      {0, 1},  {-0.5, 0.5}, {-0.5, -0.5}};
  return (mzk_point){middle.x + OFFSETS[index % 6].x, middle.y + OFFSETS[index % 6].y * RADIUS};
}

static mzk_edge hex_edge(const mzk_grid *grid, mzk_position at, int side) {
  return (mzk_edge){hex_corner(hex_center(grid, at), side),
                    hex_corner(hex_center(grid, at), side + 1), 0};
}

static mzk_position nearest_in_row(int32_t row, mzk_point point) {
  return (mzk_position){row, (int32_t)floor(point.x - (row % 2 != 0 ? 0.5 : 0))};
}

static double distance_to(const mzk_grid *grid, mzk_position at, mzk_point point) {
  return hypot(hex_center(grid, at).x - point.x, hex_center(grid, at).y - point.y);
}

/* A hexagon is the set of points nearest to its center. */
static mzk_position hex_locate(const mzk_grid *grid, mzk_point point) {
  int32_t row = (int32_t)floor((point.y - RADIUS) / ROW_HEIGHT);
  mzk_position above = nearest_in_row(row, point);
  mzk_position below = nearest_in_row(row + 1, point);
  return distance_to(grid, above, point) < distance_to(grid, below, point) ? above : below;
}

const mzk_shape mzk_hex = {
    .name = "hex",
    .horizontal = 1U << EAST | 1U << WEST,
    .repeat = {2, 1},
    .side_name = hex_side_name,
    .across = hex_across,
    .back = hex_back,
    .extent = hex_extent,
    .center = hex_center,
    .edge = hex_edge,
    .locate = hex_locate,
};
