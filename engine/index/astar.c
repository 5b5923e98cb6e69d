/* A* in a square maze, with the Manhattan distance as its estimate.
 *
 * A step toward the goal leaves that estimate as it was, and a step away adds two. So there is no
 * heap: rooms at the current estimate go on a stack. When that is empty, the estimate rises by two,
 * and the rooms just visited push their neighbors that lie away from the goal. Taking the newest
 * first runs straight at the goal, so open floor costs no more than the path is long. */
#include "index.h"

typedef struct astar_visit {
  mzk_room room;
  int32_t col;
} astar_visit;

typedef struct astar {
  const mzk_maze *maze;
  mzk_workspace *workspace; /* its scratch is the stack, and its queue lists the rooms visited */
  uint8_t *flags;
  astar_visit goal;
  size_t height, visited;
} astar;

/* The sides of a room that face the goal: north, east, south and west, a bit each. */
static unsigned sides_toward(const astar *search, astar_visit at) {
  mzk_room row_start = at.room - (mzk_room)at.col;
  mzk_room goal_row_start = search->goal.room - (mzk_room)search->goal.col;
  return (unsigned)((goal_row_start < row_start) | (search->goal.col > at.col) << 1 |
                    (goal_row_start > row_start) << 2 | (search->goal.col < at.col) << 3);
}

/* Pushes the unvisited rooms behind these sides, with no branch that depends on the maze. */
static inline bool step_out(astar *search, astar_visit from, unsigned sides) {
  static const int32_t RIGHT[4] = {0, 1, 0, -1};
  mzk_workspace *workspace = search->workspace;
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, search->height + 4, sizeof from))
    return false;
  astar_visit *stack = workspace->scratch.data;
  sides &= search->maze->openings[from.room];
  for (int side = 0; side < 4; side++) {
    mzk_room next =
        from.room + (search->maze->grid.square_offsets[side] & (0U - (sides >> side & 1)));
    stack[search->height] = (astar_visit){next, from.col + RIGHT[side]};
    search->height += !search->flags[next];
  }
  return true;
}

/* Visits every room at the present estimate. MZK_NO_PATH means that the goal is not among them. */
static mzk_status run_toward(astar *search) {
  mzk_workspace *workspace = search->workspace;
  while (search->height > 0) {
    astar_visit at = ((const astar_visit *)workspace->scratch.data)[--search->height];
    if (at.room == search->goal.room)
      return MZK_OK;
    if (search->flags[at.room])
      continue;
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, search->visited + 1, sizeof at))
      return MZK_NO_MEMORY;
    ((astar_visit *)workspace->queue.data)[search->visited++] = at;
    search->flags[at.room] = MZK_SEEN;
    if (!step_out(search, at, sides_toward(search, at)))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_NO_PATH;
}

static mzk_status run_astar(astar *search, uint32_t *steps) {
  for (size_t turned = 0; search->height > 0; *steps += 2) {
    mzk_status status = run_toward(search);
    if (status != MZK_NO_PATH)
      return status;
    for (; turned < search->visited; turned++) {
      astar_visit at = ((const astar_visit *)search->workspace->queue.data)[turned];
      if (!step_out(search, at, ~sides_toward(search, at)))
        return MZK_NO_MEMORY;
    }
  }
  return MZK_NO_PATH;
}

mzk_status mzk_steps_by_astar(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              mzk_room to, uint32_t *steps, uint64_t *work) {
  mzk_position start = mzk_grid_position(&maze->grid, from);
  mzk_position goal = mzk_grid_position(&maze->grid, to);
  astar search = {
      maze, workspace, mzk_workspace_flags(workspace, maze), {to, goal.col}, .height = 1};
  if (!search.flags ||
      !mzk_buffer_fit(&workspace->host, &workspace->scratch, 1, sizeof(astar_visit)))
    return MZK_NO_MEMORY;
  *(astar_visit *)workspace->scratch.data = (astar_visit){from, start.col};
  *steps = mzk_manhattan(&maze->grid, from, to);
  mzk_status status = run_astar(&search, steps);
  *work += search.visited;
  for (size_t i = 0; i < search.visited; i++)
    search.flags[((const astar_visit *)workspace->queue.data)[i].room] = 0;
  return status;
}
