#include "grid.h"

#include <string.h>

mzk_status mzk_grid_init(mzk_grid *grid, const mzk_shape *shape, int32_t rows, int32_t cols) {
  if (rows < 1 || cols < 1)
    return MZK_BAD_ARGUMENT;
  uint64_t size = (uint64_t)rows * (uint64_t)cols;
  if (size > MZK_MAX_ROOMS)
    return MZK_TOO_LARGE;
  *grid = (mzk_grid){
      .shape = shape,
      .rows = rows,
      .cols = cols,
      .size = (uint32_t)size,
      .square = shape == &mzk_square,
      .square_offsets = {(uint32_t)-cols, 1, (uint32_t)cols, (uint32_t)-1},
  };
  return MZK_OK;
}

const mzk_shape *mzk_grid_shape(const mzk_grid *grid) { return grid->shape; }
int32_t mzk_grid_rows(const mzk_grid *grid) { return grid->rows; }
int32_t mzk_grid_cols(const mzk_grid *grid) { return grid->cols; }
uint32_t mzk_grid_size(const mzk_grid *grid) { return grid->size; }

int32_t mzk_grid_row_length(const mzk_grid *grid, int32_t row) {
  return row < 0 || row >= grid->rows ? 0 : grid->cols;
}

mzk_room mzk_grid_room(const mzk_grid *grid, int32_t row, int32_t col) {
  if (col < 0 || col >= mzk_grid_row_length(grid, row))
    return MZK_NO_ROOM;
  return (mzk_room)(row * grid->cols + col);
}

mzk_position mzk_grid_position(const mzk_grid *grid, mzk_room room) {
  if (room >= grid->size)
    return (mzk_position){-1, -1};
  return (mzk_position){(int32_t)room / grid->cols, (int32_t)room % grid->cols};
}

static mzk_room neighbor_at(const mzk_grid *grid, mzk_position at, int side) {
  if (!grid->shape->side_name(grid, at, side))
    return MZK_NO_ROOM;
  mzk_position there = grid->shape->across(grid, at, side);
  return mzk_grid_room(grid, there.row, there.col);
}

static bool in_range(const mzk_grid *grid, mzk_room room, int side) {
  return room < grid->size && side >= 0 && side < MZK_MAX_SIDES;
}

mzk_room mzk_grid_neighbor(const mzk_grid *grid, mzk_room room, int side) {
  if (!in_range(grid, room, side))
    return MZK_NO_ROOM;
  return neighbor_at(grid, mzk_grid_position(grid, room), side);
}

int mzk_grid_side_toward(const mzk_grid *grid, mzk_room room, mzk_room other) {
  if (room >= grid->size || other >= grid->size)
    return -1;
  mzk_position at = mzk_grid_position(grid, room);
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    if (neighbor_at(grid, at, side) == other)
      return side;
  return -1;
}

const char *mzk_grid_side_name(const mzk_grid *grid, mzk_room room, int side) {
  if (!in_range(grid, room, side))
    return NULL;
  return grid->shape->side_name(grid, mzk_grid_position(grid, room), side);
}

static uint8_t inner_sides_at(const mzk_grid *grid, mzk_position at) {
  unsigned sides = 0;
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    if (neighbor_at(grid, at, side) != MZK_NO_ROOM)
      sides |= mzk_side_bit(side);
  return (uint8_t)sides;
}

void mzk_grid_inner_sides(const mzk_grid *grid, uint8_t *sides) {
  for (int32_t row = 0; row < grid->rows; row++) {
    int32_t length = mzk_grid_row_length(grid, row);
    for (int32_t col = 0; col < length; col++) {
      sides[col] = inner_sides_at(grid, (mzk_position){row, col});
      if (grid->square && col == 1 && length > 3) { /* alike up to the last */
        memset(sides + 2, sides[1], (size_t)length - 3);
        col = length - 2;
      }
    }
    sides += length;
  }
}
