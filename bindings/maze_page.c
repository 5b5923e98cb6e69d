/* A maze's methods for its shape: its rows and sides, and where they lie on the page. */
#include "types.h"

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

static void set_number(lua_State *L, const char *key, double value) {
  lua_pushnumber(L, value);
  lua_setfield(L, -2, key);
}

static int maze_edges(lua_State *L) {
  mzk_room room = mzl_check_position(L, 2, self_grid(L), MZL_ROW_COL);
  lua_newtable(L);
  mzk_outline outline = {0};
  for (int count = 1; mzk_grid_next_edge(self_grid(L), room, &outline); count++) {
    const char *side = mzk_grid_side_name(self_grid(L), room, outline.side);
    lua_createtable(L, 0, 6);
    set_number(L, "x1", outline.edge.from.x);
    set_number(L, "y1", outline.edge.from.y);
    set_number(L, "x2", outline.edge.to.x);
    set_number(L, "y2", outline.edge.to.y);
    set_number(L, "radius", outline.edge.radius);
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

/* Each wall counts from one side: in a tile maze, from the floor that it bounds. One between rooms
 * that lie apart on the page stands in both places. */
static bool owns_wall(const mzk_maze *maze, mzk_room room, int side) {
  if (mzk_maze_way(maze, room, side) == MZK_OPEN)
    return false;
  mzk_room other = mzk_maze_neighbor(maze, room, side); /* MZK_NO_ROOM is the largest */
  bool lies_apart = mzk_grid_passage(mzk_maze_grid(maze), room, side) != MZK_BESIDE;
  return mzk_maze_is_solid(maze, other) ||
         ((other > room || lies_apart) && !mzk_maze_is_wrong_way(maze, room, side));
}

static const char *kind_of_wall(const mzk_maze *maze, mzk_room room, int side) {
  if (mzk_maze_neighbor(maze, room, side) == MZK_NO_ROOM)
    return "border";
  bool sealed = mzk_maze_way(maze, room, side) == MZK_SEALED;
  return sealed && !mzk_maze_is_wrong_way(maze, room, side) ? "seal" : "wall";
}

static int next_wall(lua_State *L) {
  enum { MAZE = 2, ROOM, CURSOR };
  const mzk_maze *maze = mzl_check_maze(L, lua_upvalueindex(MAZE), "maze");
  const mzk_grid *grid = mzk_maze_grid(maze);
  mzk_room room = (mzk_room)lua_tointeger(L, lua_upvalueindex(ROOM));
  mzk_outline outline = {.cursor = (int)lua_tointeger(L, lua_upvalueindex(CURSOR))};
  for (; room < mzk_grid_size(grid); room++, outline.cursor = 0) {
    bool is_floor = mzk_maze_has_room(maze, room) && !mzk_maze_is_solid(maze, room);
    while (is_floor && mzk_grid_next_edge(grid, room, &outline)) {
      if (!owns_wall(maze, room, outline.side))
        continue;
      mzl_push_integer(L, room);
      lua_replace(L, lua_upvalueindex(ROOM));
      mzl_push_integer(L, outline.cursor);
      lua_replace(L, lua_upvalueindex(CURSOR));
      const char *name = mzk_grid_side_name(grid, room, outline.side);
      const char *kind = kind_of_wall(maze, room, outline.side);
      push_edge(L, outline.edge);
      mzl_push_integer(L, room);
      lua_pushstring(L, name);
      lua_pushstring(L, kind);
      return 8;
    }
  }
  return 0;
}

/* core.standing_walls(maze): iterates over x1, y1, x2, y2, radius, room id, side and kind. */
static int core_standing_walls(lua_State *L) {
  mzl_check_maze(L, 1, "maze");
  return mzl_push_iterator(L, next_wall, 0);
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

const luaL_Reg mzl_page_functions[] = {
    {"same_grid", core_same_grid},
    {"standing_walls", core_standing_walls},
    {NULL, NULL},
};

const luaL_Reg mzl_page_methods[] = {
    {"row_length", maze_row_length}, {"sides", maze_sides},     {"side_toward", maze_side_toward},
    {"extent", maze_extent},         {"center", maze_center},   {"edge", maze_edge},
    {"edges", maze_edges},           {"room_at", maze_room_at}, {NULL, NULL},
};
