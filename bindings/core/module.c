/* mazekit.core: the engine as a Lua module. Scripts use it through the mazekit library. */
#include "module.h"

#include "core/runtime/check.h"
#include "core/runtime/runtime.h"
#include "os/os.h"
#include "parts.h"

static const char RUNTIME_KEY[] = "mazekit.runtime";

/* The library checks and words its arguments with the bindings' own functions. */
static int core_check_integer(lua_State *L) {
  const char *name = mzl_check_string(L, 2, "name", NULL);
  int64_t low = mzl_check_integer(L, 3, "low", -MZL_MAX_INTEGER, MZL_MAX_INTEGER);
  int64_t high = mzl_check_integer(L, 4, "high", -MZL_MAX_INTEGER, MZL_MAX_INTEGER);
  mzl_push_integer(L, mzl_check_integer(L, 1, name, low, high));
  return 1;
}

static int core_check_count(lua_State *L) {
  mzl_push_integer(L, mzl_check_count(L, 1, mzl_check_string(L, 2, "name", NULL)));
  return 1;
}

static int core_describe(lua_State *L) {
  mzl_push_description(L, 1);
  return 1;
}

/* core.bad_name(name, what, known): raises the error for a key that is not among the known ones. */
static int core_bad_name(lua_State *L) {
  mzl_check_table(L, 3, "known");
  lua_settop(L, 3);
  mzl_bad_name(L, 1, mzl_check_string(L, 2, "what", NULL));
}

static int core_engine_bytes(lua_State *L) {
  mzl_push_integer(L, mzl_engine_bytes(L));
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"engine_bytes", core_engine_bytes}, {"check_integer", core_check_integer},
    {"check_count", core_check_count},   {"describe", core_describe},
    {"bad_name", core_bad_name},         {NULL, NULL},
};

#define LIST_OF(name) mzl_##name##_bindings,
static const luaL_Reg *const LISTS[] = {FUNCTIONS, MZL_PARTS(LIST_OF) NULL};

static void push_module(lua_State *L) {
  lua_newtable(L);
  lua_newtable(L);
  lua_setfield(L, -2, "methods");
  lua_newtable(L);
  lua_setfield(L, -2, "metatables");
  lua_pushstring(L, MZK_VERSION);
  lua_setfield(L, -2, "version");
  lua_pushliteral(L, MZL_FOLDER_SEPARATORS);
  lua_setfield(L, -2, "folder_separators");
  mzl_set_integer(L, "max_rooms", MZK_MAX_ROOMS);
  mzl_set_integer(L, "max_integer", MZL_MAX_INTEGER);
  mzl_set_integer(L, "max_rules", MZK_MAX_RULES);

  mzl_push_runtime(L);
  mzl_define_types(L);
  for (size_t i = 0; LISTS[i]; i++)
    mzl_define(L, LISTS[i]);
  mzl_open_errors(L);
  mzl_open_options(L);
  mzl_open_patterns(L);
  mzl_open_shapes(L);
  lua_setfield(L, LUA_REGISTRYINDEX, RUNTIME_KEY);
}

/* A state gets one module however often it is required, so that its objects stay compatible. */
int luaopen_mazekit_core(lua_State *L) {
  lua_getfield(L, LUA_REGISTRYINDEX, MZL_MODULE_KEY);
  if (lua_isnil(L, -1)) {
    push_module(L);
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, MZL_MODULE_KEY);
  }
  return 1;
}

void mzl_call(lua_State *L, lua_CFunction function) {
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  int argument = lua_gettop(L);
  luaopen_mazekit_core(L);
  lua_settop(L, argument);
  lua_getfield(L, LUA_REGISTRYINDEX, RUNTIME_KEY);
  lua_pushcclosure(L, function, 1);
  lua_insert(L, argument);
  lua_call(L, 1, 1);
}
