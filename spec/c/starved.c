/* Runs the Lua file named, with a function starve(what, n) that makes the nth request of one kind
 * fail: "engine" for an allocation by the engine, "lua" for one by Lua, "poll" for an interruption.
 * It returns whether the failure that it last arranged came about. */
#include <mazekit/script.h>

#include <lualib.h>

#include "core/module.h"
#include "core/runtime/check.h"
#include "core/runtime/runtime.h"
#include "require.h"

enum { ENGINE, LUA, POLL, KINDS };

static lua_Integer left[KINDS];
static bool struck;

static bool fails(int kind) {
  bool due = left[kind] > 0 && --left[kind] == 0;
  struck |= due;
  return due;
}

static void *reallocate(void *block, size_t size, bool failing) {
  if (size > 0)
    return failing ? NULL : realloc(block, size);
  free(block);
  return NULL;
}

static void *for_engine(void *data, void *block, size_t old_size, size_t new_size) {
  (void)data;
  (void)old_size;
  return reallocate(block, new_size, new_size > 0 && fails(ENGINE));
}

/* Lua collects garbage and asks again, so it has to be refused twice. */
static void *for_lua(void *data, void *block, size_t old_size, size_t new_size) {
  static size_t refused;
  (void)data;
  if (new_size <= (block ? old_size : 0))
    return reallocate(block, new_size, false);
  bool again = refused == new_size;
  refused = !again && fails(LUA) ? new_size : 0;
  return reallocate(block, new_size, again || refused > 0);
}

static bool poll(void *data) {
  (void)data;
  return fails(POLL);
}

static int starve(lua_State *L) {
  static const char *const NAMES[] = {"engine", "lua", "poll", NULL};
  left[luaL_checkoption(L, 1, NULL, NAMES)] = luaL_checkinteger(L, 2);
  lua_pushboolean(L, struck);
  struck = false;
  return 1;
}

static int lend_host(lua_State *L) {
  mzl_set_outer_host(L, &(mzk_host){for_engine, poll, NULL});
  return 1;
}

int main(int count, char **arguments) {
  require(count == 2, "a Lua file is named");
  lua_State *L = mzl_new_state(for_lua, NULL);
  luaL_openlibs(L);
  mzk_lua_open(L);
  lua_pushnil(L);
  mzl_call(L, lend_host);
  lua_register(L, "starve", starve);
  if (luaL_dofile(L, arguments[1]))
    require(false, lua_tostring(L, -1));
  lua_close(L);
  return 0;
}
