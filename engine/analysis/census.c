#include <mazekit/analysis.h>

#include "parts.h"

int mzk_count_openings(const mzk_maze *maze, mzk_room room) {
  bool is_floor = room < maze->grid.size && mzk_is_floor(maze, room);
  return is_floor ? mzk_side_count(mzk_passages(maze, room)) : 0;
}

static mzk_status count_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *joined,
                              uint32_t *parts) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->lists, maze->grid.size, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  mzk_status status = mzk_number_weak_parts(maze, workspace, workspace->lists.data, joined);
  *parts = *joined;
  if (status != MZK_OK || !mzk_maze_has_one_ways(maze))
    return status;
  return mzk_number_strong_parts(maze, workspace, workspace->lists.data, parts);
}

mzk_status mzk_take_census(const mzk_maze *maze, mzk_workspace *workspace, mzk_census *census) {
  mzk_census counted = {0};
  uint32_t joined = 0;
  mzk_status status = count_parts(maze, workspace, &joined, &counted.parts);
  if (status != MZK_OK)
    return status;
  uint32_t all_openings = 0;
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    int openings = mzk_count_openings(maze, room);
    all_openings += (uint32_t)openings;
    counted.rooms += mzk_is_floor(maze, room);
    counted.dead_ends += openings == 1;
    counted.junctions += openings >= 3;
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  /* A part without loops has one opening fewer than rooms. */
  counted.loops = all_openings / 2 + joined - counted.rooms;
  *census = counted;
  return MZK_OK;
}
