/* A maze's methods for its shape: its rows and sides, and where they lie on the page. */
#include "core/bulk/lines.h"
#include "core/parts.h"
#include "core/search/results.h"

static const mzk_grid *self_grid(lua_State *L) { return mzk_maze_grid(mzl_self_maze(L)); }

static int push_point(lua_State *L, mzk_point point) {
  lua_pushnumber(L, point.x);
  lua_pushnumber(L, point.y);
  return 2;
}

static int push_edge(lua_State *L, mzk_edge edge) {
  push_point(L, edge.from);
  push_point(L, edge.to);
  lua_pushnumber(L, edge.radius);
  return 5;
}

static int maze_row_length(lua_State *L) {
  const mzk_grid *grid = self_grid(L);
  int32_t row = (int32_t)mzl_check_integer(L, 2, "row", 0, mzk_grid_rows(grid) - 1);
  mzl_push_integer(L, mzk_grid_row_length(grid, row));
  return 1;
}

static int maze_sides(lua_State *L) {
  mzk_room room = mzl_check_position(L, 2, self_grid(L), MZL_ROW_COL);
  lua_newtable(L);
  for (int side = 0, count = 0; side < MZK_MAX_SIDES; side++) {
    const char *name = mzk_grid_side_name(self_grid(L), room, side);
    if (name) {
      lua_pushstring(L, name);
      lua_rawseti(L, -2, ++count);
    }
  }
  return 1;
}

static int maze_side_toward(lua_State *L) {
  const mzk_grid *grid = self_grid(L);
  mzk_room room = mzl_check_position(L, 2, grid, MZL_ROW_COL);
  mzk_room other = mzl_check_position(L, 4, grid, (mzl_names){"other_row", "other_col"});
  lua_pushstring(L, mzk_grid_side_name(grid, room, mzk_grid_side_toward(grid, room, other)));
  return 1;
}

static int maze_extent(lua_State *L) { return push_point(L, mzk_grid_extent(self_grid(L))); }

static int maze_center(lua_State *L) {
  const mzk_grid *grid = self_grid(L);
  return push_point(L, mzk_grid_center(grid, mzl_check_position(L, 2, grid, MZL_ROW_COL)));
}

static int maze_edge(lua_State *L) {
  const mzk_grid *grid = self_grid(L);
  mzk_room room = mzl_check_position(L, 2, grid, MZL_ROW_COL);
  return push_edge(L, mzk_grid_edge(grid, room, mzl_check_side(L, 4, grid, room)));
}

static int maze_edges(lua_State *L) {
  mzk_room room = mzl_check_position(L, 2, self_grid(L), MZL_ROW_COL);
  lua_newtable(L);
  mzk_outline outline = {0};
  for (int count = 1; mzk_grid_next_edge(self_grid(L), room, &outline); count++) {
    const char *side = mzk_grid_side_name(self_grid(L), room, outline.side);
    mzl_push_edge_table(L, outline.edge);
    lua_pushstring(L, side);
    lua_setfield(L, -2, "side");
    lua_rawseti(L, -2, count);
  }
  return 1;
}

static int maze_room_at(lua_State *L) {
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_point point = {mzl_check_number(L, 2, "x"), mzl_check_number(L, 3, "y")};
  mzk_room room = mzk_grid_room_at(mzk_maze_grid(maze), point);
  if (mzk_maze_has_room(maze, room))
    return mzl_push_position(L, mzk_maze_grid(maze), room);
  lua_pushnil(L);
  return 1;
}

static int next_border_side(lua_State *L) {
  const mzk_maze *maze = mzl_check_maze(L, lua_upvalueindex(2), "maze");
  const mzk_grid *grid = mzk_maze_grid(maze);
  uint32_t slot = (uint32_t)lua_tointeger(L, lua_upvalueindex(3));
  for (; slot / MZK_MAX_SIDES < mzk_grid_size(grid); slot++) {
    mzk_room room = slot / MZK_MAX_SIDES;
    int side = (int)(slot % MZK_MAX_SIDES);
    if (mzk_maze_way(maze, room, side) == MZK_SEALED && mzk_maze_has_room(maze, room) &&
        mzk_grid_side_name(grid, room, side) && mzk_grid_passage(grid, room, side) == MZK_BESIDE &&
        mzk_maze_neighbor(maze, room, side) == MZK_NO_ROOM) {
      mzl_push_integer(L, slot + 1);
      lua_replace(L, lua_upvalueindex(3));
      mzl_push_position(L, grid, room);
      lua_pushstring(L, mzk_grid_side_name(grid, room, side));
      return 3;
    }
  }
  return 0;
}

/* core.border_sides(maze): iterates over the row, column and name of each side with no neighbor. */
static int core_border_sides(lua_State *L) {
  mzl_check_maze(L, 1, "maze");
  return mzl_push_iterator(L, next_border_side, 0);
}

static const mzk_grid *grid_of_result(lua_State *L, int index) {
  if (mzl_test(L, index, MZL_PATH))
    return mzk_path_grid(((mzl_path *)mzl_check(L, index, MZL_PATH, "path"))->path);
  if (mzl_test(L, index, MZL_VIEW))
    return mzk_view_grid(((mzl_view *)mzl_check(L, index, MZL_VIEW, "view"))->view);
  return mzk_field_grid(((mzl_field *)mzl_check(L, index, MZL_FIELD, "field"))->field);
}

/* core.same_grid(maze, result): whether a path, field or view is of a maze of this shape and size.
 */
static int core_same_grid(lua_State *L) {
  lua_pushboolean(L, mzk_grid_equal(self_grid(L), grid_of_result(L, 2)));
  return 1;
}

const luaL_Reg mzl_page_bindings[] = {
    {"same_grid", core_same_grid},
    {"border_sides", core_border_sides},
    {"maze:row_length", maze_row_length},
    {"maze:sides", maze_sides},
    {"maze:side_toward", maze_side_toward},
    {"maze:extent", maze_extent},
    {"maze:center", maze_center},
    {"maze:edge", maze_edge},
    {"maze:edges", maze_edges},
    {"maze:room_at", maze_room_at},
    {NULL, NULL},
};
