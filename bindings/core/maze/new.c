/* Making a blank maze. */
#include <string.h>

#include "core/parts.h"
#include "maze.h"

enum { ROWS = 1, COLS, TILES, SHAPE, FLOORS, WRAP };

/* Corners come in whole numbers, so that they are the same on every platform and in a file. */
#define CORNER_UNIT 1024.0

const char *const mzl_wrap_names[] = {NULL, "horizontal", "vertical", "both"};

static const mzk_shape *check_shape(lua_State *L) {
  const mzk_shape *shape =
      mzk_shape_named(lua_isnil(L, SHAPE) ? "square" : mzl_check_string(L, SHAPE, "shape", NULL));
  if (!shape)
    mzl_bad_value(L, SHAPE, "shape", "one of core.shapes");
  return shape;
}

static mzk_wrap check_wrap(lua_State *L) {
  for (int wrap = MZK_WRAP_HORIZONTAL; wrap <= MZK_WRAP_BOTH; wrap++)
    if (lua_type(L, WRAP) == LUA_TSTRING &&
        strcmp(lua_tostring(L, WRAP), mzl_wrap_names[wrap]) == 0)
      return (mzk_wrap)wrap;
  if (!lua_isnil(L, WRAP))
    mzl_bad_value(L, WRAP, "wrap", "one of horizontal, vertical, both");
  return MZK_NO_WRAP;
}

/* Pushes the list of x and y of a polygon's corners, and returns how many corners it has. */
static size_t push_corners(lua_State *L, size_t index) {
  lua_rawgeti(L, SHAPE, (int)index + 1);
  if (!lua_istable(L, -1) || lua_rawlen(L, -1) % 2 != 0)
    mzl_bad_value(L, -1, lua_pushfstring(L, "polygon %d", (int)index + 1),
                  "x and y of each corner");
  return (size_t)lua_rawlen(L, -1) / 2;
}

static double coordinate_at(lua_State *L, size_t place) {
  lua_rawgeti(L, -1, (int)place + 1);
  double units = (double)mzl_check_integer(L, lua_gettop(L), "coordinate", 0, INT32_MAX);
  lua_pop(L, 1);
  return units / CORNER_UNIT;
}

/* Reads them into a userdata that it leaves on the stack. */
static const mzk_polygon *check_polygons(lua_State *L, size_t count) {
  if (lua_rawlen(L, SHAPE) != count)
    mzl_bad_value(L, SHAPE, "polygons", "one for each of %d rooms", (int)count);
  uint64_t total = 0;
  for (size_t i = 0; i < count; i++, lua_pop(L, 1))
    total += push_corners(L, i);
  if (total > INT32_MAX / sizeof(mzk_point))
    mzl_check_status(L, MZK_TOO_LARGE);
  mzk_point *corners = lua_newuserdata(L, (size_t)total * sizeof *corners);
  mzk_polygon *polygons = lua_newuserdata(L, count * sizeof *polygons);
  for (size_t i = 0; i < count; i++, lua_pop(L, 1)) {
    polygons[i] = (mzk_polygon){corners, push_corners(L, i)};
    if (polygons[i].count > total) /* a finalizer has been at the list */
      mzl_error(L, "the polygons changed while they were being read");
    total -= polygons[i].count;
    for (size_t corner = 0; corner < polygons[i].count; corner++)
      *corners++ = (mzk_point){coordinate_at(L, 2 * corner), coordinate_at(L, 2 * corner + 1)};
    if (mzk_polygon_flaw(&polygons[i]))
      mzl_error(L, "bad polygon %d: %s", (int)i + 1, mzk_polygon_flaw(&polygons[i]));
    mzl_check_interrupt(L, i);
  }
  return polygons;
}

static void check_size(lua_State *L, mzk_maze_options *options) {
  if (!options->shape || mzk_shape_has_cols(options->shape)) {
    mzk_position size = mzl_check_size(L, ROWS);
    options->rows = size.row;
    options->cols = size.col;
    return;
  }
  options->rows = (int32_t)mzl_check_integer(L, ROWS, "rows", 1, MZK_MAX_ROOMS);
  if (!lua_isnil(L, COLS))
    mzl_bad_value(L, COLS, "cols", "none for a %s maze", mzk_shape_name(options->shape));
}

static void refuse_flaw(lua_State *L, const mzk_maze_options *options, const char *name) {
  if (mzk_maze_flaw(options))
    mzl_error(L, "bad %s: %s", name, mzk_maze_flaw(options));
}

/* core.new_maze(rows, cols, tiles, shape, floors, wrap): the shape is a name, or polygons. */
static int core_new_maze(lua_State *L) {
  lua_settop(L, WRAP);
  mzk_maze_options options = {.shape = lua_istable(L, SHAPE) ? NULL : check_shape(L),
                              .tiles = lua_toboolean(L, TILES)};
  check_size(L, &options);
  if (!options.shape)
    options.polygons = check_polygons(L, (size_t)options.rows * (size_t)options.cols);
  refuse_flaw(L, &options, "size");
  if (!lua_isnil(L, FLOORS))
    options.floors = (int32_t)mzl_check_integer(L, FLOORS, "floors", 1, MZK_MAX_ROOMS);
  refuse_flaw(L, &options, "floors");
  options.wrap = check_wrap(L);
  refuse_flaw(L, &options, "wrap");
  mzk_status status = mzk_maze_new(mzl_host(L), &options, &mzl_push_maze(L)->maze);
  if (status == MZK_BAD_ARGUMENT)
    mzl_error(L, "bad polygons: there are none, or two of them overlap");
  mzl_check_status(L, status);
  return 1;
}

/* core.new_maze_like(maze, tiles) */
static int core_new_maze_like(lua_State *L) {
  lua_settop(L, 2);
  mzl_maze *made = mzl_push_maze(L);
  mzl_check_status(L, mzk_maze_new_like(mzl_self_maze(L), lua_toboolean(L, 2), &made->maze));
  made->foreign = ((mzl_maze *)lua_touserdata(L, 1))->foreign;
  return 1;
}

const luaL_Reg mzl_new_maze_bindings[] = {
    {"new_maze", core_new_maze},
    {"new_maze_like", core_new_maze_like},
    {NULL, NULL},
};
