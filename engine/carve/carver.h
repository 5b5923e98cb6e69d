/* The carver's state, and the moves that its primitives are made of. */
#ifndef MZK_CARVER_H
#define MZK_CARVER_H

#include <mazekit/carver.h>

#include "base/rng.h"
#include "maze/edits.h"

/* Bits of a room's state. The top three hold the side by which a walk last left it. Only flat
 * squares are flagged MZK_AT_EDGE. */
enum {
  MZK_VISITED = 1,
  MZK_IN_PIECE = 2,
  MZK_IN_FRONTIER = 4,
  MZK_PROBED = 8,
  MZK_AT_EDGE = 16,
  MZK_EXIT_SHIFT = 5
};

/* The horizontal and vertical weights add up to this. */
enum { MZK_FULL_WEIGHT = 256 };

typedef struct mzk_room_list {
  mzk_buffer buffer; /* of uint32_t */
  uint32_t count;
} mzk_room_list;

enum { MZK_ROLLS = 12 };

typedef struct mzk_square_move {
  uint32_t offset, side;
} mzk_square_move;

struct mzk_carver {
  mzk_maze *maze;
  mzk_rng *rng;
  mzk_status status;
  mzk_pacer pacer;
  uint8_t *states; /* by room; padded at both ends, so reading a square's neighbors needs no test */
  uint32_t size, margin;
  mzk_room_list trail; /* visited rooms, oldest first; backtracking removes them */

  mzk_room walk_scan;  /* no unvisited room comes before this */
  mzk_room piece_scan; /* every room before this is in a piece already returned */

  mzk_room_list frontier; /* may hold rooms that have been visited since */
  uint32_t trail_scanned; /* how many rooms of the trail have had their neighbors added */
  /* The next pick, drawn in advance, and the size of the frontier that it was drawn from. */
  uint32_t early_pick, early_pick_among;
  mzk_room frontier_scan; /* no frontier room comes before this */

  mzk_room_list walls;    /* shuffled, and dealt from the end */
  mzk_buffer sets;        /* a union-find forest of the connected rooms */
  uint64_t sets_revision; /* the maze's revision when the forest was last right */

  bool keeps_journal;
  mzk_room_list journal;
  uint32_t journal_read;

  uint32_t horizontal_weight;
  /* The nth side in each set of sides. */
  uint8_t nth_side[MZK_ALL_SIDES + 1][MZK_MAX_SIDES];
  mzk_square_move square_moves[MZK_ROLLS][16]; /* see squares.h */
  mzk_host host;
};

/* Records a failure unless there is one already. Returns false, for callers to pass on. */
static inline bool mzk_carver_fail(mzk_carver *carver, mzk_status status) {
  if (carver->status == MZK_OK)
    carver->status = status;
  return false;
}

/* Whether a primitive may go ahead at this room. */
static inline bool mzk_carver_ready(mzk_carver *carver, mzk_room room) {
  if (room >= carver->size || (carver->maze->walls[room] & MZK_CUT))
    return mzk_carver_fail(carver, MZK_BAD_ARGUMENT);
  return carver->status == MZK_OK;
}

/* Counts work done, and says whether to go on. */
static inline bool mzk_poll_carver(mzk_carver *carver, size_t work) {
  if (mzk_should_stop(&carver->pacer, work))
    return mzk_carver_fail(carver, MZK_INTERRUPTED);
  return carver->status == MZK_OK;
}

static inline uint32_t *mzk_items(const mzk_room_list *list) { return list->buffer.data; }

static inline bool mzk_carver_append(mzk_carver *carver, mzk_room_list *list, uint32_t item) {
  if (!mzk_buffer_grow(&carver->host, &list->buffer, (size_t)list->count + 1, sizeof item))
    return mzk_carver_fail(carver, MZK_NO_MEMORY);
  mzk_items(list)[list->count++] = item;
  return true;
}

static inline void mzk_visit(mzk_carver *carver, mzk_room room) {
  if (!(carver->states[room] & MZK_VISITED) && mzk_carver_append(carver, &carver->trail, room))
    carver->states[room] |= MZK_VISITED;
}

/* The passable sides of a room that lead to a visited one. */
static inline unsigned mzk_visited_sides(const mzk_carver *carver, mzk_room room) {
  const mzk_grid *grid = &carver->maze->grid;
  unsigned passable = mzk_passable(carver->maze, room);
  unsigned visited = 0;
  if (grid->square) {
    const uint8_t *at = carver->states + room;
    ptrdiff_t line = (ptrdiff_t)carver->margin;
    const unsigned around[] = {at[-line], at[1], at[line], at[-1]};
    for (int side = 0; side < 4; side++)
      visited |= (around[side] & MZK_VISITED) << side;
    return visited & passable;
  }
  for (unsigned sides = passable; sides; sides = mzk_other_sides(sides)) {
    int side = mzk_first_side(sides);
    visited |= (unsigned)(carver->states[mzk_step(grid, room, side)] & MZK_VISITED) << side;
  }
  return visited;
}

static inline unsigned mzk_unvisited_sides(const mzk_carver *carver, mzk_room room) {
  return mzk_passable(carver->maze, room) & ~mzk_visited_sides(carver, room);
}

/* The sides by which carving may go on. Stairs and crossings are open before carving begins, and
 * must be taken first, or they would become extra loops. */
static inline unsigned mzk_sides_to_grow(const mzk_carver *carver, mzk_room room) {
  unsigned sides = mzk_unvisited_sides(carver, room);
  unsigned open = carver->maze->grid.layout ? sides & carver->maze->openings[room] : 0;
  return open ? open : sides;
}

static inline bool mzk_is_biased(const mzk_carver *carver) {
  return carver->horizontal_weight != MZK_FULL_WEIGHT / 2;
}

/* Narrows a set of sides to its horizontal or its vertical ones, by the bias. */
unsigned mzk_pick_axis(mzk_carver *carver, unsigned sides);

/* One of a set of sides, which must not be empty, at random. */
static inline int mzk_pick_side(mzk_carver *carver, unsigned sides) {
  if (mzk_is_biased(carver))
    sides = mzk_pick_axis(carver, sides);
  return carver->nth_side[sides][mzk_draw_below(carver->rng, (uint32_t)mzk_side_count(sides))];
}

/* The passable side of `room` that faces `other`, or -1. */
int mzk_passable_side(const mzk_maze *maze, mzk_room room, mzk_room other);

void mzk_record(mzk_carver *carver, mzk_change change);

/* Flags and lists the rooms that carving could connect to `first`. */
bool mzk_list_piece(mzk_carver *carver, mzk_room first, uint8_t flag, mzk_room_list *piece);

/* Opens a passable side, and returns the room behind it. */
static inline mzk_room mzk_open(mzk_carver *carver, mzk_room room, int side) {
  mzk_maze *maze = carver->maze;
  mzk_room other = mzk_step(&maze->grid, room, side);
  uint8_t out = (uint8_t)mzk_side_bit(side);
  uint8_t back = (uint8_t)mzk_side_bit(mzk_side_back(&maze->grid, room, side));
  uint8_t *openings = maze->openings;
  uint8_t *walls = maze->walls;
  if (carver->keeps_journal && (walls[room] & out))
    mzk_record(carver, (mzk_change){MZK_CARVED, {room, side}});
  mzk_before_edit(maze, MZK_EDIT_WALLS, room);
  mzk_before_edit(maze, MZK_EDIT_WALLS, other);
  openings[room] |= out;
  openings[other] |= back;
  walls[room] &= (uint8_t)~out;
  walls[other] &= (uint8_t)~back;
  return other;
}

#endif
