/* Triangles in rows, pointing up and down by turns; the top left one points up. The sides are the
 * square's, less the one where the point is. */
#include <math.h>

#include "grid.h"

#define HEIGHT 1.5
#define HALF_BASE 0.86602540378443865 /* sqrt(3) / 2 */

static bool points_up(mzk_position at) { return (at.row + at.col) % 2 == 0; }

static const char *triangle_flaw(int32_t rows, int32_t cols) {
  return cols == 1 && rows > 2 ? "one column of triangles falls apart after two rows" : NULL;
}

static const char *triangle_side_name(const mzk_grid *grid, mzk_position at, int side) {
  return side == (points_up(at) ? MZK_NORTH : MZK_SOUTH) ? NULL
                                                         : mzk_square.side_name(grid, at, side);
}

static mzk_point triangle_extent(const mzk_grid *grid) {
  return (mzk_point){(grid->cols + 1) * HALF_BASE, grid->rows * HEIGHT};
}

static mzk_point triangle_center(const mzk_grid *grid, mzk_position at) {
  (void)grid;
  return (mzk_point){(at.col + 1) * HALF_BASE, at.row * HEIGHT + (points_up(at) ? 1 : 0.5)};
}

/* A square's corners, with the two at one end pinched together. */
static mzk_point triangle_corner(mzk_position at, int index) {
  bool low = index == 2 || index == 3;
  int right = index == 1 || index == 2 ? 2 : 0;
  return (mzk_point){(at.col + (low == points_up(at) ? right : 1)) * HALF_BASE,
                     (at.row + low) * HEIGHT};
}

static mzk_edge triangle_edge(const mzk_grid *grid, mzk_position at, int side) {
  (void)grid;
  return (mzk_edge){triangle_corner(at, side), triangle_corner(at, side + 1), 0};
}

/* Each strip of half a base is split by the west side of the room that starts there. */
static mzk_position triangle_locate(const mzk_grid *grid, mzk_point point) {
  (void)grid;
  mzk_position at = {(int32_t)floor(point.y / HEIGHT), (int32_t)floor(point.x / HALF_BASE)};
  double down = point.y / HEIGHT - at.row;
  at.col -= point.x / HALF_BASE - at.col < (points_up(at) ? 1 - down : down);
  return at;
}

const mzk_shape mzk_triangle = {
    .name = "triangle",
    .horizontal = 1U << MZK_EAST | 1U << MZK_WEST,
    .flaw = triangle_flaw,
    .repeat = {2, 2},
    .side_name = triangle_side_name,
    .across = mzk_square_across,
    .back = mzk_square_back,
    .extent = triangle_extent,
    .center = triangle_center,
    .edge = triangle_edge,
    .locate = triangle_locate,
};
