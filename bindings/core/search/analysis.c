/* Measuring a maze. The library puts these together in maze:analyze. */
#include "core/parts.h"
#include "results.h"

static int core_census(lua_State *L) {
  mzk_census census;
  mzl_check_status(L, mzk_take_census(mzl_self_maze(L), mzl_self_workspace(L), &census));
  lua_newtable(L);
  mzl_set_integer(L, "rooms", census.rooms);
  mzl_set_integer(L, "dead_ends", census.dead_ends);
  mzl_set_integer(L, "junctions", census.junctions);
  mzl_set_integer(L, "parts", census.parts);
  mzl_set_integer(L, "loops", census.loops);
  lua_pushboolean(L, census.parts == 1 && census.loops == 0);
  lua_setfield(L, -2, "perfect");
  return 1;
}

static int maze_diameter(lua_State *L) {
  mzl_refuse_options(L, 2, "the diameter");
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_diameter diameter;
  mzl_refuse_terrain(L, "the diameter", MZL_COSTS | MZL_ONE_WAYS);
  mzl_check_status(L, mzk_find_diameter(maze, mzl_self_workspace(L), &diameter));
  mzl_push_integer(L, diameter.steps);
  if (diameter.from == MZK_NO_ROOM)
    return 1;
  mzk_position from = mzk_grid_position(mzk_maze_grid(maze), diameter.from);
  mzk_position to = mzk_grid_position(mzk_maze_grid(maze), diameter.to);
  mzl_push_position_table(L, from);
  mzl_push_position_table(L, to);
  return 3;
}

/* Reads a maze and two rooms, into a query for the maze's own goals, or for `to` if it has none. */
static mzk_path_query check_solution(lua_State *L, mzk_room *to) {
  const mzk_maze *maze = mzl_self_maze(L);
  *to = mzl_check_room(L, 4, maze, MZL_ROW_COL);
  mzk_path_query query = {.from = mzl_check_room(L, 2, maze, MZL_ROW_COL)};
  query.goals = mzk_maze_goals(maze, &query.goal_count);
  return query.goal_count > 0 ? query : (mzk_path_query){query.from, to, .goal_count = 1};
}

/* core.measure_solution(maze, from_row, from_col, to_row, to_col): nothing if there is no path. */
static int core_measure_solution(lua_State *L) {
  mzk_room to;
  mzk_path_query query = check_solution(L, &to);
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_solution solution;
  mzk_status status = mzk_measure_solution(maze, mzl_self_workspace(L), &query, &solution);
  if (status == MZK_NO_PATH)
    return 0;
  mzl_check_status(L, status);
  mzl_push_integer(L, solution.steps);
  mzl_push_integer(L, solution.turns);
  mzl_push_integer(L, solution.decisions);
  mzl_push_integer(L, solution.routes);
  mzl_push_integer(L, solution.cost);
  return 5;
}

/* core.bottlenecks(maze, path, goals): a byte for each of the path's steps, as the engine gives it.
 */
static int core_bottlenecks(lua_State *L) {
  mzk_room few[MZL_FEW_ROOMS];
  size_t count;
  lua_settop(L, 3);
  const mzk_room *goals = mzl_check_rooms(L, 3, "goal", few, MZL_FEW_ROOMS, &count);
  uint32_t steps = mzk_path_steps(((mzl_path *)mzl_check(L, 2, MZL_PATH, "path"))->path);
  uint8_t *needed = lua_newuserdata(L, steps);
  const mzk_path *path = ((mzl_path *)mzl_check(L, 2, MZL_PATH, "path"))->path;
  mzl_check_status(
      L, mzk_find_bottlenecks(mzl_self_maze(L), mzl_self_workspace(L), path, goals, count, needed));
  lua_pushlstring(L, (const char *)needed, steps);
  return 1;
}

/* core.measure_effort(maze, path): forward and back. */
static int core_measure_effort(lua_State *L) {
  for (int backward = 0; backward < 2; backward++) {
    const mzk_path *path = ((mzl_path *)mzl_check(L, 2, MZL_PATH, "path"))->path;
    uint32_t rooms = 0;
    mzl_check_status(
        L, mzk_measure_effort(mzl_self_maze(L), mzl_self_workspace(L), path, backward, &rooms));
    mzl_push_integer(L, rooms);
  }
  return 2;
}

/* core.parts(maze): a field of each room's part, and how many there are. */
static int core_parts(lua_State *L) {
  mzl_refuse_options(L, 2, "parts");
  mzl_self_maze(L);
  mzl_field *made = mzl_new(L, MZL_FIELD, sizeof *made);
  uint32_t count = 0;
  mzl_check_status(L, mzk_field_new(mzl_host(L), &made->field));
  mzl_check_status(L, mzk_find_parts(mzl_self_maze(L), mzl_self_workspace(L), made->field, &count));
  mzl_push_integer(L, count);
  return 2;
}

/* core.rooms_with_openings(maze, fewest, most, options): a list of ids. */
static int core_rooms_with_openings(lua_State *L) {
  mzl_refuse_options(L, 4, "a count of openings");
  int64_t fewest = mzl_check_integer(L, 2, "fewest", 1, MZK_MAX_SIDES);
  int64_t most = mzl_check_integer(L, 3, "most", fewest, MZK_MAX_SIDES);
  lua_newtable(L);
  const mzk_maze *maze = mzl_self_maze(L);
  int count = 0;
  for (mzk_room room = 0, size = mzk_grid_size(mzk_maze_grid(maze)); room < size; room++) {
    int openings = mzk_count_openings(maze, room);
    if (openings >= fewest && openings <= most) {
      mzl_push_integer(L, room);
      lua_rawseti(L, -2, ++count);
    }
    mzl_check_interrupt(L, room);
  }
  return 1;
}

const luaL_Reg mzl_analysis_bindings[] = {
    {"census", core_census},
    {"bottlenecks", core_bottlenecks},
    {"parts", core_parts},
    {"measure_effort", core_measure_effort},
    {"measure_solution", core_measure_solution},
    {"rooms_with_openings", core_rooms_with_openings},
    {"maze:diameter", maze_diameter},
    {NULL, NULL},
};
