#include <mazekit/analysis.h>

#include "search/plain/bfs.h"

int mzk_count_openings(const mzk_maze *maze, mzk_room room) {
  return room < maze->grid.size && mzk_is_floor(maze, room) ? mzk_side_count(maze->openings[room])
                                                            : 0;
}

mzk_status mzk_take_census(const mzk_maze *maze, mzk_workspace *workspace, mzk_census *census) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, maze->grid.size, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  uint32_t *steps = workspace->scratch.data;
  if (!mzk_fill(&workspace->pacer, steps, 0xFF, maze->grid.size * sizeof *steps))
    return MZK_INTERRUPTED;
  mzk_census counted = {0};
  uint32_t all_openings = 0;
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    if (!mzk_is_floor(maze, room))
      continue;
    int openings = mzk_side_count(maze->openings[room]);
    all_openings += (uint32_t)openings;
    counted.rooms++;
    counted.dead_ends += openings == 1;
    counted.junctions += openings >= 3;
    if (steps[room] == MZK_UNREACHED) {
      counted.parts++;
      mzk_status status = mzk_bfs(maze, workspace, MZK_FROM(room), steps, &(mzk_reached){0});
      if (status != MZK_OK)
        return status;
    }
  }
  /* A part without loops has one opening fewer than rooms. */
  counted.loops = all_openings / 2 + counted.parts - counted.rooms;
  *census = counted;
  return MZK_OK;
}
