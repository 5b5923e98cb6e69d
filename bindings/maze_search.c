/* A maze's methods for paths and distances. */
#include "types.h"

static const char *const PATH_OPTIONS[] = {"powers", NULL};
static const char *const FIELD_OPTIONS[] = {"powers", "into", "max_steps", NULL};

/* The library takes over a search whose options name rules. */
static bool has_rules(lua_State *L, int options) {
  if (!lua_istable(L, options))
    return false;
  lua_getfield(L, options, "rules");
  bool found = !lua_isnil(L, -1);
  lua_pop(L, 1);
  return found;
}

static uint32_t optional_powers(lua_State *L, int index) {
  return lua_isnil(L, index) ? 0 : mzl_check_count(L, index, "powers");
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
  lua_concat(L, 3);
  return 2;
}

/* The new path is on top of the stack. */
static int search(lua_State *L, const mzk_maze *maze, const mzk_path_query *query, mzl_path *path) {
  mzk_status status = mzk_find_path(maze, mzl_self_workspace(L), query, &path->path);
  if (status == MZK_NO_PATH)
    return mzl_push_no_path(L, maze, query);
  mzl_check_status(L, status);
  return 1;
}

/* maze:path_to_goal(from_row, from_col, options) */
static int maze_path_to_goal(lua_State *L) {
  lua_settop(L, 4);
  if (has_rules(L, 4))
    return mzl_hand_to_library(L, "path_to_goal_by_rules", 4);
  mzl_push_options(L, 4, PATH_OPTIONS);
  mzl_path *path = mzl_new(L, MZL_PATH, sizeof *path);
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_path_query query = {.from = mzl_check_room(L, 2, maze, (mzl_names){"from_row", "from_col"})};
  query.powers = optional_powers(L, 5);
  query.goals = mzk_maze_goals(maze, &query.goal_count);
  if (query.goal_count > 0)
    return search(L, maze, &query, path);
  lua_pushnil(L);
  lua_pushstring(L, "the maze has no goal");
  return 2;
}

/* Reads self and two rooms, into a query for the one goal `to`. */
static mzk_path_query check_ends(lua_State *L, mzk_room *to) {
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_room from = mzl_check_room(L, 2, maze, (mzl_names){"from_row", "from_col"});
  *to = mzl_check_room(L, 4, maze, (mzl_names){"to_row", "to_col"});
  return (mzk_path_query){from, to, 1, 0};
}

/* Reads the options too, and pushes a new path. */
static mzl_path *push_path(lua_State *L, mzk_room *to, mzk_path_query *query) {
  lua_settop(L, 6);
  mzl_push_options(L, 6, PATH_OPTIONS);
  mzl_path *path = mzl_new(L, MZL_PATH, sizeof *path);
  *query = check_ends(L, to);
  query->powers = optional_powers(L, 7);
  return path;
}

/* maze:path(from_row, from_col, to_row, to_col, options) */
static int maze_path(lua_State *L) {
  if (has_rules(L, 6))
    return mzl_hand_to_library(L, "path_by_rules", 6);
  mzk_room to;
  mzk_path_query query;
  mzl_path *path = push_path(L, &to, &query);
  return search(L, mzl_self_maze(L), &query, path);
}

/* maze:rival_path(from_row, from_col, to_row, to_col, options) */
static int maze_rival_path(lua_State *L) {
  mzk_room to;
  mzk_path_query query;
  mzl_path *path = push_path(L, &to, &query);
  if (query.powers == 0)
    mzl_bad_value(L, 7, "powers", "a whole number from 1 up");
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
  mzl_push_options(L, 6, PATH_OPTIONS);
  mzk_room to;
  mzk_room from = check_ends(L, &to).from;
  int powers = (int)mzl_check_integer(L, 7, "powers", 0, MOST_LISTED);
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

/* Pushes the field to fill, and reads the options at `index` into the query. */
static mzl_field *push_field(lua_State *L, int index, mzk_field_query *query) {
  /* Up to this size a game's loop is spared all allocation, by reserving 32 bytes a room. */
  enum { LARGEST_RESERVED = 1 << 22 };
  int powers = lua_gettop(L) + 1;
  int into = powers + 1;
  int max_steps = powers + 2;
  mzl_push_options(L, index, FIELD_OPTIONS);
  query->powers = optional_powers(L, powers);
  query->limited = !lua_isnil(L, max_steps);
  query->max_steps = query->limited ? mzl_check_count(L, max_steps, "max_steps") : 0;
  if (lua_isnil(L, into)) {
    mzl_field *field = mzl_new(L, MZL_FIELD, sizeof *field);
    mzl_check_status(L, mzk_field_new(mzl_host(L), &field->field));
    return field;
  }
  const mzk_maze *maze = mzl_self_maze(L);
  if (query->powers == 0 && !query->limited &&
      mzk_grid_size(mzk_maze_grid(maze)) <= LARGEST_RESERVED)
    mzl_check_status(L, mzk_workspace_reserve(mzl_self_workspace(L), maze));
  lua_pushvalue(L, into);
  return mzl_check(L, into, MZL_FIELD, "into");
}

/* maze:distances(row, col, options) */
static int maze_distances(lua_State *L) {
  lua_settop(L, 4);
  mzk_room from = mzl_check_room(L, 2, mzl_self_maze(L), MZL_ROW_COL);
  mzk_field_query query = {.sources = &from, .source_count = 1};
  mzk_field *field = push_field(L, 4, &query)->field;
  mzl_check_status(L, mzk_find_distances(mzl_self_maze(L), mzl_self_workspace(L), &query, field));
  return 1;
}

/* maze:distances_from(sources, options) */
static int maze_distances_from(lua_State *L) {
  mzk_room few[64];
  lua_settop(L, 3);
  mzk_field_query query = {0};
  query.sources =
      mzl_check_rooms(L, 2, "source", few, sizeof few / sizeof *few, &query.source_count);
  mzk_field *field = push_field(L, 3, &query)->field;
  mzl_check_status(L, mzk_find_distances(mzl_self_maze(L), mzl_self_workspace(L), &query, field));
  return 1;
}

const luaL_Reg mzl_search_methods[] = {
    {"path", maze_path},
    {"path_to_goal", maze_path_to_goal},
    {"rival_path", maze_rival_path},
    {"steps_by_powers", maze_steps_by_powers},
    {"fewest_powers", maze_fewest_powers},
    {"distances_from", maze_distances_from},
    {"distances", maze_distances},
    {NULL, NULL},
};
