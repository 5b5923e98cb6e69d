/* The kernels that expand a wave's level into the next. */
#ifndef MZK_EXPAND_H
#define MZK_EXPAND_H

#include "wave.h"

/* A room's cell in the workspace encodes the fewest powers spent on reaching it. It is this even
 * number while the room is listed in the level being built, and one less afterward. So one
 * comparison finds an improvement, and the low bit says whether the room must be listed.
 * MZK_UNREACHED is odd. */
static inline uint32_t mzk_listed_cell(uint32_t spent) { return 2 * spent + 2; }

/* Lowers a room's cell if `spent` is an improvement, and lists the room, with no branch. Returns
 * the new end of the list. */
static inline mzk_arrival *mzk_offer_arrival(uint32_t *cells, mzk_arrival *tail, mzk_room room,
                                             uint32_t spent) {
  uint32_t cell = cells[room];
  uint32_t offered = mzk_listed_cell(spent);
  cells[room] = offered < cell ? offered : cell;
  tail->room = room;
  return tail + ((offered < cell) & cell);
}

/* Lists at `tail` the rooms that `count` arrivals improve on, and returns the list's end. There
 * must be space for MZK_MAX_SIDES each. */
mzk_arrival *mzk_expand(const mzk_wave *wave, const mzk_arrival *from, size_t count,
                        mzk_arrival *tail);
/* The same, tuned for square mazes. */
mzk_arrival *mzk_expand_square(const mzk_wave *wave, const mzk_arrival *from, size_t count,
                               mzk_arrival *tail);

#endif
