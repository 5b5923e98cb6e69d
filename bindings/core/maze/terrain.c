/* A maze's costs and one-way passages. */
#include "core/parts.h"
#include "maze.h"

void mzl_refuse_terrain(lua_State *L, const char *function, unsigned kinds) {
  const mzk_maze *maze = mzl_self_maze(L);
  bool costs = kinds & MZL_COSTS && mzk_maze_has_costs(maze);
  if (costs || (kinds & MZL_ONE_WAYS && mzk_maze_has_one_ways(maze)))
    mzl_error(L, "bad maze: it has %s, which %s cannot heed", costs ? "costs" : "one-way passages",
              function);
}

static int maze_cost(lua_State *L) {
  const mzk_maze *maze = mzl_self_maze(L);
  mzl_push_integer(L, mzk_maze_cost(maze, mzl_check_room(L, 2, maze, MZL_ROW_COL)));
  return 1;
}

static int maze_set_cost(lua_State *L) {
  mzk_maze *maze = mzl_self_maze(L);
  mzk_room room = mzl_check_room(L, 2, maze, MZL_ROW_COL);
  int cost = (int)mzl_check_integer(L, 4, "cost", 1, MZK_MAX_COST);
  mzl_check_status(L, mzk_maze_set_cost(maze, room, cost));
  return 0;
}

/* core.has_terrain(maze): whether it has costs, and whether it has one-way passages. */
static int core_has_terrain(lua_State *L) {
  lua_pushboolean(L, mzk_maze_has_costs(mzl_self_maze(L)));
  lua_pushboolean(L, mzk_maze_has_one_ways(mzl_self_maze(L)));
  return 2;
}

/* core.cost_plane(maze): a byte for each id. */
static int core_cost_plane(lua_State *L) {
  uint32_t size = mzk_grid_size(mzk_maze_grid(mzl_self_maze(L)));
  uint8_t *plane = lua_newuserdata(L, size);
  const mzk_maze *maze = mzl_self_maze(L);
  for (mzk_room room = 0; room < size; room++) {
    plane[room] = (uint8_t)(mzk_maze_has_room(maze, room) ? mzk_maze_cost(maze, room) : 1);
    mzl_check_interrupt(L, room);
  }
  lua_pushlstring(L, (const char *)plane, size);
  return 1;
}

/* core.apply_cost_plane(maze, plane): nil sets them all to 1. */
static int core_apply_cost_plane(lua_State *L) {
  mzk_maze *maze = mzl_self_maze(L);
  size_t size = mzk_grid_size(mzk_maze_grid(maze));
  size_t length = size;
  const char *plane = lua_isnoneornil(L, 2) ? NULL : mzl_check_string(L, 2, "plane", &length);
  if (length != size)
    mzl_bad_value(L, 2, "plane", "a byte for each room");
  mzl_check_status(L, mzk_maze_set_costs(maze, (const uint8_t *)plane));
  return 0;
}

static int maze_one_ways(lua_State *L) {
  lua_settop(L, 1);
  lua_newtable(L);
  const mzk_maze *maze = mzl_self_maze(L);
  uint32_t size = mzk_maze_has_one_ways(maze) ? mzk_grid_size(mzk_maze_grid(maze)) : 0;
  int count = 0;
  for (mzk_room room = 0; room < size; room++) {
    for (int side = 0; side < MZK_MAX_SIDES; side++) {
      if (mzk_maze_is_one_way(maze, room, side)) {
        mzl_push_wall_table(L, mzk_maze_grid(maze), (mzk_wall){room, side});
        lua_rawseti(L, 2, ++count);
        maze = mzl_self_maze(L);
      }
    }
    mzl_check_interrupt(L, room);
  }
  return 1;
}

const luaL_Reg mzl_terrain_bindings[] = {
    {"has_terrain", core_has_terrain},
    {"cost_plane", core_cost_plane},
    {"apply_cost_plane", core_apply_cost_plane},
    {"maze:cost", maze_cost},
    {"maze:set_cost", maze_set_cost},
    {"maze:one_ways", maze_one_ways},
    {NULL, NULL},
};
