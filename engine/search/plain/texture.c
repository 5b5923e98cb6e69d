#include "bfs.h"

/* Whether four in five of a sample of rooms have all four openings. */
static bool is_mostly_open(const mzk_maze *maze) {
  enum { SAMPLES = 64 };
  int floors = 0;
  int open = 0;
  for (uint32_t i = 1; i <= SAMPLES; i++) {
    mzk_room room = mzk_sample_room(&maze->grid, i);
    bool floor = mzk_is_floor(maze, room);
    floors += floor;
    open += floor && mzk_side_count(maze->openings[room]) == 4;
  }
  return 5 * open > 4 * floors;
}

mzk_texture mzk_texture_of(const mzk_maze *maze, const mzk_workspace *workspace) {
  enum { TINY = 512 }; /* the branch predictor can learn a whole maze this small */
  if (!mzk_is_tuned(workspace, maze))
    return MZK_UNTUNED;
  return maze->grid.size <= TINY || is_mostly_open(maze) ? MZK_OPEN_FLOOR : MZK_CORRIDORS;
}
