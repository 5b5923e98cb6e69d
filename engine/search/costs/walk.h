/* The moves of a search by cost, and what they cost. A "way" is a side or a diagonal.
 *
 * Costs are whole numbers, so that sums do not depend on their order and equal paths compare equal.
 * A straight step is 2744210 units and a diagonal 3880899: their ratio is within 5 parts in 10^14
 * of the root of 2, and the costliest path through the largest maze still fits. If a diagonal has
 * another cost, the straight step is made a little shorter, so that both are whole. */
#ifndef MZK_WALK_H
#define MZK_WALK_H

#include <stdlib.h>

#include "search/workspace.h"

/* A key is a cost, shifted left by five bits. The lowest four bits hold the way back, or
 * MZK_NO_WAY. The fifth is MZK_PENDING, which is set until the room has been expanded. */
typedef uint64_t mzk_key;

enum {
  MZK_NO_WAY = 12,
  MZK_WAY_BITS = 15,
  MZK_PENDING = 16,
  MZK_LOW_BITS = 31,
  MZK_COST_SHIFT = 5
};

#define MZK_NO_KEY UINT64_MAX
#define MZK_STRAIGHT (UINT64_C(2744210) << MZK_COST_SHIFT)
#define MZK_ROOT_2 (UINT64_C(3880899) << MZK_COST_SHIFT)

static inline mzk_key mzk_cost_of_key(mzk_key key) { return key & ~(mzk_key)MZK_LOW_BITS; }

/* The usual length is a special case, since dividing by a constant is much faster. */
static inline uint64_t mzk_whole_steps(mzk_key key, mzk_key straight) {
  return straight == MZK_STRAIGHT ? key / MZK_STRAIGHT : key / straight;
}

static inline double mzk_cost_as_number(mzk_key key, mzk_key straight) {
  uint64_t whole = mzk_whole_steps(key, straight);
  return (double)whole + (double)(mzk_cost_of_key(key) - whole * straight) / (double)straight;
}

typedef struct mzk_walk {
  const mzk_maze *maze;
  mzk_key straight, diagonal; /* their lengths; the second is 0 if there are none */
  bool cut_corners;
  bool backward; /* moves lead to where the walker came from */
  bool aimed;    /* the search is A*, toward `aim` in a square maze */
  mzk_position aim;
} mzk_walk;

/* Whether a query needs the searches by cost. */
static inline bool mzk_needs_costs(const mzk_maze *maze, const mzk_travel *travel) {
  return !mzk_is_plain(maze) || travel->diagonal || travel->avoid_count > 0;
}

bool mzk_is_valid_travel(const mzk_maze *maze, const mzk_travel *travel);
mzk_walk mzk_walk_of(const mzk_maze *maze, const mzk_travel *travel);

static inline int mzk_first_diagonal(const mzk_grid *grid) {
  return grid->square ? MZK_NORTHEAST : MZK_NORTHEAST + MZK_PAST_LINKS;
}

/* The square across a corner, counted clockwise from the northeast, on the same floor and round a
 * wrap; or MZK_NO_ROOM. */
mzk_room mzk_corner_neighbor(const mzk_grid *grid, mzk_room room, int corner);

static inline int mzk_way_back(const mzk_grid *grid, mzk_room room, int way) {
  return grid->square || way >= MZK_MAX_SIDES ? way ^ 2 : mzk_grid_side_back(grid, room, way);
}

/* The room that a side or a diagonal leads to. */
static inline mzk_room mzk_move_to(const mzk_grid *grid, mzk_room room, int way) {
  if (way < mzk_first_diagonal(grid))
    return mzk_step(grid, room, way);
  if (!grid->square)
    return mzk_corner_neighbor(grid, room, way % 4);
  return room + grid->square_offsets[way % 4] + grid->square_offsets[(way + 1) % 4];
}

/* The open diagonals of a square, a bit each. `beyond` has the openings of the neighbor across each
 * side, or 0 if that side is closed. */
static inline unsigned mzk_diagonals(const unsigned beyond[4], bool cut_corners) {
  unsigned right_turns =
      (beyond[0] >> 1 & 1) | (beyond[1] >> 1 & 2) | (beyond[2] >> 1 & 4) | (beyond[3] << 3 & 8);
  unsigned left_turns = (beyond[1] & 1) | (beyond[2] & 2) | (beyond[3] & 4) | (beyond[0] & 8);
  return (cut_corners ? right_turns | left_turns : right_turns & left_turns) << MZK_NORTHEAST;
}

/* The sides and diagonals by which a room can be left with no power, a bit each. */
unsigned mzk_ways_out(const mzk_walk *walk, mzk_room room);

static inline mzk_key mzk_cost_of_move(const mzk_walk *walk, mzk_room from, int way, mzk_room to) {
  bool is_diagonal = walk->diagonal && way >= mzk_first_diagonal(&walk->maze->grid);
  return (is_diagonal ? walk->diagonal : walk->straight) *
         mzk_cost_of(walk->maze, walk->backward ? from : to);
}

/* The cost of crossing open floor between two squares. */
static inline mzk_key mzk_least_cost(const mzk_walk *walk, mzk_position from, mzk_position to) {
  uint32_t down = (uint32_t)abs(from.row - to.row);
  uint32_t across = (uint32_t)abs(from.col - to.col);
  mzk_key saving = walk->diagonal ? 2 * walk->straight - walk->diagonal : 0;
  return (down + across) * walk->straight - (down < across ? down : across) * saving;
}

/* A*'s estimate of what is left, which is 0 for a walk with no aim. */
static inline mzk_key mzk_estimate(const mzk_walk *walk, mzk_room room) {
  if (!walk->aimed)
    return 0;
  uint32_t cols = (uint32_t)walk->maze->grid.cols;
  return mzk_least_cost(walk, (mzk_position){(int32_t)(room / cols), (int32_t)(room % cols)},
                        walk->aim);
}

/* More of a room's flags, beside MZK_GOAL. */
enum { MZK_AVOIDED = 0x20, MZK_INSIDE = MZK_SEEN };

#endif
