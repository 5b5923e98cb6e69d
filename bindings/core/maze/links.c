/* A maze's passages between rooms that do not touch on the page. */
#include "core/parts.h"
#include "maze.h"

static int maze_link(lua_State *L) {
  mzk_maze *maze = mzl_self_maze(L);
  mzk_room room = mzl_check_room(L, 2, maze, MZL_ROW_COL);
  mzk_room other = mzl_check_room(L, 4, maze, (mzl_names){"other_row", "other_col"});
  if (room == other)
    mzl_error(L, "bad other_row, other_col: expected another room, got the same");
  mzk_status status = mzk_maze_link(maze, room, other);
  if (status == MZK_UNSUPPORTED)
    mzl_error(L, "bad link: a room has six ways out at most, and one of these has no bare wall to "
                 "give up for it");
  mzl_check_status(L, status);
  lua_settop(L, 1);
  return 1;
}

static mzk_wall check_numbered_wall(lua_State *L, int index) {
  mzk_room room = mzl_check_room(L, index, mzl_self_maze(L), MZL_ROW_COL);
  return (mzk_wall){room, (int)mzl_check_integer(L, index + 2, "side", 0, MZK_MAX_SIDES - 1)};
}

static int push_whether_done(lua_State *L, mzk_status status) {
  if (status != MZK_UNSUPPORTED && status != MZK_BAD_ARGUMENT)
    mzl_check_status(L, status);
  lua_pushboolean(L, status == MZK_OK);
  return 1;
}

/* core.link_sides(maze, row, col, side_number, row, col, side_number): whether it could. */
static int core_link_sides(lua_State *L) {
  mzk_wall one = check_numbered_wall(L, 2);
  mzk_wall other = check_numbered_wall(L, 5);
  return push_whether_done(L, mzk_maze_link_sides(mzl_self_maze(L), one, other));
}

/* core.tunnel(maze, row, col, side_number): whether it could. */
static int core_tunnel(lua_State *L) {
  mzk_wall under = check_numbered_wall(L, 2);
  return push_whether_done(L, mzk_maze_tunnel(mzl_self_maze(L), under.room, under.side));
}

static int next_passage(lua_State *L) {
  static const char *const KINDS[] = {[MZK_WRAPPED] = "wrap",
                                      [MZK_TUNNEL] = "tunnel",
                                      [MZK_UP] = "stairs",
                                      [MZK_DOWN] = "stairs",
                                      [MZK_LINK] = "link"};
  const mzk_grid *grid = mzk_maze_grid(mzl_check_maze(L, lua_upvalueindex(2), "maze"));
  uint32_t end = mzk_grid_is_flat(grid) ? 0 : mzk_grid_size(grid) * MZK_MAX_SIDES;
  for (uint32_t slot = (uint32_t)lua_tointeger(L, lua_upvalueindex(3)); slot < end; slot++) {
    mzk_wall wall = {slot / MZK_MAX_SIDES, (int)(slot % MZK_MAX_SIDES)};
    mzk_passage passage = mzk_grid_passage(grid, wall.room, wall.side);
    mzk_room other = passage == MZK_BESIDE ? 0 : mzk_grid_neighbor(grid, wall.room, wall.side);
    if (other > wall.room) {
      mzl_push_integer(L, slot + 1);
      lua_replace(L, lua_upvalueindex(3));
      mzl_push_position(L, grid, wall.room);
      mzl_push_integer(L, wall.side);
      mzl_push_position(L, grid, other);
      mzl_push_integer(L, mzk_grid_side_toward(grid, other, wall.room));
      lua_pushstring(L, KINDS[passage]);
      return 7;
    }
  }
  return 0;
}

/* core.far_passages(maze): iterates over the row, column and side number of both ends, and the
 * kind. It includes those of rooms that are cut away. */
static int core_far_passages(lua_State *L) {
  mzl_check_maze(L, 1, "maze");
  return mzl_push_iterator(L, next_passage, 0);
}

/* core.nth_link(maze, n): the row, column and side number of both its ends; nothing past the
 * newest. */
static int core_nth_link(lua_State *L) {
  const mzk_grid *grid = mzk_maze_grid(mzl_check_maze(L, 1, "maze"));
  size_t index = (size_t)mzl_check_integer(L, 2, "n", 1, INT32_MAX) - 1;
  size_t count;
  const mzk_wall *ends = mzk_grid_links(grid, &count);
  for (size_t end = 2 * index; index < count && end < 2 * index + 2; end++) {
    mzl_push_position(L, grid, ends[end].room);
    mzl_push_integer(L, ends[end].side);
  }
  return index < count ? 6 : 0;
}

static int core_is_flat(lua_State *L) {
  lua_pushboolean(L, mzk_grid_is_flat(mzk_maze_grid(mzl_check_maze(L, 1, "maze"))));
  return 1;
}

const luaL_Reg mzl_link_bindings[] = {
    {"link_sides", core_link_sides},
    {"tunnel", core_tunnel},
    {"far_passages", core_far_passages},
    {"nth_link", core_nth_link},
    {"is_flat", core_is_flat},
    {"maze:link", maze_link},
    {NULL, NULL},
};
