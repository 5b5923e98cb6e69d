/* Where a maze has no loops there is only one way to go, whatever it costs. So a path by cost first
 * tries the fastest plain search, and gives that up on coming to any room a second time. */
#include "by_cost.h"
#include "search/plain/bfs_to_goal.h"

/* Runs on to the goal, or to `limit`. MZK_UNSUPPORTED means that there is a loop. */
static mzk_status run_without_loops(mzk_goal_search *search, mzk_workspace *workspace,
                                    size_t limit) {
  for (;;) {
    mzk_status status = mzk_run_to_goal(search, workspace, mzk_bfs_to_goal_branchless, limit);
    if (status != MZK_OK)
      return status;
    search->head++;
    if (!(search->met & MZK_AVOIDED))
      return search->met & MZK_SEEN ? MZK_UNSUPPORTED : MZK_OK;
    if (mzk_should_stop(&workspace->pacer, 16))
      return MZK_INTERRUPTED;
  }
}

/* Another way might be as many steps longer as this one costs extra, and still be as cheap. So the
 * search goes on for that many levels, unless that would multiply its work. */
static mzk_status rule_out_other_ways(mzk_goal_search *search, mzk_workspace *workspace,
                                      const mzk_route *route) {
  enum { SHORTEST_BATCH = 64, MOST_WORK = 4 };
  const size_t most = MOST_WORK * (search->head + SHORTEST_BATCH);
  const uint64_t cost = (uint64_t)route->cost;
  for (uint64_t steps = route->steps; steps <= cost && search->head < search->tail; steps++) {
    if (search->head > most)
      return MZK_UNSUPPORTED;
    mzk_status status = run_without_loops(search, workspace, search->tail + SHORTEST_BATCH);
    if (status != MZK_NO_PATH)
      return status;
  }
  return MZK_OK;
}

mzk_status mzk_find_only_way(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_path_query *query, mzk_route *route) {
  mzk_goal_search search;
  if (!mzk_begin_goal_search(&search, maze, workspace, query->from))
    return MZK_NO_MEMORY;
  search.other_stops = MZK_SEEN | MZK_AVOIDED;
  mzk_status status = run_without_loops(&search, workspace, SIZE_MAX);
  if (status == MZK_OK)
    status = mzk_trace_ways_in(&search, workspace, *query->goals, route);
  if (status == MZK_OK) {
    uint64_t cost = 0;
    for (uint32_t i = 1; i <= route->steps; i++)
      cost += mzk_cost_of(maze, route->rooms[i]);
    route->cost = (double)cost;
    status = rule_out_other_ways(&search, workspace, route);
  }
  mzk_end_goal_search(&search);
  return status;
}
