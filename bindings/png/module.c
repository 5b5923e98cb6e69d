/* mazekit.png: reading and drawing pictures through libpng. It is a module of its own, so that the
 * core needs no libpng. */
#include "module.h"

#include <string.h>

static const char CANVAS[] = "mazekit canvas";

void *mzl_push_guard(lua_State *L, size_t size, lua_CFunction finalize) {
  void *guard = memset(lua_newuserdata(L, size), 0, size);
  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, finalize);
  lua_setfield(L, -2, "__gc");
  lua_setmetatable(L, -2);
  return guard;
}

/* png.canvas(width, height): clear to begin with. */
static int png_canvas(lua_State *L) {
  int64_t width = mzl_check_integer(L, 1, "width", 1, MZK_MAX_ROOMS);
  int64_t height = mzl_check_integer(L, 2, "height", 1, MZK_MAX_ROOMS / width);
  size_t size = sizeof(mzl_canvas) + 4 * (size_t)width * (size_t)height;
  mzl_canvas *canvas = memset(lua_newuserdata(L, size), 0, size);
  canvas->width = (int32_t)width;
  canvas->height = (int32_t)height;
  luaL_setmetatable(L, CANVAS);
  return 1;
}

static uint32_t check_color(lua_State *L) {
  return (uint32_t)mzl_check_integer(L, 2, "color", 0, 0xFFFFFF);
}

static double check_coordinate(lua_State *L, int index) {
  double value = mzl_check_number(L, index, "coordinate");
  if (!(value > -1e9 && value < 1e9))
    mzl_bad_value(L, index, "coordinate", "one near the canvas");
  return value;
}

static mzl_spot check_spot(lua_State *L, int index) {
  return (mzl_spot){check_coordinate(L, index), check_coordinate(L, index + 1)};
}

/* canvas:line(color, width, x1, y1, x2, y2) */
static int canvas_line(lua_State *L) {
  mzl_canvas_line(luaL_checkudata(L, 1, CANVAS), check_spot(L, 4), check_spot(L, 6),
                  check_coordinate(L, 3), check_color(L));
  return 0;
}

/* canvas:fill(color, { x1, y1, x2, y2, ... }) */
static int canvas_fill(lua_State *L) {
  mzl_canvas *canvas = luaL_checkudata(L, 1, CANVAS);
  mzl_check_table(L, 3, "corners");
  size_t count = lua_rawlen(L, 3) / 2;
  if (count > MZL_MAX_CORNERS)
    mzl_bad_value(L, 3, "corners", "at most %d", MZL_MAX_CORNERS);
  mzl_spot corners[MZL_MAX_CORNERS];
  for (size_t i = 0; i < count; i++) {
    lua_settop(L, 3);
    lua_rawgeti(L, 3, 2 * (int)i + 1);
    lua_rawgeti(L, 3, 2 * (int)i + 2);
    corners[i] = check_spot(L, 4);
  }
  mzl_canvas_fill(canvas, corners, count, check_color(L));
  return 0;
}

/* canvas:encode(title) */
static int canvas_encode(lua_State *L) {
  mzl_encode_png(L, luaL_checkudata(L, 1, CANVAS), luaL_optstring(L, 2, NULL));
  return 1;
}

static const luaL_Reg METHODS[] = {
    {"line", canvas_line},
    {"fill", canvas_fill},
    {"encode", canvas_encode},
    {NULL, NULL},
};

static const luaL_Reg FUNCTIONS[] = {
    {"decode", mzl_decode_png},
    {"canvas", png_canvas},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_png(lua_State *L);
int luaopen_mazekit_png(lua_State *L) {
  luaL_newmetatable(L, CANVAS);
  luaL_newlib(L, METHODS);
  lua_setfield(L, -2, "__index");
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
