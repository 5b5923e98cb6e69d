/* Measuring a maze. The library puts these together in maze:analyze. */
#include "types.h"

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
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_diameter diameter;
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

/* core.measure_solution(maze, from_row, from_col, to_row, to_col): to the maze's own goals, if it
 * has any. Nothing if there is no path. */
static int core_measure_solution(lua_State *L) {
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_room to = mzl_check_room(L, 4, maze, MZL_ROW_COL);
  mzk_path_query query = {.from = mzl_check_room(L, 2, maze, MZL_ROW_COL)};
  query.goals = mzk_maze_goals(maze, &query.goal_count);
  if (query.goal_count == 0)
    query = (mzk_path_query){query.from, &to, 1, 0};
  mzk_solution solution;
  mzk_status status = mzk_measure_solution(maze, mzl_self_workspace(L), &query, &solution);
  if (status == MZK_NO_PATH)
    return 0;
  mzl_check_status(L, status);
  mzl_push_integer(L, solution.steps);
  mzl_push_integer(L, solution.turns);
  mzl_push_integer(L, solution.decisions);
  mzl_push_integer(L, solution.routes);
  return 4;
}

/* core.rooms_with_openings(maze, fewest, most): a list of ids. */
static int core_rooms_with_openings(lua_State *L) {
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

const luaL_Reg mzl_analysis_functions[] = {
    {"census", core_census},
    {"measure_solution", core_measure_solution},
    {"rooms_with_openings", core_rooms_with_openings},
    {NULL, NULL},
};

const luaL_Reg mzl_analysis_methods[] = {
    {"diameter", maze_diameter},
    {NULL, NULL},
};
