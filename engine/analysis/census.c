#include <mazekit/analysis.h>

#include <string.h>

#include "search/flood.h"

int mzk_count_doors(const mzk_maze *maze, mzk_room room) {
  return room < maze->grid.size && mzk_is_floor(maze, room) ? mzk_side_count(maze->doors[room]) : 0;
}

mzk_status mzk_take_census(const mzk_maze *maze, mzk_workspace *workspace, mzk_census *census) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, maze->grid.size, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  uint32_t *steps = memset(workspace->scratch.data, 0xFF, maze->grid.size * sizeof(uint32_t));
  mzk_census counted = {0};
  uint32_t all_doors = 0;
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    if (!mzk_is_floor(maze, room))
      continue;
    int doors = mzk_side_count(maze->doors[room]);
    all_doors += (uint32_t)doors;
    counted.rooms++;
    counted.dead_ends += doors == 1;
    counted.junctions += doors >= 3;
    if (steps[room] == MZK_UNREACHED) {
      counted.parts++;
      mzk_status status = mzk_flood(maze, workspace, MZK_FROM(room), steps, &(mzk_reached){0});
      if (status != MZK_OK)
        return status;
    }
  }
  /* A part without loops has one opening fewer than rooms. */
  counted.loops = all_doors / 2 + counted.parts - counted.rooms;
  *census = counted;
  return MZK_OK;
}
