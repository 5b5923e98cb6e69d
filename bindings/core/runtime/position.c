#include "position.h"

#include <string.h>

mzk_room mzl_check_position(lua_State *L, int index, const mzk_grid *grid, mzl_names names) {
  int32_t row = (int32_t)mzl_check_integer(L, index, names.row, 0, mzk_grid_rows(grid) - 1);
  int32_t last_col = mzk_grid_row_length(grid, row) - 1;
  return mzk_grid_room(grid, row, (int32_t)mzl_check_integer(L, index + 1, names.col, 0, last_col));
}

mzk_room mzl_check_room(lua_State *L, int index, const mzk_maze *maze, mzl_names names) {
  mzk_room room = mzl_check_position(L, index, mzk_maze_grid(maze), names);
  if (!mzk_maze_has_room(maze, room)) {
    mzk_position at = mzk_grid_position(mzk_maze_grid(maze), room);
    mzl_error(L, "bad %s, %s: expected a room of the maze, got (%d, %d), which is cut away",
              names.row, names.col, (int)at.row, (int)at.col);
  }
  return room;
}

int mzl_check_side(lua_State *L, int index, const mzk_grid *grid, mzk_room room) {
  const char *given = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : "";
  char listed[128] = "";
  for (int side = 0; side < MZK_MAX_SIDES; side++) {
    const char *name = mzk_grid_side_name(grid, room, side);
    if (name && strcmp(name, given) == 0)
      return side;
  }
  for (int side = 0; side < MZK_MAX_SIDES; side++) {
    const char *name = mzk_grid_side_name(grid, room, side);
    size_t used = strlen(listed);
    if (name)
      (void)snprintf(listed + used, sizeof listed - used, "%s%s", used ? ", " : "", name);
  }
  mzl_bad_value(L, index, "side", "one of %s", listed);
}

int mzl_push_position(lua_State *L, const mzk_grid *grid, mzk_room room) {
  mzk_position at = mzk_grid_position(grid, room);
  mzl_push_integer(L, at.row);
  mzl_push_integer(L, at.col);
  return 2;
}

void mzl_set_position(lua_State *L, mzk_position at, const char *side) {
  mzl_set_integer(L, "row", at.row);
  mzl_set_integer(L, "col", at.col);
  if (side) {
    lua_pushstring(L, side);
    lua_setfield(L, -2, "side");
  }
}

void mzl_push_position_table(lua_State *L, mzk_position at) {
  lua_createtable(L, 0, 2);
  mzl_set_position(L, at, NULL);
}

void mzl_push_wall_table(lua_State *L, const mzk_grid *grid, mzk_wall wall) {
  mzk_position at = mzk_grid_position(grid, wall.room);
  const char *side = mzk_grid_side_name(grid, wall.room, wall.side);
  lua_createtable(L, 0, 3);
  mzl_set_position(L, at, side);
}
