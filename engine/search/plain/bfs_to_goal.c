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

static mzk_status run_to_goal(mzk_goal_search *search, mzk_workspace *workspace,
                              mzk_goal_search_kernel *kernel) {
  size_t batch = search->maze->grid.size < GOAL_BATCH ? search->maze->grid.size : GOAL_BATCH;
  while (search->head < search->tail) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, search->tail + batch * MZK_MAX_SIDES,
                         sizeof *search->queue))
      return MZK_NO_MEMORY;
    search->queue = workspace->queue.data;
    if (kernel(search, search->head + batch))
      return MZK_OK;
    if (mzk_should_stop(&workspace->pacer, batch))
      return MZK_INTERRUPTED;
  }
  return MZK_NO_PATH;
}

/* Writes the path backward from `last`, and returns where it starts. */
static const mzk_room *follow_ways_in(const mzk_goal_search *search, mzk_room from,
                                      mzk_room *last) {
  const mzk_grid grid = search->maze->grid; /* a local copy can stay in registers */
  mzk_room room = *last = search->queue[search->head] >> MZK_ROOM_SHIFT;
  while (room != from)
    *--last = room = mzk_step(&grid, room, mzk_first_side(search->flags[room]));
  return last;
}

static void clear_flags(const mzk_goal_search *search) {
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
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, 1, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  mzk_goal_search search = {maze, workspace->flags.data, workspace->queue.data, .tail = 1};
  search.queue[0] = from << MZK_ROOM_SHIFT;
  mzk_status status = run_to_goal(&search, workspace, kernel);
  /* Every room of the path is in the queue, up to its head. */
  if (status == MZK_OK &&
      !mzk_buffer_grow(&workspace->host, &workspace->scratch, search.head + 1, sizeof from))
    status = MZK_NO_MEMORY;
  if (status == MZK_OK) {
    mzk_room *last = (mzk_room *)workspace->scratch.data + search.head;
    const mzk_room *first = follow_ways_in(&search, from, last);
    uint32_t steps = (uint32_t)(last - first);
    *route = (mzk_route){first, steps, steps};
  }
  clear_flags(&search);
  return status;
}
