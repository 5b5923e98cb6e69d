/* The limits on an untrusted script. What it may call is decided in mazekit.sandbox.
 *
 * One allocator serves Lua and the engine, and one deadline serves Lua's hook and the engine's
 * poll. Passing a limit is sticky: from then on every instruction raises, so no pcall helps. */
#include <mazekit/script.h>

#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "types.h"

enum { MIB = 1 << 20, DEFAULT_BYTES = 64 * MIB, DEFAULT_SECONDS = 5, HOOK_INTERVAL = 50 };

typedef struct sandbox {
  const mzk_script *script;
  mzk_script_result *result;
  size_t bytes, max_bytes;
  size_t refused; /* the size last refused, unless Lua collected garbage and then got it */
  double deadline;
  mzk_status verdict;
} sandbox;

static double now(void) {
  struct timespec time = {0};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void *reallocate(void *data, void *block, size_t old_size, size_t new_size) {
  sandbox *box = data;
  if (!block)
    old_size = 0; /* Lua passes a type there */
  if (new_size > old_size && new_size - old_size > box->max_bytes - box->bytes) {
    box->refused = new_size;
    return NULL;
  }
  void *moved = new_size > 0 ? realloc(block, new_size) : NULL;
  if (new_size == 0)
    free(block);
  if (moved || new_size == 0)
    box->bytes += new_size - old_size;
  if (moved && new_size == box->refused)
    box->refused = 0;
  return moved;
}

static bool has_passed_limit(void *data) {
  sandbox *box = data;
  if (box->verdict == MZK_OK && box->refused > 0)
    box->verdict = MZK_NO_MEMORY;
  if (box->verdict == MZK_OK && now() > box->deadline)
    box->verdict = MZK_INTERRUPTED;
  return box->verdict != MZK_OK;
}

static sandbox *sandbox_of(lua_State *L) {
  void *data;
  lua_getallocf(L, &data);
  return data;
}

static void watch(lua_State *L, lua_Debug *event) {
  (void)event;
  if (has_passed_limit(sandbox_of(L))) {
    lua_sethook(L, watch, LUA_MASKCOUNT, 1);
    lua_pushnil(L);
    lua_error(L);
  }
}

static int emit(lua_State *L) {
  const mzk_script *script = sandbox_of(L)->script;
  size_t length;
  const char *line = luaL_checklstring(L, 1, &length);
  if (script->print)
    script->print(script->data, line, length);
  return 0;
}

static int lend_host(lua_State *L) {
  mzl_set_outer_host(L, &(mzk_host){reallocate, has_passed_limit, sandbox_of(L)});
  return 1;
}

static void open_libraries(lua_State *L) {
  static const luaL_Reg LIBRARIES[] = {
      {LUA_GNAME, luaopen_base},          {LUA_LOADLIBNAME, luaopen_package},
      {LUA_COLIBNAME, luaopen_coroutine}, {LUA_TABLIBNAME, luaopen_table},
      {LUA_STRLIBNAME, luaopen_string},   {LUA_MATHLIBNAME, luaopen_math},
      {LUA_UTF8LIBNAME, luaopen_utf8},    {LUA_DBLIBNAME, luaopen_debug},
  };
  for (size_t i = 0; i < sizeof LIBRARIES / sizeof *LIBRARIES; i++)
    luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].func, true);
  mzk_lua_open(L);
  mzl_call(L, lend_host);
  lua_settop(L, 0);
}

static int run(lua_State *L) {
  sandbox *box = sandbox_of(L);
  const mzk_script *script = box->script;
  open_libraries(L);
  lua_getglobal(L, "require");
  lua_pushliteral(L, "mazekit.sandbox");
  lua_call(L, 1, 1);
  lua_pushlstring(L, script->text, script->length);
  lua_pushfstring(L, "=%s", script->name ? script->name : "script");
  lua_pushcfunction(L, emit);
  for (size_t i = 0; script->arguments && script->arguments[i]; i++) {
    luaL_checkstack(L, 1, "too many arguments");
    lua_pushstring(L, script->arguments[i]);
  }
  lua_sethook(L, watch, LUA_MASKCOUNT, HOOK_INTERVAL);
  lua_call(L, lua_gettop(L) - 1, 1);
  if (!has_passed_limit(box))
    box->result->maze = mzk_lua_take_maze(L, -1);
  return 0;
}

mzk_status mzk_run_sandboxed(const mzk_script *script, mzk_script_result *result) {
  double seconds = script->max_seconds > 0 ? script->max_seconds : DEFAULT_SECONDS;
  sandbox box = {
      .script = script,
      .result = result,
      .max_bytes = script->max_bytes ? script->max_bytes : DEFAULT_BYTES,
      .deadline = now() + seconds,
  };
  *result = (mzk_script_result){0};
  lua_State *L = lua_newstate(reallocate, &box);
  mzk_status status = MZK_NO_MEMORY;
  const char *error = "";
  if (L) {
    lua_pushcfunction(L, run);
    bool failed = lua_pcall(L, 0, 0, 0) != LUA_OK;
    if (failed && !has_passed_limit(&box))
      box.verdict = MZK_BAD_ARGUMENT;
    status = box.verdict;
    error = failed && lua_type(L, -1) == LUA_TSTRING
                ? lua_tostring(L, -1)
                : "the script raised an error that is not text";
  }
  char *message = result->message;
  size_t space = sizeof result->message;
  if (status == MZK_NO_MEMORY)
    (void)snprintf(message, space, "the script passed its memory limit of %.4g MiB",
                   (double)box.max_bytes / MIB);
  else if (status == MZK_INTERRUPTED)
    (void)snprintf(message, space, "the script passed its time limit of %g s", seconds);
  else if (status != MZK_OK)
    (void)snprintf(message, space, "%s", error);
  if (L)
    lua_close(L);
  return status;
}
