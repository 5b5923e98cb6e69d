/* Primitives that move through the maze at random. */
#include "carver.h"

mzk_room mzk_carver_walk(mzk_carver *carver, mzk_room from) {
  if (!mzk_carver_ready(carver, from))
    return MZK_NO_ROOM;
  mzk_room room = from;
  do {
    mzk_visit(carver, room);
    unsigned sides = mzk_sides_to_grow(carver, room);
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
    if (carver->trail_scanned == trail->count--)
      carver->trail_scanned--;
  }
  return MZK_NO_ROOM;
}

/* A random walk that passes through walls. It notes in each room the side that it left by. */
typedef struct random_walk {
  mzk_room room, previous;
  uint8_t until; /* it stops in a room whose MZK_VISITED bit is this */
} random_walk;

static bool has_arrived(const mzk_carver *carver, const random_walk *walk) {
  return (carver->states[walk->room] & MZK_VISITED) == walk->until;
}

static int exit_of(const mzk_carver *carver, mzk_room room) {
  return carver->states[room] >> MZK_EXIT_SHIFT;
}

static uint8_t with_exit(uint8_t state, unsigned side) {
  return (uint8_t)((state & ((1U << MZK_EXIT_SHIFT) - 1)) | side << MZK_EXIT_SHIFT);
}

enum { WALK_BATCH = 32 };

static void step_any_shape(mzk_carver *carver, random_walk *walk) {
  for (int i = 0; i < WALK_BATCH && !has_arrived(carver, walk); i++) {
    int side = mzk_pick_side(carver, mzk_passable(carver->maze, walk->room));
    carver->states[walk->room] = with_exit(carver->states[walk->room], (unsigned)side);
    walk->previous = walk->room;
    walk->room = mzk_step(&carver->maze->grid, walk->room, side);
  }
}

/* Two bits of one draw choose each move, and a move that is not there is skipped. The next room
 * then depends on no load, so the processor can run ahead. */
static void step_squares(mzk_carver *carver, random_walk *walk) {
  const mzk_maze maze = *carver->maze; /* local copies can stay in registers */
  uint8_t *states = carver->states;
  random_walk at = *walk;
  uint64_t bits = mzk_draw(carver->rng);
  for (int i = 0; i < WALK_BATCH && (states[at.room] & MZK_VISITED) != at.until; i++, bits >>= 2) {
    unsigned side = bits & 3;
    if (mzk_passable(&maze, at.room) >> side & 1) {
      states[at.room] = with_exit(states[at.room], side);
      at.previous = at.room;
      at.room += maze.grid.square_offsets[side];
    }
  }
  *walk = at;
}

static bool can_arrive(mzk_carver *carver, const random_walk *walk) {
  mzk_room_list piece = {0};
  mzk_list_piece(carver, walk->room, MZK_PROBED, &piece);
  bool found = false;
  for (uint32_t i = 0; i < piece.count; i++) {
    uint8_t *state = &carver->states[mzk_items(&piece)[i]];
    *state &= (uint8_t)~MZK_PROBED;
    found |= (*state & MZK_VISITED) == walk->until;
  }
  mzk_buffer_release(&carver->host, &piece.buffer);
  return found;
}

/* False if the walk can never stop. Checking that takes a flood fill, so it is put off until the
 * walk has cost much more than the check will. */
static bool run_walk(mzk_carver *carver, random_walk *walk) {
  bool tuned = carver->maze->grid.square && !mzk_is_biased(carver);
  uint64_t patience = mzk_passable(carver->maze, walk->room) ? carver->size : 0;
  for (uint64_t batches = 0; !has_arrived(carver, walk); batches++) {
    if ((batches == patience && !can_arrive(carver, walk)) || !mzk_poll_carver(carver, WALK_BATCH))
      return false;
    if (tuned)
      step_squares(carver, walk);
    else
      step_any_shape(carver, walk);
  }
  return true;
}

mzk_room mzk_carver_wander(mzk_carver *carver, mzk_room from) {
  mzk_carver_visit(carver, from);
  random_walk walk = {from, from, 0};
  if (carver->status != MZK_OK || !run_walk(carver, &walk))
    return MZK_NO_ROOM;
  mzk_visit(carver, mzk_open(carver, walk.previous, exit_of(carver, walk.previous)));
  return walk.room;
}

mzk_room mzk_carver_erased_walk(mzk_carver *carver, mzk_room from) {
  random_walk walk = {from, from, MZK_VISITED};
  if (!mzk_carver_ready(carver, from) || !run_walk(carver, &walk))
    return MZK_NO_ROOM;
  /* Following each room's last exit skips every loop. */
  for (mzk_room room = from; room != walk.room;
       room = mzk_open(carver, room, exit_of(carver, room)))
    mzk_visit(carver, room);
  return walk.room;
}
