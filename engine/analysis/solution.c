#include <mazekit/analysis.h>

#include "search/workspace.h"

static void count_choices(const mzk_maze *maze, const mzk_path *path, mzk_solution *solution) {
  const mzk_room *rooms = mzk_path_rooms(path);
  int last_side = -1;
  for (uint32_t i = 0; i < solution->steps; i++) {
    int side = mzk_grid_side_toward(&maze->grid, rooms[i], rooms[i + 1]);
    solution->turns += i > 0 && side != last_side;
    unsigned back = i > 0 ? mzk_side_bit(mzk_side_back(&maze->grid, rooms[i - 1], last_side)) : 0;
    solution->decisions += mzk_side_count(maze->openings[rooms[i]] & ~back) > 1;
    last_side = side;
  }
}

static uint64_t add_routes(uint64_t a, uint64_t b) {
  return a + b < MZK_MANY_ROUTES ? a + b : MZK_MANY_ROUTES;
}

typedef struct solution_tally {
  uint64_t routes;
  uint64_t cost; /* plus one; 0 until the room is reached */
} solution_tally;

/* Rooms are taken in order of cost: from a queue if all cost the same, or else from a heap. */
typedef struct cost_frontier {
  mzk_workspace *workspace;
  bool by_cost;
  size_t head, tail;
} cost_frontier;

static bool add_to_frontier(cost_frontier *f, mzk_room room, uint64_t cost) {
  mzk_workspace *workspace = f->workspace;
  f->tail++;
  if (f->by_cost)
    return mzk_heap_push(&workspace->host, &workspace->heap, (mzk_heap_entry){cost, 0, room});
  ((mzk_room *)workspace->queue.data)[f->tail - 1] = room;
  return true;
}

static mzk_room take_room(cost_frontier *f) {
  f->head++;
  return f->by_cost ? mzk_heap_pop(&f->workspace->heap).item
                    : ((const mzk_room *)f->workspace->queue.data)[f->head - 1];
}

/* The number of cheapest routes to a room is the sum over the neighbors that such routes come from.
 * Entering a room costs the same from every side, so the first offer is already the cheapest. */
static mzk_status spread_routes(const mzk_maze *maze, cost_frontier *f, solution_tally *tallies,
                                uint64_t cost) {
  while (f->head < f->tail) {
    mzk_room room = take_room(f);
    if (tallies[room].cost > cost)
      break;
    for (unsigned openings = maze->openings[room]; openings; openings = mzk_other_sides(openings)) {
      mzk_room next = mzk_step(&maze->grid, room, mzk_first_side(openings));
      uint64_t offer = tallies[room].cost + mzk_cost_of(maze, next);
      if (tallies[next].cost == 0 && !add_to_frontier(f, next, tallies[next].cost = offer))
        return MZK_NO_MEMORY;
      if (tallies[next].cost == offer)
        tallies[next].routes = add_routes(tallies[next].routes, tallies[room].routes);
    }
    if (mzk_should_stop(&f->workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static mzk_status count_routes(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_path_query *query, mzk_solution *solution) {
  uint32_t size = maze->grid.size;
  cost_frontier f = {.workspace = workspace, .by_cost = mzk_maze_has_costs(maze)};
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, size, sizeof(solution_tally)) ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, size, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  solution_tally *tallies = workspace->scratch.data;
  if (!mzk_fill(&workspace->pacer, tallies, 0, size * sizeof *tallies))
    return MZK_INTERRUPTED;
  tallies[query->from] = (solution_tally){1, 1};
  mzk_status status = add_to_frontier(&f, query->from, 1)
                          ? spread_routes(maze, &f, tallies, solution->cost)
                          : MZK_NO_MEMORY;
  workspace->heap.count = 0;
  for (size_t i = 0; i < query->goal_count; i++) {
    solution_tally *goal = &tallies[query->goals[i]];
    if (goal->cost == solution->cost + 1)
      solution->routes = add_routes(solution->routes, goal->routes);
    goal->routes = 0; /* a goal listed twice must count once */
  }
  return status;
}

mzk_status mzk_measure_solution(const mzk_maze *maze, mzk_workspace *workspace,
                                const mzk_path_query *query, mzk_solution *solution) {
  if (query->travel.diagonal || query->travel.avoid_count > 0)
    return MZK_UNSUPPORTED;
  mzk_path *path = NULL;
  mzk_status status =
      query->powers > 0 ? MZK_BAD_ARGUMENT : mzk_find_path(maze, workspace, query, &path);
  if (status != MZK_OK)
    return status;
  *solution = (mzk_solution){.steps = mzk_path_steps(path), .cost = (uint64_t)mzk_path_cost(path)};
  count_choices(maze, path, solution);
  mzk_path_free(path);
  return count_routes(maze, workspace, query, solution);
}
