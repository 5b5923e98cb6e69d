/* Rings round a central room. A row is a ring, and its rooms run clockwise from the top.
 *
 * Rings have 1, 6, 12 and then 24 rooms, and the number doubles again at rings 6, 12, 24 and so on.
 * That keeps every room between 0.78 and 1.58 times as wide as it is deep. */
#include <math.h>

#include "base/numbers.h"
#include "grid.h"

/* The central room has six outward sides instead. */
enum { OUTWARD, OUTWARD2, CLOCKWISE, INWARD, COUNTERCLOCKWISE };

#define TURN 6.28318530717958648

/* A run of rings of one length. */
typedef struct band {
  int32_t first_ring, rings;
  int64_t length, first_room;
} band;

static const band INNER_BANDS[] = {{0, 1, 1, 0}, {1, 1, 6, 1}, {2, 1, 12, 7}};

/* From ring 3 on, a band begins at 3 times a power of two, and has 24 times that power in a ring.
 */
static band band_with_scale(int32_t scale) {
  return (band){3 * scale, 3 * scale, 24 * (int64_t)scale, 24 * (int64_t)scale * scale - 5};
}

static band band_of(int32_t ring) {
  if (ring < 3)
    return INNER_BANDS[ring > 0 ? ring : 0];
  return band_with_scale(1 << mzk_floor_log2((uint32_t)ring / 3));
}

static int32_t length_of(int32_t ring) { return (int32_t)band_of(ring).length; }

static int64_t polar_row_start(int32_t ring) {
  band b = band_of(ring);
  return b.first_room + (ring - b.first_ring) * b.length;
}

static int32_t polar_row_of(mzk_room room) {
  if (room < 19)
    return (room > 0) + (room > 6);
  band b = band_with_scale(1 << mzk_floor_log2((room + 5) / 24) / 2);
  return b.first_ring + (int32_t)((room - (uint32_t)b.first_room) / (uint32_t)b.length);
}

/* How many outward sides each room of a ring has. */
static int32_t fan(const mzk_grid *grid, int32_t ring) {
  return ring > 0 && ring + 1 == grid->rows ? 1 : length_of(ring + 1) / length_of(ring);
}

static bool is_outward(mzk_position at, int side) { return at.row == 0 || side <= OUTWARD2; }

static const char *polar_side_name(const mzk_grid *grid, mzk_position at, int side) {
  static const char *const OUTWARDS[] = {"outward",  "outward2", "outward3",
                                         "outward4", "outward5", "outward6"};
  static const char *const OTHERS[MZK_MAX_SIDES] = {NULL, NULL, "clockwise", "inward",
                                                    "counterclockwise"};
  if (!is_outward(at, side))
    return OTHERS[side];
  return side == OUTWARD || side < fan(grid, at.row) ? OUTWARDS[side] : NULL;
}

static mzk_position polar_across(const mzk_grid *grid, mzk_position at, int side) {
  if (is_outward(at, side))
    return (mzk_position){at.row + 1, at.col * fan(grid, at.row) + side};
  if (side == INWARD)
    return (mzk_position){at.row - 1, at.col / fan(grid, at.row - 1)};
  int32_t length = length_of(at.row);
  return (mzk_position){at.row, (at.col + (side == CLOCKWISE ? 1 : length - 1)) % length};
}

static int polar_back(const mzk_grid *grid, mzk_position at, int side) {
  if (is_outward(at, side))
    return INWARD;
  if (side == INWARD)
    return at.col % fan(grid, at.row - 1);
  return side == CLOCKWISE ? COUNTERCLOCKWISE : CLOCKWISE;
}

static bool polar_is_regular(const mzk_grid *grid, int32_t ring) {
  return ring > 0 && fan(grid, ring - 1) == 1 && fan(grid, ring) == 1;
}

static mzk_point polar_extent(const mzk_grid *grid) {
  return (mzk_point){2.0 * grid->rows, 2.0 * grid->rows};
}

/* `along` is in rooms of that position's ring, from its counterclockwise side. */
static mzk_point point_at(const mzk_grid *grid, mzk_position at, double along, double radius) {
  double angle = TURN * (at.col + along) / length_of(at.row);
  return (mzk_point){grid->rows + radius * sin(angle), grid->rows - radius * cos(angle)};
}

/* The first ring's centers lie at odd multiples of 30 degrees, and so exactly on the edges of many
 * masks' cells. There the last bit decides which rooms a seed's maze has, so these sines and
 * cosines are not left to libm, and each product is rounded before it is added. */
static mzk_point center_in_first_ring(const mzk_grid *grid, int32_t col) {
  static const struct {
    double sine, cosine;
  } DIRECTIONS[6] = {
      {0.49999999999999994, 0.8660254037844387},
      {1.0, 6.123233995736766e-17},
      {0.49999999999999994, -0.8660254037844387},
      {-0.4999999999999997, -0.8660254037844388},
      {-1.0, -1.8369701987210297e-16},
      {-0.5000000000000004, 0.8660254037844384},
  };
  double right = 1.5 * DIRECTIONS[col].sine;
  double up = 1.5 * DIRECTIONS[col].cosine;
  return (mzk_point){grid->rows + right, grid->rows - up};
}

static mzk_point polar_center(const mzk_grid *grid, mzk_position at) {
  if (at.row == 1)
    return center_in_first_ring(grid, at.col);
  return point_at(grid, at, 0.5, at.row == 0 ? 0 : at.row + 0.5);
}

static mzk_edge polar_edge(const mzk_grid *grid, mzk_position at, int side) {
  double inner = at.row;
  double outer = inner + 1;
  if (is_outward(at, side)) {
    double share = 1.0 / fan(grid, at.row);
    return (mzk_edge){point_at(grid, at, side * share, outer),
                      point_at(grid, at, (side + 1) * share, outer), outer};
  }
  if (side == INWARD)
    return (mzk_edge){point_at(grid, at, 1, inner), point_at(grid, at, 0, inner), -inner};
  if (side == CLOCKWISE)
    return (mzk_edge){point_at(grid, at, 1, outer), point_at(grid, at, 1, inner), 0};
  return (mzk_edge){point_at(grid, at, 0, inner), point_at(grid, at, 0, outer), 0};
}

static mzk_position polar_locate(const mzk_grid *grid, mzk_point point) {
  double right = point.x - grid->rows;
  double up = grid->rows - point.y;
  int32_t ring = (int32_t)hypot(right, up);
  int32_t length = length_of(ring);
  return (mzk_position){ring, (int32_t)((atan2(right, up) / TURN + 1) * length) % length};
}

const mzk_shape mzk_polar = {
    .name = "polar",
    .horizontal = 1U << CLOCKWISE | 1U << COUNTERCLOCKWISE,
    .row_start = polar_row_start,
    .row_of = polar_row_of,
    .side_name = polar_side_name,
    .across = polar_across,
    .back = polar_back,
    .is_regular = polar_is_regular,
    .extent = polar_extent,
    .center = polar_center,
    .edge = polar_edge,
    .locate = polar_locate,
};
