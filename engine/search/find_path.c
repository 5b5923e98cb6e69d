/* Shortest paths. Each search stops at the first goal, and costs only what it visited. */
#include "costs/by_cost.h"
#include "plain/bfs.h"
#include "plain/bfs_to_goal.h"
#include "powers/powers.h"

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

static mzk_goal_search_kernel *kernel_for(const mzk_maze *maze, const mzk_workspace *workspace) {
  if (!mzk_is_tuned(workspace, maze))
    return mzk_has_squares(&maze->grid) && workspace->kernels != MZK_PLAIN
               ? mzk_bfs_to_goal_branchless
               : mzk_bfs_to_goal_plain;
  return maze->grid.size <= MZK_TINY || is_mostly_open(maze) ? mzk_bfs_to_goal_open_floor
                                                             : mzk_bfs_to_goal_branchless;
}

static mzk_status find_route(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_path_query *query, bool rival, mzk_route *route) {
  if (mzk_needs_costs(maze, &query->travel))
    return mzk_path_by_cost(maze, workspace, query, route);
  if (query->powers > 0)
    return mzk_wave_path(maze, workspace, query, rival, route);
  return mzk_bfs_to_goal(maze, workspace, kernel_for(maze, workspace), query->from, route);
}

static mzk_status find_best_path(const mzk_maze *maze, mzk_workspace *workspace,
                                 const mzk_path_query *query, bool rival, mzk_path **path) {
  *path = NULL;
  if (!mzk_maze_has_room(maze, query->from) ||
      !mzk_has_rooms(maze, query->goals, query->goal_count) ||
      !mzk_is_valid_travel(maze, &query->travel))
    return MZK_BAD_ARGUMENT;
  if (rival && mzk_needs_costs(maze, &query->travel))
    return MZK_UNSUPPORTED;
  uint8_t *flags = mzk_workspace_flags(workspace, maze);
  if (!flags)
    return MZK_NO_MEMORY;
  mzk_set_flag(flags, query->goals, query->goal_count, MZK_GOAL, true);
  mzk_route route = {0};
  mzk_status status = find_route(maze, workspace, query, rival, &route);
  mzk_set_flag(flags, query->goals, query->goal_count, MZK_GOAL, false);
  if (status != MZK_OK)
    return status;
  return mzk_path_new(&workspace->host, maze, &route, query->powers > 0, path);
}

mzk_status mzk_find_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, mzk_path **path) {
  return find_best_path(maze, workspace, query, false, path);
}

mzk_status mzk_find_rival_path(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_path_query *query, mzk_path **path) {
  *path = NULL;
  return query->powers > 0 ? find_best_path(maze, workspace, query, true, path) : MZK_BAD_ARGUMENT;
}
