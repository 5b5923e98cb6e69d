/* Expands squares with no branch that depends on the maze. Every way is tried: one that is shut
 * leads to the room itself, which no offer from there can improve. */
#include "dial.h"

/* The last two arguments are constants, so the compiler makes a separate loop for each case. */
static inline mzk_logged *expand_square_rooms(const mzk_dial *dial, const mzk_room *rooms,
                                              size_t count, mzk_logged *tail, bool diagonal,
                                              bool pays_for_next) {
  const mzk_walk walk = dial->walk;
  const uint8_t *openings = walk.maze->openings;
  const uint8_t *costs = walk.maze->costly_rooms > 0 ? walk.maze->costs.data : NULL;
  const uint32_t cols = (uint32_t)walk.maze->grid.cols;
  const uint32_t offsets[8] = {0U - cols, 1,        cols,     0U - 1,
                               1 - cols,  cols + 1, cols - 1, 0U - cols - 1};
  mzk_key *keys = dial->keys;
  for (size_t i = 0; i < count; i++) {
    mzk_room room = rooms[i];
    unsigned ways = openings[room];
    if (diagonal) {
      unsigned beyond[4];
      for (int side = 0; side < 4; side++) {
        uint32_t open = 0U - (ways >> side & 1);
        beyond[side] = openings[room + (offsets[side] & open)] & open;
      }
      ways |= mzk_diagonals(beyond, walk.cut_corners);
    }
    mzk_key cost = mzk_cost_of_key(keys[room]) + MZK_PENDING;
    unsigned price_here = !pays_for_next && costs ? costs[room] : 1;
    const unsigned way_count = diagonal ? 8 : 4;
#pragma GCC unroll 8
    for (unsigned way = 0; way < way_count; way++) {
      mzk_room next = room + (offsets[way] & (0U - (ways >> way & 1)));
      mzk_key length = way < MZK_NORTHEAST ? walk.straight : walk.diagonal;
      mzk_key offer = cost + length * (pays_for_next ? costs[next] : price_here) + (way ^ 2);
      tail = mzk_relax(keys, tail, next, offer);
    }
  }
  return tail;
}

mzk_logged *mzk_dial_expand_square(const mzk_dial *dial, const mzk_room *rooms, size_t count,
                                   mzk_logged *tail) {
  bool pays_for_next = dial->walk.maze->costly_rooms > 0 && !dial->walk.backward;
  if (dial->walk.diagonal)
    return pays_for_next ? expand_square_rooms(dial, rooms, count, tail, true, true)
                         : expand_square_rooms(dial, rooms, count, tail, true, false);
  return pays_for_next ? expand_square_rooms(dial, rooms, count, tail, false, true)
                       : expand_square_rooms(dial, rooms, count, tail, false, false);
}
