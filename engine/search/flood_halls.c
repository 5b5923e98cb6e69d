/* A breadth-first search that leans on branch prediction.
 *
 * On open floor nearly every door is there and the wave moves in straight fronts, so the tests
 * predict well, and testing before queueing beats queueing every room twice. Only two levels of the
 * queue are kept, and they stay in cache. */
#include <string.h>

#include "flood.h"

enum { ALL_DOORS = 15 };

static inline size_t enter(mzk_room room, uint32_t distance, uint32_t *restrict steps,
                           mzk_room *restrict level, size_t tail) {
  if (steps[room] == MZK_UNREACHED) {
    steps[room] = distance;
    level[tail++] = room;
  }
  return tail;
}

/* Appends the next level after the `width` rooms of this one, and returns its width. */
static size_t expand(const mzk_maze *maze, mzk_room *restrict level, size_t width,
                     uint32_t distance, uint32_t *restrict steps) {
  const uint8_t *all_doors = maze->doors;
  const uint32_t cols = (uint32_t)maze->grid.cols;
  const uint32_t offsets[4] = {0U - cols, 1, cols, 0U - 1};
  size_t tail = width;
  for (size_t head = 0; head < width; head++) {
    mzk_room room = level[head];
    unsigned doors = all_doors[room];
    if (doors == ALL_DOORS) { /* nearly always, and four tests fewer */
      for (int side = 0; side < 4; side++)
        tail = enter(room + offsets[side], distance, steps, level, tail);
      continue;
    }
    for (int side = 0; side < 4; side++)
      if (doors & mzk_side_bit(side))
        tail = enter(room + offsets[side], distance, steps, level, tail);
  }
  return tail - width;
}

mzk_status mzk_flood_halls(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                           uint32_t *steps) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, sources.count, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  size_t width = mzk_list_sources(sources, steps, workspace->queue.data);
  for (uint32_t distance = 1; width > 0; distance++) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, 5 * width, sizeof(mzk_room)))
      return MZK_NO_MEMORY;
    mzk_room *level = workspace->queue.data;
    size_t next_width = expand(maze, level, width, distance, steps);
    memmove(level, level + width, next_width * sizeof *level);
    width = next_width;
    if (mzk_should_stop(&workspace->pacer, width))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}
