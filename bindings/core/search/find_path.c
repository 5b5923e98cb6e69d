/* A maze's methods for paths. */
#include "core/parts.h"
#include "options.h"
#include "results.h"

/* The library takes over a search whose options name rules. */
static bool has_rules(lua_State *L, int options) {
  if (!lua_istable(L, options))
    return false;
  lua_getfield(L, options, "rules");
  bool found = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return found;
}

/* Calls a function that the library has put in the module, on all the arguments. */
static int hand_to_library(lua_State *L, const char *name) {
  int count = lua_gettop(L);
  lua_getfield(L, LUA_REGISTRYINDEX, MZL_MODULE_KEY);
  lua_getfield(L, -1, name);
  lua_insert(L, 1);
  lua_pop(L, 1);
  lua_call(L, count, LUA_MULTRET);
  return lua_gettop(L);
}

static bool goals_are_solid(const mzk_maze *maze, const mzk_path_query *query) {
  for (size_t i = 0; i < query->goal_count; i++)
    if (!mzk_maze_is_solid(maze, query->goals[i]))
      return false;
  return true;
}

int mzl_push_no_path(lua_State *L, const mzk_maze *maze, const mzk_path_query *query) {
  const mzk_grid *grid = mzk_maze_grid(maze);
  bool solid = query->powers == 0 && goals_are_solid(maze, query);
  mzk_position from = mzk_grid_position(grid, query->from);
  mzk_position to = mzk_grid_position(grid, query->goals[0]);
  bool one_goal = query->goal_count == 1;
  lua_pushnil(L);
  lua_pushfstring(L, "no path from (%d, %d) to ", (int)from.row, (int)from.col);
  lua_pushfstring(L, one_goal ? "(%d, %d)" : "any goal", (int)to.row, (int)to.col);
  if (solid)
    lua_pushfstring(L, ": %s inside a solid tile, and entering that takes a power",
                    one_goal ? "the goal is" : "each is");
  else if (query->powers == 0 || query->powers == MZK_MAX_ROOMS)
    lua_pushstring(L, query->powers == 0 ? "" : " with any number of powers");
  else
    lua_pushfstring(L, query->powers == 1 ? " with %d power" : " with %d powers",
                    (int)query->powers);
  lua_pushstring(
      L, query->travel.avoid_count > 0 && !solid ? " that keeps out of the rooms to avoid" : "");
  lua_concat(L, 4);
  return 2;
}

/* The new path is on top of the stack. */
static int search(lua_State *L, const mzk_path_query *query, mzl_path *path) {
  mzk_maze *maze = mzl_self_maze(L);
  if (query->travel.diagonal)
    mzl_check_status(L, mzk_maze_prepare_diagonals(maze));
  mzk_status status = mzk_find_path(maze, mzl_self_workspace(L), query, &path->path);
  if (status == MZK_NO_PATH)
    return mzl_push_no_path(L, maze, query);
  mzl_check_status(L, status);
  return 1;
}

/* Reads the options at `index` into a query, and pushes a new path. */
static mzl_path *push_path(lua_State *L, int index, mzl_options *options, mzk_path_query *query) {
  mzl_read_options(L, index, MZL_PATHS, options);
  query->powers = (uint32_t)options->powers.number;
  query->travel = options->travel;
  return mzl_new(L, MZL_PATH, sizeof(mzl_path));
}

/* maze:path_to_goal(from_row, from_col, options) */
static int maze_path_to_goal(lua_State *L) {
  lua_settop(L, 4);
  if (has_rules(L, 4))
    return hand_to_library(L, "path_to_goal_by_rules");
  mzk_path_query query = {
      .from = mzl_check_room(L, 2, mzl_self_maze(L), (mzl_names){"from_row", "from_col"})};
  mzl_options options;
  mzl_path *path = push_path(L, 4, &options, &query);
  query.goals = mzk_maze_goals(mzl_self_maze(L), &query.goal_count);
  if (query.goal_count > 0)
    return search(L, &query, path);
  lua_pushnil(L);
  lua_pushstring(L, "the maze has no goal");
  return 2;
}

/* Reads self and two rooms, into a query for the one goal `to`. */
static mzk_path_query check_ends(lua_State *L, mzk_room *to) {
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_room from = mzl_check_room(L, 2, maze, (mzl_names){"from_row", "from_col"});
  *to = mzl_check_room(L, 4, maze, (mzl_names){"to_row", "to_col"});
  return (mzk_path_query){.from = from, .goals = to, .goal_count = 1};
}

/* maze:path(from_row, from_col, to_row, to_col, options) */
static int maze_path(lua_State *L) {
  lua_settop(L, 6);
  if (has_rules(L, 6))
    return hand_to_library(L, "path_by_rules");
  mzk_room to;
  mzk_path_query query = check_ends(L, &to);
  mzl_options options;
  return search(L, &query, push_path(L, 6, &options, &query));
}

/* For the searches that need powers, whose error shows a missing number as nil. */
static int powers_slot(lua_State *L, const mzl_options *options) {
  lua_pushnil(L);
  return options->powers.slot ? options->powers.slot : lua_gettop(L);
}

/* maze:rival_path(from_row, from_col, to_row, to_col, options) */
static int maze_rival_path(lua_State *L) {
  lua_settop(L, 6);
  mzl_options options;
  mzl_read_options(L, 6, MZL_BUDGETS, &options);
  mzl_path *path = mzl_new(L, MZL_PATH, sizeof *path);
  mzk_room to;
  mzk_path_query query = check_ends(L, &to);
  query.powers = (uint32_t)options.powers.number;
  if (query.powers == 0)
    mzl_bad_value(L, powers_slot(L, &options), "powers", "a whole number from 1 up");
  mzl_refuse_terrain(L, "rival_path", MZL_COSTS | MZL_ONE_WAYS);
  mzk_status status =
      mzk_find_rival_path(mzl_self_maze(L), mzl_self_workspace(L), &query, &path->path);
  if (status == MZK_NO_PATH)
    lua_pushnil(L);
  else
    mzl_check_status(L, status);
  return 1;
}

/* maze:steps_by_powers(from_row, from_col, to_row, to_col, options) */
static int maze_steps_by_powers(lua_State *L) {
  enum { MOST_LISTED = 1 << 20 };
  lua_settop(L, 6);
  mzl_options options;
  mzl_read_options(L, 6, MZL_BUDGETS, &options);
  mzk_room to;
  mzk_room from = check_ends(L, &to).from;
  mzl_refuse_terrain(L, "steps_by_powers", MZL_COSTS);
  int powers = (int)mzl_check_integer(L, powers_slot(L, &options), "powers", 0, MOST_LISTED);
  uint32_t *steps = lua_newuserdata(L, ((size_t)powers + 1) * sizeof *steps);
  mzl_check_status(L, mzk_find_steps_by_powers(mzl_self_maze(L), mzl_self_workspace(L), from, to,
                                               (uint32_t)powers, steps));
  lua_newtable(L);
  for (int budget = 0; budget <= powers; budget++) {
    if (steps[budget] != MZK_UNREACHED) {
      mzl_push_integer(L, steps[budget]);
      lua_rawseti(L, -2, budget);
    }
  }
  return 1;
}

/* maze:fewest_powers(from_row, from_col, to_row, to_col) */
static int maze_fewest_powers(lua_State *L) {
  mzl_refuse_options(L, 6, "fewest_powers");
  mzk_room to;
  mzk_path_query query = check_ends(L, &to);
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_status status =
      mzk_find_fewest_powers(maze, mzl_self_workspace(L), query.from, to, &query.powers);
  if (status == MZK_NO_PATH) {
    query.powers = MZK_MAX_ROOMS;
    return mzl_push_no_path(L, maze, &query);
  }
  mzl_check_status(L, status);
  mzl_push_integer(L, query.powers);
  return 1;
}

const luaL_Reg mzl_find_path_bindings[] = {
    {"maze:path", maze_path},
    {"maze:path_to_goal", maze_path_to_goal},
    {"maze:rival_path", maze_rival_path},
    {"maze:steps_by_powers", maze_steps_by_powers},
    {"maze:fewest_powers", maze_fewest_powers},
    {NULL, NULL},
};
