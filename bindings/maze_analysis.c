/* A maze's methods for measuring it. */
#include "types.h"

static int maze_census(lua_State *L) {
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
  lua_pushinteger(L, diameter.steps);
  if (diameter.from == MZK_NO_ROOM)
    return 1;
  mzk_position from = mzk_grid_position(mzk_maze_grid(maze), diameter.from);
  mzk_position to = mzk_grid_position(mzk_maze_grid(maze), diameter.to);
  mzl_push_position_table(L, from);
  mzl_push_position_table(L, to);
  return 3;
}

const luaL_Reg mzl_analysis_methods[] = {
    {"census", maze_census},
    {"diameter", maze_diameter},
    {NULL, NULL},
};
