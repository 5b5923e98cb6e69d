#include "expand.h"

mzk_arrival *mzk_expand(const mzk_wave *wave, const mzk_arrival *from, size_t count,
                        mzk_arrival *tail) {
  const mzk_maze *maze = wave->maze;
  uint32_t *cells = wave->workspace->cells.data;
  for (const mzk_arrival *end = from + count; from < end; from++) {
    unsigned walls = from->spent < wave->budget ? mzk_walls(maze, from->room) : 0;
    for (unsigned sides = maze->openings[from->room] | walls; sides;
         sides = mzk_other_sides(sides)) {
      int side = mzk_first_side(sides);
      tail = mzk_offer_arrival(cells, tail, mzk_step(&maze->grid, from->room, side),
                               from->spent + (walls >> side & 1));
    }
  }
  return tail;
}
