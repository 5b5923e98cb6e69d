/* A breadth-first search that leans on branch prediction, for a square maze so small that the
 * processor can learn the whole of it. */
#include "bfs.h"

void mzk_bfs_tiny(const mzk_maze *maze, mzk_sources sources, uint32_t *restrict steps) {
  const uint8_t *all_openings = maze->openings;
  const uint32_t cols = (uint32_t)maze->grid.cols;
  const uint32_t offsets[4] = {0U - cols, 1, cols, 0U - 1};
  mzk_room queue[MZK_TINY];
  for (size_t head = 0, tail = mzk_list_sources(sources, steps, queue); head < tail; head++) {
    mzk_room room = queue[head];
    uint32_t distance = steps[room] + 1;
    unsigned openings = all_openings[room];
    for (int side = 0; side < 4; side++) {
      mzk_room next = room + offsets[side];
      if (openings & mzk_side_bit(side) && steps[next] == MZK_UNREACHED) {
        steps[next] = distance;
        queue[tail++] = next;
      }
    }
  }
}
