#include "scout.h"

#include <string.h>

enum { BATCH = 1024 };

bool mzk_scout_plain(mzk_scout *scout, size_t limit) {
  const mzk_maze *maze = scout->maze;
  for (; scout->head < scout->tail && scout->head < limit; scout->head++) {
    mzk_room room = scout->queue[scout->head] >> MZK_ROOM_SHIFT;
    scout->marks[room] |= MZK_SEEN; /* news only at the start */
    if (scout->marks[room] & MZK_GOAL)
      return true;
    for (unsigned openings = maze->openings[room]; openings; openings = mzk_other_sides(openings)) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(openings));
      if (scout->marks[next] & MZK_SEEN)
        continue;
      int way_in = mzk_side_back(&maze->grid, room, mzk_first_side(openings));
      scout->marks[next] |= (uint8_t)(MZK_SEEN | mzk_side_bit(way_in));
      scout->queue[scout->tail++] = next << MZK_ROOM_SHIFT;
    }
  }
  return false;
}

static mzk_status find_goal(mzk_scout *scout, mzk_workspace *workspace, mzk_scout_kernel *kernel) {
  size_t batch = scout->maze->grid.size < BATCH ? scout->maze->grid.size : BATCH;
  while (scout->head < scout->tail) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, scout->tail + batch * MZK_MAX_SIDES,
                         sizeof *scout->queue))
      return MZK_NO_MEMORY;
    scout->queue = workspace->queue.data;
    if (kernel(scout, scout->head + batch))
      return MZK_OK;
    if (mzk_should_stop(&workspace->pacer, batch))
      return MZK_INTERRUPTED;
  }
  return MZK_NO_PATH;
}

/* Writes the path backward from `last`, and returns where it starts. */
static const mzk_room *follow_marks(const mzk_scout *scout, mzk_room from, mzk_room *last) {
  const mzk_grid grid = scout->maze->grid; /* a copy, which no store to the path can change */
  mzk_room room = *last = scout->queue[scout->head] >> MZK_ROOM_SHIFT;
  while (room != from)
    *--last = room = mzk_step(&grid, room, mzk_first_side(scout->marks[room]));
  return last;
}

static void clear_marks(const mzk_scout *scout) {
  uint8_t *restrict marks = scout->marks;
  if (scout->tail > scout->maze->grid.size / 32) { /* in order is that much faster than at random */
    memset(marks, 0, scout->maze->grid.size);
    return;
  }
  for (size_t i = 0; i < scout->tail; i++)
    marks[scout->queue[i] >> MZK_ROOM_SHIFT] = 0;
}

mzk_status mzk_scout_path(const mzk_maze *maze, mzk_workspace *workspace, mzk_scout_kernel *kernel,
                          mzk_room from, const mzk_room **rooms, uint32_t *steps) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, 1, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  mzk_scout scout = {maze, workspace->marks.data, workspace->queue.data, .tail = 1};
  scout.queue[0] = from << MZK_ROOM_SHIFT;
  mzk_status status = find_goal(&scout, workspace, kernel);
  /* Every room of the path is in the queue, up to its head. */
  if (status == MZK_OK &&
      !mzk_buffer_grow(&workspace->host, &workspace->scratch, scout.head + 1, sizeof from))
    status = MZK_NO_MEMORY;
  if (status == MZK_OK) {
    mzk_room *last = (mzk_room *)workspace->scratch.data + scout.head;
    *rooms = follow_marks(&scout, from, last);
    *steps = (uint32_t)(last - *rooms);
  }
  clear_marks(&scout);
  return status;
}
