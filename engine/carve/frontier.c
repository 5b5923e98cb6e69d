/* The frontier. It is brought up to date from the trail of visited rooms only when it is asked
 * for, so the generators that never ask pay nothing for it. */
#include "base/prefetch.h"
#include "carver.h"

/* The processor cannot predict which neighbors are new, so this writes each one, and advances the
 * count only for the new ones. */
static void add_neighbors(mzk_carver *carver, mzk_room room) {
  const mzk_grid *grid = &carver->maze->grid;
  uint8_t *restrict states = carver->states;
  uint32_t *restrict frontier = mzk_items(&carver->frontier);
  uint32_t count = carver->frontier.count;
  mzk_room first = carver->frontier_scan;
  for (unsigned sides = mzk_passable(carver->maze, room); sides; sides = mzk_other_sides(sides)) {
    mzk_room next = mzk_step(grid, room, mzk_first_side(sides));
    frontier[count] = next;
    bool is_new = !(states[next] & (MZK_VISITED | MZK_IN_FRONTIER));
    mzk_room new_or_none = next | ((uint32_t)is_new - 1);
    count += is_new;
    states[next] |= MZK_IN_FRONTIER;
    first = new_or_none < first ? new_or_none : first;
  }
  carver->frontier.count = count;
  carver->frontier_scan = first;
}

static void update_frontier(mzk_carver *carver) {
  mzk_room_list *frontier = &carver->frontier;
  while (carver->trail_scanned < carver->trail.count && mzk_poll_carver(carver, 1)) {
    if (mzk_buffer_grow(&carver->host, &frontier->buffer, frontier->count + MZK_MAX_SIDES,
                        sizeof(mzk_room)))
      add_neighbors(carver, mzk_items(&carver->trail)[carver->trail_scanned++]);
    else
      mzk_carver_fail(carver, MZK_NO_MEMORY);
  }
}

static void prefetch_around(const mzk_carver *carver, mzk_room room) {
  const mzk_maze *maze = carver->maze;
  uint32_t cols = (uint32_t)maze->grid.cols;
  const mzk_room rooms[] = {room, room >= cols ? room - cols : room,
                            room + cols < carver->size ? room + cols : room};
  for (int i = 0; i < 3; i++) {
    mzk_prefetch(&carver->states[rooms[i]]);
    mzk_prefetch(&maze->openings[rooms[i]]);
    mzk_prefetch(&maze->walls[rooms[i]]);
  }
}

static bool is_frontier(const mzk_carver *carver, mzk_room room) {
  return (carver->states[room] & (MZK_VISITED | MZK_IN_FRONTIER)) == MZK_IN_FRONTIER &&
         mzk_is_floor(carver->maze, room);
}

/* Removes a random room from the frontier. Each pick is drawn one call early, so that its memory
 * can be prefetched. A second draw gives the rooms added since then their fair chance. */
static uint32_t take_pick(mzk_carver *carver) {
  mzk_room_list *frontier = &carver->frontier;
  uint32_t *rooms = mzk_items(frontier);
  uint32_t pick = mzk_draw_below(carver->rng, frontier->count);
  if (pick < carver->early_pick_among)
    pick = carver->early_pick;
  mzk_room room = rooms[pick];
  rooms[pick] = rooms[--frontier->count];
  carver->early_pick_among = frontier->count;
  carver->early_pick = mzk_draw_below(carver->rng, frontier->count);
  prefetch_around(carver, rooms[carver->early_pick]);
  return room;
}

mzk_room mzk_carver_spread(mzk_carver *carver) {
  update_frontier(carver);
  while (carver->frontier.count > 0 && carver->status == MZK_OK) {
    mzk_room room = take_pick(carver);
    if (is_frontier(carver, room) && mzk_carver_attach(carver, room) != MZK_NO_ROOM)
      return room;
  }
  return MZK_NO_ROOM;
}

mzk_room mzk_carver_hunt(mzk_carver *carver) {
  update_frontier(carver);
  mzk_room room = carver->frontier_scan;
  while (room < carver->size && !is_frontier(carver, room))
    room++;
  bool goes_on = mzk_poll_carver(carver, room - carver->frontier_scan);
  carver->frontier_scan = room;
  return goes_on && room < carver->size ? room : MZK_NO_ROOM;
}
