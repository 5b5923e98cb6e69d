/* Shortest paths. Each search stops at the first goal, and costs only what it visited. */
#include "costs/by_cost.h"
#include "plain/bfs_to_goal.h"
#include "plain/texture.h"
#include "powers/wave_path.h"

static mzk_goal_search_kernel *const KERNELS[] = {
    [MZK_UNTUNED] = mzk_bfs_to_goal_plain,
    [MZK_CORRIDORS] = mzk_bfs_to_goal_branchless,
    [MZK_OPEN_FLOOR] = mzk_bfs_to_goal_open_floor,
};

static mzk_status path_by_steps(const mzk_maze *maze, mzk_workspace *workspace,
                                const mzk_path_query *query, bool rival, mzk_route *route) {
  mzk_status status =
      query->powers > 0 ? mzk_wave_path(maze, workspace, query, rival, &route->rooms, &route->steps)
                        : mzk_bfs_to_goal(maze, workspace, KERNELS[mzk_texture_of(maze, workspace)],
                                          query->from, &route->rooms, &route->steps);
  route->cost = route->steps;
  return status;
}

static mzk_status choose_kernel(const mzk_maze *maze, mzk_workspace *workspace,
                                const mzk_path_query *query, bool rival, mzk_path **path) {
  *path = NULL;
  if (!mzk_maze_has_room(maze, query->from) ||
      !mzk_has_rooms(maze, query->goals, query->goal_count) ||
      !mzk_is_valid_travel(maze, &query->travel))
    return MZK_BAD_ARGUMENT;
  bool by_cost = mzk_needs_costs(maze, &query->travel);
  if (by_cost && rival)
    return MZK_UNSUPPORTED;
  uint8_t *flags = mzk_workspace_flags(workspace, maze);
  if (!flags)
    return MZK_NO_MEMORY;
  mzk_set_flag(flags, query->goals, query->goal_count, MZK_GOAL, true);
  mzk_route route = {0};
  mzk_status status = by_cost ? mzk_path_by_cost(maze, workspace, query, &route)
                              : path_by_steps(maze, workspace, query, rival, &route);
  mzk_set_flag(flags, query->goals, query->goal_count, MZK_GOAL, false);
  if (status != MZK_OK)
    return status;
  return mzk_path_new(&workspace->host, maze, &route, query->powers > 0, path);
}

mzk_status mzk_find_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, mzk_path **path) {
  return choose_kernel(maze, workspace, query, false, path);
}

mzk_status mzk_find_rival_path(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_path_query *query, mzk_path **path) {
  *path = NULL;
  return query->powers > 0 ? choose_kernel(maze, workspace, query, true, path) : MZK_BAD_ARGUMENT;
}
