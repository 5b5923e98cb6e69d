#include "grid.h"

#include <string.h>

#include "layout.h"

static int64_t row_start(const mzk_shape *shape, int32_t row, int32_t cols) {
  return shape->row_start ? shape->row_start(row) : (int64_t)row * cols;
}

static bool is_too_large(const mzk_shape *shape, int32_t rows, int32_t cols) {
  return rows > (int32_t)MZK_MAX_ROOMS ||
         (rows > 0 && row_start(shape, rows, cols) > MZK_MAX_ROOMS);
}

const char *mzk_shape_flaw(const mzk_shape *shape, int32_t rows, int32_t cols) {
  if (rows < 1 || (mzk_shape_has_cols(shape) && cols < 1))
    return "a maze needs at least one room";
  if (!mzk_shape_has_cols(shape) && cols != 0)
    return "this shape takes no number of columns";
  if (is_too_large(shape, rows, cols))
    return mzk_status_text(MZK_TOO_LARGE);
  return shape->flaw ? shape->flaw(rows, cols) : NULL;
}

mzk_status mzk_grid_init(mzk_grid *grid, const mzk_shape *shape, int32_t rows, int32_t cols) {
  if (mzk_shape_flaw(shape, rows, cols))
    return is_too_large(shape, rows, cols) ? MZK_TOO_LARGE : MZK_BAD_ARGUMENT;
  *grid = (mzk_grid){
      .shape = shape,
      .rows = rows,
      .cols = cols,
      .size = (uint32_t)row_start(shape, rows, cols),
      .square = shape == &mzk_square,
      .square_offsets = {(uint32_t)-cols, 1, (uint32_t)cols, (uint32_t)-1},
  };
  return MZK_OK;
}

static void drop_layout(mzk_layout *layout) {
  if (!layout || mzk_add_refs(&layout->refs, -1) > 0)
    return;
  mzk_host host = layout->host;
  mzk_buffer_release(&host, &layout->ids);
  mzk_table_release(&layout->neighborhoods, &host);
  mzk_buffer_release(&host, &layout->links);
  mzk_buffer_release(&host, &layout->tiling.rooms);
  mzk_buffer_release(&host, &layout->tiling.edges);
  mzk_release(&host, layout, sizeof *layout);
}

void mzk_grid_assign(mzk_grid *grid, const mzk_grid *other) {
  mzk_layout *old = grid->layout;
  *grid = *other;
  if (grid->layout != old) {
    if (grid->layout)
      mzk_add_refs(&grid->layout->refs, 1);
    drop_layout(old);
  }
}

void mzk_grid_release(mzk_grid *grid) {
  drop_layout(grid->layout);
  grid->layout = NULL;
}

bool mzk_grid_equal(const mzk_grid *grid, const mzk_grid *other) {
  return grid->shape == other->shape && grid->rows == other->rows && grid->cols == other->cols &&
         mzk_grid_floors(grid) == mzk_grid_floors(other);
}

bool mzk_grid_is_flat(const mzk_grid *grid) { return !grid->layout; }
int32_t mzk_grid_floors(const mzk_grid *grid) { return grid->layout ? grid->layout->floors : 1; }
mzk_wrap mzk_grid_wrap(const mzk_grid *grid) {
  return grid->layout ? grid->layout->wrap : MZK_NO_WRAP;
}

const mzk_shape *mzk_grid_shape(const mzk_grid *grid) { return grid->shape; }
int32_t mzk_grid_rows(const mzk_grid *grid) { return grid->rows; }
int32_t mzk_grid_cols(const mzk_grid *grid) { return grid->cols; }
uint32_t mzk_grid_size(const mzk_grid *grid) { return grid->size; }

int32_t mzk_grid_row_length(const mzk_grid *grid, int32_t row) {
  if (row < 0 || row >= grid->rows)
    return 0;
  return (int32_t)(row_start(grid->shape, row + 1, grid->cols) -
                   row_start(grid->shape, row, grid->cols));
}

mzk_room mzk_grid_room(const mzk_grid *grid, int32_t row, int32_t col) {
  if (col < 0 || col >= mzk_grid_row_length(grid, row))
    return MZK_NO_ROOM;
  return (mzk_room)(row_start(grid->shape, row, grid->cols) + col);
}

mzk_position mzk_grid_position(const mzk_grid *grid, mzk_room room) {
  if (room >= grid->size)
    return (mzk_position){-1, -1};
  int32_t row = grid->shape->row_of ? grid->shape->row_of(room) : (int32_t)room / grid->cols;
  return (mzk_position){row, (int32_t)(room - row_start(grid->shape, row, grid->cols))};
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
  if (grid->layout)
    return mzk_neighbor_in(mzk_neighborhood_of(grid->layout, room), room, side);
  return neighbor_at(grid, mzk_grid_position(grid, room), side);
}

int mzk_grid_side_back(const mzk_grid *grid, mzk_room room, int side) {
  if (!in_range(grid, room, side))
    return -1;
  if (grid->layout)
    return mzk_back_in(mzk_neighborhood_of(grid->layout, room), side);
  mzk_position at = mzk_grid_position(grid, room);
  return neighbor_at(grid, at, side) == MZK_NO_ROOM ? -1 : grid->shape->back(grid, at, side);
}

int mzk_grid_side_toward(const mzk_grid *grid, mzk_room room, mzk_room other) {
  if (room >= grid->size || other >= grid->size)
    return -1;
  mzk_position at = mzk_grid_position(grid, room);
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    if ((grid->layout ? mzk_grid_neighbor(grid, room, side) : neighbor_at(grid, at, side)) == other)
      return side;
  return -1;
}

mzk_passage mzk_grid_passage(const mzk_grid *grid, mzk_room room, int side) {
  if (!grid->layout || !in_range(grid, room, side))
    return MZK_BESIDE;
  return (mzk_passage)(mzk_neighborhood_of(grid->layout, room)->passages[side] & MZK_PASSAGE_BITS);
}

const mzk_wall *mzk_grid_links(const mzk_grid *grid, size_t *count) {
  *count = grid->layout ? grid->layout->link_count : 0;
  return grid->layout ? grid->layout->links.data : NULL;
}

/* By passage from MZK_UP on, and then by how many of the room's links of that kind are older. */
static const char *const LINK_NAMES[3][MZK_MAX_SIDES] = {
    {"up", "up2", "up3", "up4", "up5", "up6"},
    {"down", "down2", "down3", "down4", "down5", "down6"},
    {"link", "link2", "link3", "link4", "link5", "link6"},
};

const char *mzk_grid_side_name(const mzk_grid *grid, mzk_room room, int side) {
  if (!in_range(grid, room, side))
    return NULL;
  mzk_passage passage = mzk_grid_passage(grid, room, side);
  if (!mzk_is_link(passage)) {
    mzk_floor_place place = mzk_place_on_floor(grid, room);
    return grid->shape->side_name(place.grid, place.at, side);
  }
  int older = mzk_neighborhood_of(grid->layout, room)->passages[side] >> MZK_AGE_SHIFT;
  return LINK_NAMES[passage - MZK_UP][older];
}

static const char *find_name(const char *const *names, int count, const char *name) {
  for (int i = 0; i < count; i++)
    if (names[i] && strcmp(names[i], name) == 0)
      return names[i];
  return NULL;
}

const char *mzk_grid_find_side_name(const mzk_grid *grid, const char *name) {
  const char *found = NULL;
  /* A built-in shape's first two rooms together have a side of every name. */
  const mzk_grid *floor = mzk_floor_grid(grid);
  for (mzk_room room = 0; room < 2 && room < floor->size; room++) {
    for (int side = 0; side < MZK_MAX_SIDES && !found; side++) {
      const char *own = grid->shape->side_name(floor, mzk_grid_position(floor, room), side);
      found = find_name(&own, 1, name);
    }
  }
  if (!found)
    found = find_name(grid->shape->side_names, grid->shape->side_name_count, name);
  for (int kind = 0; kind < 3 && grid->layout && !found; kind++)
    found = find_name(LINK_NAMES[kind], MZK_MAX_SIDES, name);
  return found;
}

static uint8_t inner_sides_at(const mzk_grid *grid, mzk_position at) {
  const mzk_neighborhood *around =
      grid->layout ? mzk_neighborhood_of(grid->layout, mzk_grid_room(grid, at.row, at.col)) : NULL;
  unsigned sides = 0;
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    if (around ? around->moves[side] != 0 : neighbor_at(grid, at, side) != MZK_NO_ROOM)
      sides |= mzk_side_bit(side);
  return (uint8_t)sides;
}

mzk_status mzk_grid_inner_sides(const mzk_grid *grid, mzk_pacer *pacer, uint8_t *sides) {
  for (int32_t row = 0; row < grid->rows; row++) {
    int32_t length = mzk_grid_row_length(grid, row);
    for (int32_t col = 0; col < length; col++) {
      sides[col] = inner_sides_at(grid, (mzk_position){row, col});
      if (grid->square && col == 1 && length > 3) { /* the inner columns are all alike */
        memset(sides + 2, sides[1], (size_t)length - 3);
        col = length - 2;
      }
      if (mzk_should_stop(pacer, 1))
        return MZK_INTERRUPTED;
    }
    sides += length;
  }
  return MZK_OK;
}
