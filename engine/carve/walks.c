/* Primitives that move through the maze at random. */
#include "base/numbers.h"
#include "squares.h"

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

/* Walks on from the end of the trail for a batch of moves, or until it has been stuck `count`
 * times. Returns how many times that was. */
static uint32_t walk_squares(mzk_carver *carver, uint32_t count) {
  mzk_squares s = mzk_begin_squares(carver);
  mzk_room *const bottom = mzk_items(&carver->trail);
  mzk_room *top = bottom + carver->trail.count;
  mzk_room *lowest = top;
  uint32_t walks = 0;
  for (int moves = MZK_SQUARES_BATCH; moves > 0 && walks < count;) {
    unsigned sides = 0;
    while (top > bottom && --moves > 0 &&
           !(sides = mzk_passable_square(&s, top[-1]) & ~mzk_visited_around(&s, top[-1])))
      top--;
    lowest = top < lowest ? top : lowest;
    if (!sides)
      break;
    mzk_room room = top[-1];
    do {
      mzk_square_move move = mzk_pick_move(carver, &s, sides);
      mzk_room next = *top++ = room + move.offset;
      sides = mzk_passable_square(&s, next) & ~mzk_visited_around(&s, next);
      s.states[next] |= MZK_VISITED;
      mzk_open_square(&s, room, next, move.side);
      room = next;
    } while (--moves > 0 && sides);
    walks += !sides;
  }
  mzk_end_squares(carver, &s, walks > 0 || top > lowest);
  carver->trail.count = (uint32_t)(top - bottom);
  carver->trail_scanned = mzk_min32(carver->trail_scanned, (uint32_t)(lowest - bottom));
  return walks;
}

uint32_t mzk_carver_walks(mzk_carver *carver, uint32_t count) {
  uint32_t done = 0;
  if (!mzk_suits_squares(carver)) {
    for (mzk_room room; done < count && (room = mzk_carver_backtrack(carver)) != MZK_NO_ROOM;
         done++)
      mzk_carver_walk(carver, room);
    return done;
  }
  while (done < count && carver->trail.count > 0 && mzk_poll_carver(carver, MZK_SQUARES_BATCH) &&
         mzk_carver_reserve(carver, &carver->trail, MZK_SQUARES_BATCH))
    done += walk_squares(carver, count - done);
  return done;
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
static inline void step_squares(mzk_squares *s, const uint32_t *offsets, random_walk *walk) {
  random_walk at = *walk;
  uint64_t bits = mzk_draw(&s->rng);
  for (int i = 0; i < WALK_BATCH; i++, bits >>= 2) {
    unsigned side = bits & 3;
    uint8_t state = s->states[at.room];
    if ((state & MZK_VISITED) == at.until)
      break;
    if (mzk_passable_square(s, at.room) >> side & 1) {
      s->states[at.room] = with_exit(state, side);
      at.previous = at.room;
      at.room += offsets[side];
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
    if (tuned) {
      mzk_squares s = mzk_begin_squares(carver);
      step_squares(&s, carver->maze->grid.square_offsets, walk);
      mzk_end_squares(carver, &s, false);
    } else {
      step_any_shape(carver, walk);
    }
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

/* Takes up to `count` walks, in a maze that is all one piece and has a visited room, so that each
 * must arrive. It stops early once a batch of moves is used up, and leaves that walk in `walk`. */
static uint32_t erase_on_squares(mzk_carver *carver, uint32_t count, random_walk *walk) {
  mzk_squares s = mzk_begin_squares(carver);
  const uint32_t *offsets = carver->maze->grid.square_offsets;
  const uint32_t size = carver->size;
  mzk_room *trail = mzk_items(&carver->trail) + carver->trail.count;
  mzk_room from = carver->walk_scan;
  random_walk at = {walk->room, 0, MZK_VISITED};
  uint32_t walks = 0;
  for (int batches = MZK_SQUARES_BATCH; batches > 0 && walks < count && from < size; batches--) {
    step_squares(&s, offsets, &at);
    if (!(s.states[at.room] & MZK_VISITED))
      continue;
    for (mzk_room room = from, next; room != at.room; room = next) {
      unsigned side = s.states[room] >> MZK_EXIT_SHIFT;
      next = room + offsets[side];
      s.states[ *trail++ = room] |= MZK_VISITED;
      mzk_open_square(&s, room, next, side);
    }
    walks++;
    while (from < size && s.states[from] & MZK_VISITED)
      from++;
    at.room = from;
  }
  mzk_end_squares(carver, &s, walks > 0);
  carver->trail.count = (uint32_t)(trail - mzk_items(&carver->trail));
  carver->walk_scan = from;
  *walk = at;
  return walks;
}

static bool find_next_start(mzk_carver *carver) {
  carver->walk_scan = mzk_min32(mzk_carver_next_unvisited(carver, carver->walk_scan), carver->size);
  return carver->walk_scan < carver->size;
}

uint32_t mzk_carver_erased_walks(mzk_carver *carver, uint32_t count) {
  uint32_t done = 0;
  if (!mzk_suits_squares(carver) || carver->maze->ever_sealed || carver->trail.count == 0) {
    bool is_first = true; /* no room before this one is left unvisited */
    for (mzk_room from = carver->walk_scan; done < count; from++) {
      if ((from = mzk_carver_next_unvisited(carver, from)) == MZK_NO_ROOM)
        break;
      bool arrived = mzk_carver_erased_walk(carver, from) != MZK_NO_ROOM;
      done += arrived;
      is_first &= arrived;
      carver->walk_scan = is_first ? from : carver->walk_scan;
    }
    return done;
  }
  if (!find_next_start(carver) ||
      !mzk_buffer_fit(&carver->host, &carver->trail.buffer, carver->size, sizeof(mzk_room)))
    return carver->walk_scan < carver->size && mzk_carver_fail(carver, MZK_NO_MEMORY);
  random_walk walk = {.room = carver->walk_scan};
  while (done < count && carver->walk_scan < carver->size &&
         mzk_poll_carver(carver, (size_t)8 * MZK_SQUARES_BATCH))
    done += erase_on_squares(carver, count - done, &walk);
  return done;
}
