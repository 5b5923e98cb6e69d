#include "bfs_to_goal.h"

#include <string.h>

enum { GOAL_BATCH = 1024 };

bool mzk_bfs_to_goal_plain(mzk_goal_search *search, size_t limit) {
  const mzk_maze *maze = search->maze;
  for (; search->head < search->tail && search->head < limit; search->head++) {
    mzk_room room = search->queue[search->head] >> MZK_ROOM_SHIFT;
    search->flags[room] |= MZK_SEEN; /* the others were flagged when they were queued */
    if (search->flags[room] & MZK_GOAL)
      return true;
    for (unsigned openings = maze->openings[room]; openings; openings = mzk_other_sides(openings)) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(openings));
      if (search->flags[next] & MZK_SEEN)
        continue;
      int way_in = mzk_side_back(&maze->grid, room, mzk_first_side(openings));
      search->flags[next] |= (uint8_t)(MZK_SEEN | mzk_side_bit(way_in));
      search->queue[search->tail++] = next << MZK_ROOM_SHIFT;
    }
  }
  return false;
}

bool mzk_begin_goal_search(mzk_goal_search *search, const mzk_maze *maze, mzk_workspace *workspace,
                           mzk_room from) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, 1, sizeof(uint32_t)))
    return false;
  *search = (mzk_goal_search){maze, workspace->flags.data, workspace->queue.data, .tail = 1};
  search->queue[0] = from << MZK_ROOM_SHIFT;
  return true;
}

mzk_status mzk_run_to_goal(mzk_goal_search *search, mzk_workspace *workspace,
                           mzk_goal_search_kernel *kernel, size_t limit) {
  size_t batch = search->maze->grid.size < GOAL_BATCH ? search->maze->grid.size : GOAL_BATCH;
  while (search->head < search->tail && search->head < limit) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, search->tail + batch * MZK_MAX_SIDES,
                         sizeof *search->queue))
      return MZK_NO_MEMORY;
    search->queue = workspace->queue.data;
    if (kernel(search, search->head + batch < limit ? search->head + batch : limit))
      return MZK_OK;
    if (mzk_should_stop(&workspace->pacer, batch))
      return MZK_INTERRUPTED;
  }
  return MZK_NO_PATH;
}

mzk_status mzk_trace_ways_in(const mzk_goal_search *search, mzk_workspace *workspace, mzk_room to,
                             mzk_route *route) {
  /* Every room of the path is in the queue, up to its head. */
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, search->head + 1, sizeof to))
    return MZK_NO_MEMORY;
  const mzk_grid grid = search->maze->grid; /* a local copy can stay in registers */
  const mzk_room from = search->queue[0] >> MZK_ROOM_SHIFT;
  mzk_room *last = (mzk_room *)workspace->scratch.data + search->head;
  mzk_room *first = last;
  for (mzk_room room = *last = to; room != from; *--first = room)
    room = mzk_step(&grid, room, mzk_first_side(search->flags[room]));
  uint32_t steps = (uint32_t)(last - first);
  *route = (mzk_route){first, steps, steps};
  return MZK_OK;
}

void mzk_end_goal_search(const mzk_goal_search *search) {
  uint8_t *restrict flags = search->flags;
  if (search->tail > search->maze->grid.size / 32) { /* memset is about 32 times as fast a room */
    memset(flags, 0, search->maze->grid.size);
    return;
  }
  for (size_t i = 0; i < search->tail; i++)
    flags[search->queue[i] >> MZK_ROOM_SHIFT] = 0;
}

mzk_status mzk_bfs_to_goal(const mzk_maze *maze, mzk_workspace *workspace,
                           mzk_goal_search_kernel *kernel, mzk_room from, mzk_route *route) {
  mzk_goal_search search;
  if (!mzk_begin_goal_search(&search, maze, workspace, from))
    return MZK_NO_MEMORY;
  mzk_status status = mzk_run_to_goal(&search, workspace, kernel, SIZE_MAX);
  if (status == MZK_OK)
    status =
        mzk_trace_ways_in(&search, workspace, search.queue[search.head] >> MZK_ROOM_SHIFT, route);
  mzk_end_goal_search(&search);
  return status;
}
