#include "bfs.h"

mzk_status mzk_bfs(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                   uint32_t *steps, mzk_reached *reached) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, maze->grid.size, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  mzk_room *queue = workspace->queue.data;
  uint32_t tail = mzk_list_sources(sources, steps, queue);
  for (uint32_t head = 0; head < tail; head++) {
    mzk_room room = queue[head];
    for (unsigned openings = maze->openings[room]; openings; openings = mzk_other_sides(openings)) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(openings));
      if (steps[next] == MZK_UNREACHED) {
        steps[next] = steps[room] + 1;
        queue[tail++] = next;
      }
    }
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  *reached = (mzk_reached){queue, tail};
  return MZK_OK;
}
