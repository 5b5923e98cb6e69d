/* What a shape must supply, and the grid arithmetic that inner loops need inline. */
#ifndef MZK_GRID_H
#define MZK_GRID_H

#include <mazekit/grid.h>

#include "host.h"
#include "sides.h"

struct mzk_shape {
  const char *name;
  unsigned horizontal; /* the sides that a horizontal bias favors */

  /* Optional: why the rooms would not all be connected at this size, or NULL. */
  const char *(*flaw)(int32_t rows, int32_t cols);
  /* For a shape with no columns: the id that a row starts at, and the row of an id. */
  int64_t (*row_start)(int32_t row);
  int32_t (*row_of)(mzk_room room);

  /* NULL if the room has no such side. */
  const char *(*side_name)(const mzk_grid *grid, mzk_position at, int side);
  /* The position across a side that the room has. It may be off the grid. */
  mzk_position (*across)(const mzk_grid *grid, mzk_position at, int side);

  mzk_point (*extent)(const mzk_grid *grid);
  mzk_point (*center)(const mzk_grid *grid, mzk_position at);
  mzk_edge (*edge)(const mzk_grid *grid, mzk_position at, int side);
  /* The position under a point of the page. It may be off the grid. */
  mzk_position (*locate)(const mzk_grid *grid, mzk_point point);
};

extern const mzk_shape mzk_square;

/* A plain value, so that results keep their own copy. */
struct mzk_grid {
  const mzk_shape *shape;
  int32_t rows, cols;
  uint32_t size;
  bool square;
  uint32_t square_offsets[4]; /* added to an id, modulo 2^32, to cross each side */
};

mzk_status mzk_grid_init(mzk_grid *grid, const mzk_shape *shape, int32_t rows, int32_t cols);

/* Writes, for every room, the sides that have a neighbor. */
mzk_status mzk_grid_inner_sides(const mzk_grid *grid, mzk_pacer *pacer, uint8_t *sides);

/* The neighbor across a side that is known to have one. */
static inline mzk_room mzk_step(const mzk_grid *grid, mzk_room room, int side) {
  return grid->square ? room + grid->square_offsets[side] : mzk_grid_neighbor(grid, room, side);
}

/* The side by which that neighbor leads back. */
static inline int mzk_side_back(const mzk_grid *grid, mzk_room room, int side) {
  if (grid->square)
    return side ^ 2;
  return mzk_grid_side_toward(grid, mzk_grid_neighbor(grid, room, side), room);
}

#endif
