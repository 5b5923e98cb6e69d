#include "by_cost.h"
#include "dial.h"

static mzk_status trace_route(const mzk_dial *dial, mzk_route *route) {
  mzk_workspace *workspace = dial->workspace;
  const mzk_grid grid = dial->walk.maze->grid;
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, dial->log_end, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  mzk_room *last = (mzk_room *)workspace->scratch.data + dial->log_end - 1;
  mzk_room *first = last;
  for (*last = dial->goal; (dial->keys[*first] & MZK_WAY_BITS) != MZK_NO_WAY; first--)
    first[-1] = mzk_move_to(&grid, *first, (int)(dial->keys[*first] & MZK_WAY_BITS));
  *route = (mzk_route){first, (uint32_t)(last - first),
                       mzk_cost_as_number(dial->keys[*last], dial->walk.straight)};
  return MZK_OK;
}

static mzk_status path_by_dial(const mzk_walk *walk, mzk_workspace *workspace, mzk_room from,
                               uint32_t patience, mzk_route *route) {
  mzk_dial dial = {.walk = *walk,
                   .workspace = workspace,
                   .keys = mzk_workspace_keys(workspace, walk->maze),
                   .limit = MZK_NO_KEY,
                   .flags = workspace->flags.data,
                   .patience = patience};
  if (!dial.keys || !mzk_dial_add_source(&dial, from, 0))
    return MZK_NO_MEMORY;
  mzk_status status = mzk_dial_search(&dial);
  if (status == MZK_OK)
    status = dial.goal == MZK_NO_ROOM ? MZK_NO_PATH : trace_route(&dial, route);
  for (uint32_t id = 1; id < dial.log_end; id++)
    dial.keys[dial.log[id].room] = MZK_NO_KEY;
  return status;
}

static void flag_listed_rooms(mzk_workspace *workspace, const mzk_path_query *query) {
  uint8_t *flags = workspace->flags.data;
  mzk_set_flag(flags, query->goals, query->goal_count, MZK_GOAL, true);
  mzk_set_flag(flags, query->travel.avoid, query->travel.avoid_count, MZK_AVOIDED, true);
  mzk_set_flag(flags, &query->from, 1, MZK_AVOIDED, false);
}

/* The stacks begin with a pass over the whole maze, so a short search is left to Dial's. */
static mzk_status path_by_tuned_kernels(const mzk_walk *walk, mzk_workspace *workspace,
                                        const mzk_path_query *query, mzk_route *route) {
  const mzk_maze *maze = walk->maze;
  mzk_status status = mzk_find_only_way(maze, workspace, query, route);
  if (status != MZK_UNSUPPORTED)
    return status;
  flag_listed_rooms(workspace, query);
  uint32_t patience =
      mzk_has_few_costs(maze) ? maze->grid.size / 512 + (uint32_t)maze->grid.rows / 2 + 128 : 0;
  status = path_by_dial(walk, workspace, query->from, patience, route);
  return status == MZK_TOO_LARGE ? mzk_path_by_stacks(maze, workspace, query, route) : status;
}

mzk_status mzk_path_by_cost(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_path_query *query, mzk_route *route) {
  enum { FEW_WAYPOINTS = 1 << 16 }; /* too few to be worth thinning */
  const mzk_travel *travel = &query->travel;
  mzk_walk walk = mzk_walk_of(maze, travel);
  walk.aimed = maze->grid.square && query->goal_count == 1;
  if (walk.aimed)
    walk.aim = mzk_grid_position(&maze->grid, *query->goals);
  if (mzk_suits_jump_points(&walk, query))
    return mzk_path_by_jump_points(&walk, workspace, query, route);
  flag_listed_rooms(workspace, query);
  mzk_status status;
  if (query->powers > 0)
    status =
        mzk_path_by_labels(&walk, workspace, query, (size_t)maze->grid.size + FEW_WAYPOINTS, route);
  else if (walk.aimed && !walk.diagonal && mzk_is_tuned(workspace, maze))
    status = path_by_tuned_kernels(&walk, workspace, query, route);
  else
    status = path_by_dial(&walk, workspace, query->from, 0, route);
  mzk_set_flag(workspace->flags.data, travel->avoid, travel->avoid_count, MZK_AVOIDED, false);
  return status;
}
