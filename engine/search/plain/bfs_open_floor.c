/* A breadth-first search that leans on branch prediction.
 *
 * On open floor nearly every opening is there and the wave moves in straight fronts, so the tests
 * predict well, and testing before queueing beats queueing every room twice. Moving the queue back
 * after each batch keeps it in cache. */
#include <string.h>

#include "bfs.h"

enum { ALL_OPENINGS = 15, FLOOR_BATCH = 1024 };

static inline size_t enter_if_new(mzk_room room, uint32_t distance, uint32_t *restrict steps,
                                  mzk_room *restrict queue, size_t tail) {
  if (steps[room] == MZK_UNREACHED) {
    steps[room] = distance;
    queue[tail++] = room;
  }
  return tail;
}

/* Expands up to `limit` rooms from the front of the queue, and returns how many it did. */
static size_t expand_open_floor(const mzk_maze *maze, mzk_room *restrict queue, size_t *length,
                                size_t limit, uint32_t *restrict steps) {
  const uint8_t *all_openings = maze->openings;
  const uint32_t cols = (uint32_t)maze->grid.cols;
  const uint32_t offsets[4] = {0U - cols, 1, cols, 0U - 1};
  size_t head = 0;
  size_t tail = *length;
  for (; head < tail && head < limit; head++) {
    mzk_room room = queue[head];
    uint32_t distance = steps[room] + 1;
    unsigned openings = all_openings[room];
    if (openings == ALL_OPENINGS) { /* nearly always, and four tests fewer */
      for (int side = 0; side < 4; side++)
        tail = enter_if_new(room + offsets[side], distance, steps, queue, tail);
      continue;
    }
    for (int side = 0; side < 4; side++)
      if (openings & mzk_side_bit(side))
        tail = enter_if_new(room + offsets[side], distance, steps, queue, tail);
  }
  *length = tail;
  return head;
}

mzk_status mzk_bfs_open_floor(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                              uint32_t *steps) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, sources.count, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  for (size_t length = mzk_list_sources(sources, steps, workspace->queue.data); length > 0;) {
    size_t limit = length + FLOOR_BATCH;
    size_t most = length + 4 * limit < maze->grid.size ? length + 4 * limit : maze->grid.size;
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, most, sizeof(mzk_room)))
      return MZK_NO_MEMORY;
    mzk_room *queue = workspace->queue.data;
    size_t done = expand_open_floor(maze, queue, &length, limit, steps);
    length -= done;
    memmove(queue, queue + done, length * sizeof *queue);
    if (mzk_should_stop(&workspace->pacer, done))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}
