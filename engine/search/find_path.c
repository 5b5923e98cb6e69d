/* Shortest paths. Each search stops at the first goal, and costs only what it visited. */
#include "path.h"
#include "plain/bfs_to_goal.h"
#include "plain/texture.h"
#include "powers/wave_path.h"

static mzk_goal_search_kernel *const KERNELS[] = {
    [MZK_UNTUNED] = mzk_bfs_to_goal_plain,
    [MZK_CORRIDORS] = mzk_bfs_to_goal_branchless,
    [MZK_OPEN_FLOOR] = mzk_bfs_to_goal_open_floor,
};

static bool is_valid(const mzk_maze *maze, const mzk_path_query *query) {
  for (size_t i = 0; i < query->goal_count; i++)
    if (!mzk_maze_has_room(maze, query->goals[i]))
      return false;
  return mzk_maze_has_room(maze, query->from);
}

static mzk_status find(const mzk_maze *maze, mzk_workspace *workspace, const mzk_path_query *query,
                       bool rival, mzk_path **path) {
  *path = NULL;
  if (!is_valid(maze, query))
    return MZK_BAD_ARGUMENT;
  uint8_t *flags = mzk_workspace_flags(workspace, maze);
  if (!flags)
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < query->goal_count; i++)
    flags[query->goals[i]] = MZK_GOAL;
  const mzk_room *rooms = NULL;
  uint32_t steps = 0;
  mzk_status status =
      query->powers > 0 ? mzk_wave_path(maze, workspace, query, rival, &rooms, &steps)
                        : mzk_bfs_to_goal(maze, workspace, KERNELS[mzk_texture_of(maze, workspace)],
                                          query->from, &rooms, &steps);
  for (size_t i = 0; i < query->goal_count; i++)
    flags[query->goals[i]] = 0;
  if (status != MZK_OK)
    return status;
  return mzk_path_new(&workspace->host, maze, rooms, steps, query->powers > 0, path);
}

mzk_status mzk_find_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, mzk_path **path) {
  return find(maze, workspace, query, false, path);
}

mzk_status mzk_find_rival_path(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_path_query *query, mzk_path **path) {
  *path = NULL;
  return query->powers > 0 ? find(maze, workspace, query, true, path) : MZK_BAD_ARGUMENT;
}
