/* A step of the wave with no branch that depends on the maze.
 *
 * Every arrival makes four offers. One through a side that cannot be passed goes to the room
 * itself, which already has that price or better, and so comes to nothing. */
#include "base/prefetch.h"
#include "expand.h"

enum { PREFETCH_AHEAD = 8 };

/* For each set of sides, all ones at the sides in it. Looking up is faster than shifting. */
#define MASK(sides, side) ((sides) >> (side)&1 ? UINT32_MAX : 0)
#define ROW(sides)                                                                                 \
  { MASK(sides, 0), MASK(sides, 1), MASK(sides, 2), MASK(sides, 3) }
static const uint32_t MASKS[16][4] = {ROW(0),  ROW(1),  ROW(2),  ROW(3), ROW(4),  ROW(5),
                                      ROW(6),  ROW(7),  ROW(8),  ROW(9), ROW(10), ROW(11),
                                      ROW(12), ROW(13), ROW(14), ROW(15)};

mzk_arrival *mzk_expand_square(const mzk_wave *wave, const mzk_arrival *from, size_t count,
                               mzk_arrival *tail) {
  const uint8_t *all_openings = wave->maze->openings;
  const uint8_t *all_walls = wave->maze->walls;
  uint32_t *cells = wave->workspace->cells.data;
  const uint32_t budget = wave->budget;
  const uint32_t cols = (uint32_t)wave->maze->grid.cols;
  const uint32_t offsets[4] = {0U - cols, 1, cols, 0U - 1};
  for (size_t i = 0; i < count; i++) {
    mzk_room soon = from[i + PREFETCH_AHEAD < count ? i + PREFETCH_AHEAD : i].room;
    mzk_prefetch(&all_openings[soon]);
    mzk_prefetch(&all_walls[soon]);
    mzk_prefetch(&cells[soon]);
    mzk_prefetch_around(&cells[soon], (ptrdiff_t)(cols * sizeof *cells));

    mzk_arrival at = from[i];
    unsigned walls = all_walls[at.room] & 15 & (0U - (at.spent < budget));
    const uint32_t *passable = MASKS[all_openings[at.room] | walls];
    for (int side = 0; side < 4; side++) /* to subtract all ones is to add one */
      tail = mzk_offer_arrival(cells, tail, at.room + (offsets[side] & passable[side]),
                               at.spent - MASKS[walls][side]);
  }
  return tail;
}
