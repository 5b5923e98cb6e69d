#include "neighborhoods.h"

#include <string.h>

#include "layout.h"

static uint32_t hash_neighborhood(const mzk_neighborhood *around) {
  uint64_t hash = 0;
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    hash = (hash + around->moves[side]) * UINT64_C(0x9E3779B97F4A7C15);
  return (uint32_t)(hash >> 32);
}

uint32_t mzk_intern_neighborhood(mzk_table *table, const mzk_host *host,
                                 const mzk_neighborhood *around) {
  uint32_t hash = hash_neighborhood(around);
  for (uint32_t id = mzk_table_chain(table, hash); id; id = mzk_table_next(table, id)) {
    const mzk_neighborhood *known = mzk_table_item(table, id);
    if (memcmp(known->moves, around->moves, sizeof around->moves) == 0 &&
        memcmp(known->passages, around->passages, sizeof around->passages) == 0)
      return id;
  }
  uint32_t id = mzk_table_insert(table, host, sizeof *around, hash);
  if (id) {
    mzk_neighborhood *added = mzk_table_item(table, id);
    memcpy(added->moves, around->moves, sizeof around->moves);
    memcpy(added->passages, around->passages, sizeof around->passages);
  }
  return id;
}

static mzk_position wrap_round(const mzk_grid *floor, mzk_wrap wrap, mzk_position at) {
  return (mzk_position){wrap & MZK_WRAP_VERTICAL ? (at.row + floor->rows) % floor->rows : at.row,
                        wrap & MZK_WRAP_HORIZONTAL ? (at.col + floor->cols) % floor->cols : at.col};
}

/* The neighborhood of a room on the first floor. The other floors have the same offsets. */
static mzk_neighborhood neighborhood_at(const mzk_grid *grid, mzk_position at) {
  const mzk_grid *floor = mzk_floor_grid(grid);
  const mzk_shape *shape = grid->shape;
  mzk_room room = mzk_grid_room(grid, at.row, at.col);
  mzk_neighborhood around = {0};
  for (int side = 0; side < MZK_MAX_SIDES; side++) {
    if (!shape->side_name(floor, at, side))
      continue;
    mzk_position beside = shape->across(floor, at, side);
    mzk_position to = wrap_round(floor, mzk_grid_wrap(grid), beside);
    if (mzk_grid_room(floor, to.row, to.col) == MZK_NO_ROOM)
      continue;
    mzk_room other = mzk_grid_room(grid, to.row, to.col);
    around.moves[side] = mzk_move_between(room, (mzk_wall){other, shape->back(floor, at, side)});
    around.passages[side] = to.row == beside.row && to.col == beside.col ? MZK_BESIDE : MZK_WRAPPED;
  }
  return around;
}

mzk_status mzk_list_neighborhoods(const mzk_grid *grid, mzk_pacer *pacer, mzk_table *table,
                                  uint32_t *ids) {
  enum { WORK_TO_DESCRIBE = 16 };
  const mzk_grid *floor = mzk_floor_grid(grid);
  for (int32_t row = 0; row < grid->rows; row++) {
    int32_t length = mzk_grid_row_length(floor, row);
    bool is_regular = !grid->shape->is_regular || grid->shape->is_regular(floor, row);
    for (int32_t col = 0; col < length; col++) {
      if (is_regular && col == 3) {
        const uint32_t pair[2] = {ids[2], ids[1]};
        for (; col < length - 1; col++)
          ids[col] = pair[col & 1];
      }
      mzk_neighborhood around = neighborhood_at(grid, (mzk_position){row, col});
      ids[col] = mzk_intern_neighborhood(table, pacer->host, &around);
      if (!ids[col])
        return MZK_NO_MEMORY;
      if (mzk_should_stop(pacer, WORK_TO_DESCRIBE + (size_t)(col == length - 1 ? length : 0)))
        return MZK_INTERRUPTED;
    }
    int32_t whole = mzk_grid_row_length(grid, row);
    for (int32_t col = length; col < whole; col++)
      ids[col] = ids[col - length];
    ids += whole;
  }
  return MZK_OK;
}
