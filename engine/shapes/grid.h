/* What a shape must supply, and the grid arithmetic that inner loops need inline. */
#ifndef MZK_GRID_H
#define MZK_GRID_H

#include <mazekit/grid.h>
#include <stdlib.h>

#include "base/host.h"
#include "sides.h"

struct mzk_shape {
  const char *name;
  unsigned horizontal; /* the sides that a horizontal bias favors */

  /* Optional: why the rooms would not all be connected at this size, or NULL. */
  const char *(*flaw)(int32_t rows, int32_t cols);
  /* For a shape with no columns: the id that a row starts at, and the row of an id. */
  int64_t (*row_start)(int32_t row);
  int32_t (*row_of)(mzk_room room);
  /* Wrapping needs a multiple of so many rows and columns; 0 if it is not possible. */
  mzk_position repeat;

  /* NULL if the room has no such side. */
  const char *(*side_name)(const mzk_grid *grid, mzk_position at, int side);
  /* Optional: every name, if the first two rooms may lack some. */
  const char *const *side_names;
  int side_name_count;
  /* The position across a side that the room has, which may be off the grid, and its side back. */
  mzk_position (*across)(const mzk_grid *grid, mzk_position at, int side);
  int (*back)(const mzk_grid *grid, mzk_position at, int side);
  /* Optional: whether, between a row's ends, rooms two apart have their neighbors at the same
   * offsets. If left out they do. */
  bool (*is_regular)(const mzk_grid *grid, int32_t row);

  mzk_point (*extent)(const mzk_grid *grid);
  mzk_point (*center)(const mzk_grid *grid, mzk_position at);
  mzk_edge (*edge)(const mzk_grid *grid, mzk_position at, int side);
  /* Optional, for rooms that have more edges than sides. */
  bool (*next_edge)(const mzk_grid *grid, mzk_position at, mzk_outline *outline);
  /* The position under a point of the page. It may be off the grid. */
  mzk_position (*locate)(const mzk_grid *grid, mzk_point point);
};

extern const mzk_shape mzk_square;
/* Triangles use these two as well. */
mzk_position mzk_square_across(const mzk_grid *grid, mzk_position at, int side);
int mzk_square_back(const mzk_grid *grid, mzk_position at, int side);

/* Copy a grid with mzk_grid_assign to keep it, as results do. A plain copy only borrows the
 * layout. */
struct mzk_grid {
  const mzk_shape *shape;
  struct mzk_layout *layout; /* NULL for a flat grid; see layout.h */
  int32_t rows, cols;
  uint32_t size;
  bool square;                /* the shape is square, and there is no layout */
  uint32_t square_offsets[4]; /* added to an id, modulo 2^32, to cross each side */
};

mzk_status mzk_grid_init(mzk_grid *grid, const mzk_shape *shape, int32_t rows, int32_t cols);
/* Copies `other`, and shares its layout. `grid` must be all zeros or a grid that the caller
 * owns. */
void mzk_grid_assign(mzk_grid *grid, const mzk_grid *other);
void mzk_grid_release(mzk_grid *grid);

/* Writes, for every room, the sides that have a neighbor. */
mzk_status mzk_grid_inner_sides(const mzk_grid *grid, mzk_pacer *pacer, uint8_t *sides);

/* -1 if no room lies behind the side. */
int mzk_grid_side_back(const mzk_grid *grid, mzk_room room, int side);

/* Whether the rooms are squares on the page, wherever their sides may lead. */
static inline bool mzk_has_squares(const mzk_grid *grid) { return grid->shape == &mzk_square; }

/* The neighbor across a side that is known to have one. */
static inline mzk_room mzk_step(const mzk_grid *grid, mzk_room room, int side) {
  return grid->square ? room + grid->square_offsets[side] : mzk_grid_neighbor(grid, room, side);
}

/* The side by which that neighbor leads back. */
static inline int mzk_side_back(const mzk_grid *grid, mzk_room room, int side) {
  return grid->square ? side ^ 2 : mzk_grid_side_back(grid, room, side);
}

/* What crossing a square's side adds to its position. */
static inline mzk_position mzk_heading(int side) {
  static const mzk_position HEADINGS[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
  return HEADINGS[side];
}

/* The steps between two squares across open floor. */
static inline uint32_t mzk_manhattan(const mzk_grid *grid, mzk_room from, mzk_room to) {
  mzk_position a = mzk_grid_position(grid, from);
  mzk_position b = mzk_grid_position(grid, to);
  return (uint32_t)(abs(a.row - b.row) + abs(a.col - b.col));
}

/* The nth room of an evenly spread sample. Multiples of the golden ratio line up with no row or
 * column. */
static inline mzk_room mzk_sample_room(const mzk_grid *grid, uint32_t number) {
  return (mzk_room)((uint64_t)(number * 0x9E3779B9U) * grid->size >> 32);
}

#endif
