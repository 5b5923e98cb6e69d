#include "check.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void mzl_error(lua_State *L, const char *format, ...) {
  luaL_where(L, 1);
  va_list arguments;
  va_start(arguments, format);
  lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  lua_concat(L, 2);
  lua_error(L);
  abort(); /* lua_error never returns */
}

static int do_nothing(lua_State *L) {
  (void)L;
  return 0;
}

void mzl_heed_hook(lua_State *L) {
  lua_pushcfunction(L, do_nothing);
  lua_call(L, 0, 0);
}

static bool is_whole(double value) {
  const double all_whole = (double)MZL_MAX_INTEGER;
  return value >= all_whole || value <= -all_whole ||
         (value == value && value == (double)(int64_t)value);
}

static const char *push_numeral(lua_State *L, double value) {
  char text[32];
  bool in_full = is_whole(value) && value < 1e19 && value > -1e19;
  (void)snprintf(text, sizeof text, in_full ? "%.0f" : "%.14g", value);
  char *comma = strchr(text, ','); /* the locale's, and messages are the same in all */
  if (comma)
    *comma = '.';
  return lua_pushfstring(L, "%s", value == value ? text : "nan");
}

static const char *push_quoted(lua_State *L, int index) {
  enum { LONGEST = 40 };
  char shown[LONGEST + 1] = {0};
  size_t length;
  const char *text = lua_tolstring(L, index, &length);
  for (size_t i = 0; i < length && i < LONGEST; i++)
    shown[i] = (char)((unsigned char)text[i] < ' ' ? '?' : text[i]);
  return lua_pushfstring(L, "\"%s%s\"", shown, length > LONGEST ? "..." : "");
}

const char *mzl_push_description(lua_State *L, int index) {
  switch (lua_type(L, index)) {
  case LUA_TNONE:
  case LUA_TNIL:
    return lua_pushfstring(L, "nil");
  case LUA_TBOOLEAN:
    return lua_pushfstring(L, lua_toboolean(L, index) ? "true" : "false");
  case LUA_TNUMBER:
    return push_numeral(L, lua_tonumber(L, index));
  case LUA_TSTRING:
    return push_quoted(L, index);
  default:
    if (luaL_getmetafield(L, index, "__name") && lua_type(L, -1) == LUA_TSTRING)
      return lua_pushfstring(L, "a %s", lua_tostring(L, -1));
    return lua_pushfstring(L, "a %s", luaL_typename(L, index));
  }
}

void mzl_bad_value(lua_State *L, int index, const char *name, const char *expected, ...) {
  const char *got = mzl_push_description(L, lua_absindex(L, index));
  va_list arguments;
  va_start(arguments, expected);
  const char *wanted = lua_pushvfstring(L, expected, arguments);
  va_end(arguments);
  mzl_error(L, "bad %s: expected %s, got %s", name, wanted, got);
}

int64_t mzl_check_integer(lua_State *L, int index, const char *name, int64_t low, int64_t high) {
  if (lua_type(L, index) == LUA_TNUMBER) {
    double value = lua_tonumber(L, index);
    if (value >= (double)low && value <= (double)high && value == (double)(int64_t)value)
      return (int64_t)value;
  }
  char range[64];
  (void)snprintf(range, sizeof range, "%.0f to %.0f", (double)low, (double)high);
  mzl_bad_value(L, index, name, "a whole number from %s", range);
}

uint32_t mzl_check_count(lua_State *L, int index, const char *name) {
  double value = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : -1;
  if (value < 0 || !is_whole(value))
    mzl_bad_value(L, index, name, "a whole number from 0 up");
  return value < MZK_MAX_ROOMS ? (uint32_t)value : MZK_MAX_ROOMS;
}

double mzl_check_number(lua_State *L, int index, const char *name) {
  if (lua_type(L, index) != LUA_TNUMBER)
    mzl_bad_value(L, index, name, "a number");
  return lua_tonumber(L, index);
}

double mzl_check_range(lua_State *L, int index, const char *name, int low, int high) {
  double value = lua_tonumber(L, index);
  if (lua_type(L, index) != LUA_TNUMBER || !(value >= low && value <= high))
    mzl_bad_value(L, index, name, "a number from %d to %d", low, high);
  return value;
}

bool mzl_optional_boolean(lua_State *L, int index, const char *name) {
  return !lua_isnoneornil(L, index) && mzl_check_boolean(L, index, name);
}

bool mzl_check_boolean(lua_State *L, int index, const char *name) {
  if (!lua_isboolean(L, index))
    mzl_bad_value(L, index, name, "true or false");
  return lua_toboolean(L, index);
}

const char *mzl_check_string(lua_State *L, int index, const char *name, size_t *length) {
  if (lua_type(L, index) != LUA_TSTRING)
    mzl_bad_value(L, index, name, "a string");
  return lua_tolstring(L, index, length);
}

void mzl_check_function(lua_State *L, int index, const char *name) {
  if (!lua_isfunction(L, index))
    mzl_bad_value(L, index, name, "a function");
}

void mzl_check_table(lua_State *L, int index, const char *name) {
  if (!lua_istable(L, index))
    mzl_bad_value(L, index, name, "a table");
}

void mzl_refuse_options(lua_State *L, int index, const char *function) {
  if (!lua_istable(L, index))
    return;
  lua_pushnil(L);
  if (lua_next(L, index))
    mzl_bad_value(L, -1, lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "option",
                  "none, since %s cannot heed it", function);
}

mzk_position mzl_check_size(lua_State *L, int index) {
  int64_t rows = mzl_check_integer(L, index, "rows", 1, MZK_MAX_ROOMS);
  int64_t cols = mzl_check_integer(L, index + 1, "cols", 1, MZK_MAX_ROOMS);
  if (rows * cols > MZK_MAX_ROOMS)
    mzl_error(L, "bad size: %d x %d is %s", (int)rows, (int)cols, mzk_status_text(MZK_TOO_LARGE));
  return (mzk_position){(int32_t)rows, (int32_t)cols};
}

const char *mzl_key(lua_State *L) {
  return lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
}

bool mzl_is_exact_number(lua_State *L, int index) {
  double value = lua_tonumber(L, index);
  if (!lua_isinteger(L, index))
    return isfinite(value);
  return value < 0x1p63 && (int64_t)value == (int64_t)lua_tointeger(L, index);
}

void mzl_push_number(lua_State *L, double value) {
  if (is_whole(value) && fabs(value) <= (double)MZL_MAX_INTEGER)
    mzl_push_integer(L, (int64_t)value);
  else
    lua_pushnumber(L, value);
}

void mzl_set_integer(lua_State *L, const char *key, int64_t value) {
  mzl_push_integer(L, value);
  lua_setfield(L, -2, key);
}

void *mzl_push_guard(lua_State *L, size_t size, lua_CFunction finalize) {
  void *guard = memset(lua_newuserdata(L, size), 0, size);
  lua_createtable(L, 0, 1);
  lua_pushcfunction(L, finalize);
  lua_setfield(L, -2, "__gc");
  lua_setmetatable(L, -2);
  return guard;
}
