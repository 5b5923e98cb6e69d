#include <mazekit/analysis.h>

#include "search/plain/bfs.h"

static void count_choices(const mzk_maze *maze, const mzk_path *path, mzk_solution *solution) {
  const mzk_room *rooms = mzk_path_rooms(path);
  int last_side = -1;
  for (uint32_t i = 0; i < solution->steps; i++) {
    int side = mzk_grid_side_toward(&maze->grid, rooms[i], rooms[i + 1]);
    solution->turns += i > 0 && side != last_side;
    solution->decisions += mzk_side_count(maze->openings[rooms[i]]) > (i == 0 ? 1 : 2);
    last_side = side;
  }
}

static uint64_t add_routes(uint64_t a, uint64_t b) {
  return a + b < MZK_MANY_ROUTES ? a + b : MZK_MANY_ROUTES;
}

/* A room's routes are the sum of those of its neighbors one step nearer. */
static mzk_status count_routes(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_path_query *query, mzk_solution *solution) {
  uint32_t size = maze->grid.size;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, size,
                      sizeof(uint64_t) + sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  uint64_t *routes = workspace->scratch.data;
  uint32_t *steps = (uint32_t *)(routes + size);
  if (!mzk_fill(&workspace->pacer, routes, 0, size * sizeof *routes) ||
      !mzk_fill(&workspace->pacer, steps, 0xFF, size * sizeof *steps))
    return MZK_INTERRUPTED;
  mzk_reached reached;
  mzk_status status = mzk_bfs(maze, workspace, MZK_FROM(query->from), steps, &reached);
  if (status != MZK_OK)
    return status;
  routes[query->from] = 1;
  for (uint32_t i = 0; i < reached.count && steps[reached.rooms[i]] < solution->steps; i++) {
    mzk_room room = reached.rooms[i];
    for (unsigned openings = maze->openings[room]; openings; openings = mzk_other_sides(openings)) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(openings));
      if (steps[next] == steps[room] + 1)
        routes[next] = add_routes(routes[next], routes[room]);
    }
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  /* Farther goals were never given any, and a goal listed twice must count once. */
  for (size_t i = 0; i < query->goal_count; i++) {
    solution->routes = add_routes(solution->routes, routes[query->goals[i]]);
    routes[query->goals[i]] = 0;
  }
  return MZK_OK;
}

mzk_status mzk_measure_solution(const mzk_maze *maze, mzk_workspace *workspace,
                                const mzk_path_query *query, mzk_solution *solution) {
  mzk_path *path = NULL;
  mzk_status status =
      query->powers > 0 ? MZK_BAD_ARGUMENT : mzk_find_path(maze, workspace, query, &path);
  if (status != MZK_OK)
    return status;
  *solution = (mzk_solution){.steps = mzk_path_steps(path)};
  count_choices(maze, path, solution);
  mzk_path_free(path);
  return count_routes(maze, workspace, query, solution);
}
