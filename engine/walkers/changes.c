/* The rooms of a live field that have changed since the last look. */
#include "live.h"

/* 0 for a room with no distance and no next step. */
static uint64_t digest_of(const mzk_field *field, mzk_room room) {
  uint64_t distance = (mzk_load_key(field, room) | MZK_LOW_BITS) + 1; /* MZK_NO_KEY wraps to 0 */
  return distance + (uint64_t)(mzk_field_next_side(field, room) + 1);
}

/* The list has space. */
static void list_if_changed(mzk_live_field *live, mzk_room room) {
  uint64_t *seen = (uint64_t *)live->last_look.data + room;
  uint64_t digest = digest_of(live->field, room);
  if (*seen != digest)
    ((mzk_room *)live->changed.items.data)[live->changed.count++] = room;
  *seen = digest;
}

mzk_status mzk_live_field_changes(mzk_live_field *live, const mzk_room **rooms, size_t *count) {
  if (!mzk_live_field_get(live))
    return MZK_STALE;
  const mzk_grid *grid = &live->field->grid;
  size_t most = live->all_touched ? grid->size : live->touched.count * (1 + MZK_MAX_SIDES);
  if (!mzk_buffer_fit(&live->host, &live->changed.items, most, sizeof(mzk_room)) ||
      !mzk_buffer_fit_filled(&live->host, &live->last_look, grid->size, sizeof(uint64_t), 0))
    return MZK_NO_MEMORY;
  live->changed.count = 0;
  for (mzk_room room = 0; live->all_touched && room < grid->size; room++)
    list_if_changed(live, room);
  for (size_t i = 0; !live->all_touched && i < live->touched.count; i++) {
    mzk_room room = ((const mzk_room *)live->touched.items.data)[i];
    list_if_changed(live, room);
    /* In a field of steps, a next step is read off the neighbors. */
    for (int side = 0; side < MZK_MAX_SIDES; side++)
      if (mzk_grid_neighbor(grid, room, side) != MZK_NO_ROOM)
        list_if_changed(live, mzk_grid_neighbor(grid, room, side));
  }
  live->touched.count = 0;
  live->all_touched = false;
  *rooms = live->changed.items.data;
  *count = live->changed.count;
  return MZK_OK;
}
