/* Primitives that move through the maze at random. */
#include "carver.h"

mzk_room mzk_carver_walk(mzk_carver *carver, mzk_room from) {
  if (!mzk_carver_ready(carver, from))
    return MZK_NO_ROOM;
  mzk_room room = from;
  do {
    mzk_visit(carver, room);
    unsigned sides = mzk_ways_on(carver, room);
    if (!sides)
      return room;
    room = mzk_open(carver, room, mzk_pick_side(carver, sides));
  } while (mzk_poll_carver(carver, 1));
  return MZK_NO_ROOM;
}

mzk_room mzk_carver_backtrack(mzk_carver *carver) {
  mzk_room_list *trail = &carver->trail;
  while (trail->count > 0 && mzk_poll_carver(carver, 1)) {
    mzk_room room = mzk_items(trail)[trail->count - 1];
    if (mzk_unvisited_sides(carver, room))
      return room;
    if (carver->trail_absorbed == trail->count--)
      carver->trail_absorbed--;
  }
  return MZK_NO_ROOM;
}

/* A drift is a random walk through walls. It notes in each room the side that it left by. */
typedef struct drift {
  mzk_room room, previous;
  uint8_t until; /* it stops in a room whose MZK_VISITED bit is this */
} drift;

static bool has_arrived(const mzk_carver *carver, const drift *d) {
  return (carver->states[d->room] & MZK_VISITED) == d->until;
}

static int exit_of(const mzk_carver *carver, mzk_room room) {
  return carver->states[room] >> MZK_EXIT_SHIFT;
}

static uint8_t with_exit(uint8_t state, unsigned side) {
  return (uint8_t)((state & ((1U << MZK_EXIT_SHIFT) - 1)) | side << MZK_EXIT_SHIFT);
}

enum { STRIDE = 32 };

static void stride_any(mzk_carver *carver, drift *d) {
  for (int i = 0; i < STRIDE && !has_arrived(carver, d); i++) {
    int side = mzk_pick_side(carver, mzk_passable(carver->maze, d->room));
    carver->states[d->room] = with_exit(carver->states[d->room], (unsigned)side);
    d->previous = d->room;
    d->room = mzk_step(&carver->maze->grid, d->room, side);
  }
}

/* Two bits of one draw choose each move, and a move that is not there is skipped. The next room
 * then depends on no load, so the processor can run ahead. */
static void stride_square(mzk_carver *carver, drift *d) {
  const mzk_maze maze = *carver->maze; /* copies, which the stores below cannot alias */
  uint8_t *states = carver->states;
  drift at = *d;
  uint64_t bits = mzk_draw(carver->rng);
  for (int i = 0; i < STRIDE && (states[at.room] & MZK_VISITED) != at.until; i++, bits >>= 2) {
    unsigned side = bits & 3;
    if (mzk_passable(&maze, at.room) >> side & 1) {
      states[at.room] = with_exit(states[at.room], side);
      at.previous = at.room;
      at.room += maze.grid.square_offsets[side];
    }
  }
  *d = at;
}

static bool can_arrive(mzk_carver *carver, const drift *d) {
  mzk_room_list piece = {0};
  mzk_list_piece(carver, d->room, MZK_PROBED, &piece);
  bool found = false;
  for (uint32_t i = 0; i < piece.count; i++) {
    uint8_t *state = &carver->states[mzk_items(&piece)[i]];
    *state &= (uint8_t)~MZK_PROBED;
    found |= (*state & MZK_VISITED) == d->until;
  }
  mzk_buffer_release(&carver->host, &piece.buffer);
  return found;
}

/* False if there is no room to stop in. That is checked only once a drift has run so long that the
 * check costs little beside it. */
static bool run_drift(mzk_carver *carver, drift *d) {
  bool tuned = carver->maze->grid.square && !mzk_is_biased(carver);
  uint64_t patience = mzk_passable(carver->maze, d->room) ? carver->size : 0;
  for (uint64_t strides = 0; !has_arrived(carver, d); strides++) {
    if ((strides == patience && !can_arrive(carver, d)) || !mzk_poll_carver(carver, STRIDE))
      return false;
    if (tuned)
      stride_square(carver, d);
    else
      stride_any(carver, d);
  }
  return true;
}

mzk_room mzk_carver_wander(mzk_carver *carver, mzk_room from) {
  mzk_carver_visit(carver, from);
  drift d = {from, from, 0};
  if (carver->status != MZK_OK || !run_drift(carver, &d))
    return MZK_NO_ROOM;
  mzk_visit(carver, mzk_open(carver, d.previous, exit_of(carver, d.previous)));
  return d.room;
}

mzk_room mzk_carver_erased_walk(mzk_carver *carver, mzk_room from) {
  drift d = {from, from, MZK_VISITED};
  if (!mzk_carver_ready(carver, from) || !run_drift(carver, &d))
    return MZK_NO_ROOM;
  /* Following each room's last exit skips every loop. */
  for (mzk_room room = from; room != d.room; room = mzk_open(carver, room, exit_of(carver, room)))
    mzk_visit(carver, room);
  return d.room;
}
