#include "runtime.h"

#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "os/os.h"

enum { KIB = 1024, STEP_BYTES = 256 * KIB, LEAST_HEADROOM = 4096 * KIB };

static const char *const TYPE_NAMES[MZL_TYPE_COUNT] = {
    "path", "view",  "index",   "carver", "board", "snapshot", "segments",
    "maze", "field", "referee", "rng",    "step",  "room",     "turn"};

typedef struct runtime {
  mzk_host host, outer;
  lua_State *hooked_thread;
  size_t bytes;      /* held by the engine, where the collector cannot see them */
  size_t unreported; /* allocated since the collector last took a step */
  size_t collect_at;
  mzk_status halt_cause;
  struct {
    const void *address; /* comparing this is faster than luaL_checkudata's look-up by name */
    int reference;
  } metatables[MZL_TYPE_COUNT];
} runtime;

static runtime *runtime_of(lua_State *L) { return lua_touserdata(L, lua_upvalueindex(1)); }

static void *count(runtime *rt, void *moved, size_t old_size, size_t new_size) {
  if (moved || new_size == 0)
    rt->bytes += new_size - old_size;
  if (moved)
    rt->unreported += new_size - old_size;
  return moved;
}

static void *reallocate_counted(void *data, void *block, size_t old_size, size_t new_size) {
  runtime *rt = data;
  void *moved = (rt->outer.reallocate ? rt->outer.reallocate
                                      : mzl_reallocate)(rt->outer.data, block, old_size, new_size);
  return count(rt, moved, old_size, new_size);
}

static void *reallocate_on_large_pages(void *data, void *block, size_t old_size, size_t new_size) {
  return count(data, mzl_reallocate_on_large_pages(block, old_size, new_size), old_size, new_size);
}

/* On Ctrl-C the interpreter hooks every call, return and instruction, to stop at the next one. */
static bool interrupt_is_pending(void *data) {
  const runtime *rt = data;
  if (rt->outer.poll)
    return rt->outer.poll(rt->outer.data);
  lua_State *L = rt->hooked_thread;
  const int events = LUA_MASKCALL | LUA_MASKRET | LUA_MASKCOUNT;
  return (lua_gethookmask(L) & events) == events && lua_gethookcount(L) == 1;
}

/* Steps alone never free old objects in generational mode, hence the full collections. */
static void pace_collector(lua_State *L, runtime *rt) {
  if (rt->unreported < STEP_BYTES || lua_gc(L, LUA_GCISRUNNING, 0) != 1)
    return;
  size_t step = rt->unreported < INT32_MAX ? rt->unreported : INT32_MAX;
  rt->unreported = 0;
  if (rt->bytes < rt->collect_at) {
    mzl_step_collector(L, step);
    return;
  }
  lua_gc(L, LUA_GCCOLLECT, 0);
  /* A full collection costs as much as Lua's heap is large, so a large heap earns a longer wait. */
  rt->collect_at = 2 * rt->bytes + LEAST_HEADROOM + (size_t)lua_gc(L, LUA_GCCOUNT, 0) * KIB;
}

void mzl_push_runtime(lua_State *L) {
  runtime *rt = lua_newuserdata(L, sizeof *rt);
  *rt = (runtime){
      .host = {reallocate_counted, interrupt_is_pending, rt},
      .collect_at = LEAST_HEADROOM,
  };
  mzl_push_hooked_thread(L);
  rt->hooked_thread = lua_tothread(L, -1);
  luaL_ref(L, LUA_REGISTRYINDEX);
}

/* The __gc of a type that has none of its own. Its second upvalue is the type. */
static int free_object(lua_State *L) {
  mzl_type type = (mzl_type)lua_tointeger(L, lua_upvalueindex(2));
  void **userdata = mzl_test(L, 1, type);
  if (!userdata)
    return 0;
  // clang-format off
  switch (type) {
  case MZL_PATH: mzk_path_free(*userdata); break;
  case MZL_VIEW: mzk_view_free(*userdata); break;
  case MZL_INDEX: mzk_index_free(*userdata); break;
  case MZL_CARVER: mzk_carver_free(*userdata); break;
  case MZL_BOARD: mzk_board_free(*userdata); break;
  case MZL_SNAPSHOT: mzk_snapshot_free(*userdata); break;
  default: mzk_segments_free(*userdata);
  }
  // clang-format on
  *userdata = NULL;
  return 0;
}

/* Pops a value into module[group][name]. */
static void publish(lua_State *L, int module, const char *group, const char *name) {
  lua_getfield(L, module, group);
  lua_insert(L, -2);
  lua_setfield(L, -2, name);
  lua_pop(L, 1);
}

void mzl_define_types(lua_State *L) {
  int top = lua_gettop(L);
  int methods = top + 1;
  int metatable = top + 2;
  runtime *rt = lua_touserdata(L, top);
  for (int type = 0; type < MZL_TYPE_COUNT; type++) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushfstring(L, "mazekit %s", TYPE_NAMES[type]);
    lua_setfield(L, metatable, "__name");
    lua_pushvalue(L, methods);
    lua_setfield(L, metatable, "__index");
    if (type <= MZL_SEGMENTS) {
      lua_pushvalue(L, top);
      mzl_push_integer(L, type);
      lua_pushcclosure(L, free_object, 2);
      lua_setfield(L, metatable, "__gc");
    }
    rt->metatables[type].address = lua_topointer(L, metatable);
    lua_pushvalue(L, metatable);
    rt->metatables[type].reference = luaL_ref(L, LUA_REGISTRYINDEX);
    publish(L, top - 1, "metatables", TYPE_NAMES[type]);
    publish(L, top - 1, "methods", TYPE_NAMES[type]);
  }
}

/* Pushes module[group][type], for a name that begins with the type and a colon. */
static void push_table_of_type(lua_State *L, int module, const char *group, const char *name) {
  lua_getfield(L, module, group);
  lua_pushlstring(L, name, strcspn(name, ":"));
  lua_rawget(L, -2);
  lua_remove(L, -2);
}

void mzl_define(lua_State *L, const luaL_Reg *list) {
  int top = lua_gettop(L);
  for (; list->name; list++, lua_settop(L, top)) {
    const char *colon = strchr(list->name, ':');
    bool is_metamethod = colon && colon[1] == '_';
    if (colon)
      push_table_of_type(L, top - 1, is_metamethod ? "metatables" : "methods", list->name);
    else
      lua_pushvalue(L, top - 1);
    lua_pushvalue(L, top);
    if (is_metamethod)
      push_table_of_type(L, top - 1, "methods", list->name);
    lua_pushcclosure(L, list->func, 1 + is_metamethod);
    lua_setfield(L, -2, colon ? colon + 1 : list->name);
  }
}

const mzk_host *mzl_host(lua_State *L) { return &runtime_of(L)->host; }

mzk_host mzl_host_with_large_pages(lua_State *L) {
  runtime *rt = runtime_of(L);
  return rt->outer.reallocate ? rt->host
                              : (mzk_host){reallocate_on_large_pages, interrupt_is_pending, rt};
}

size_t mzl_engine_bytes(lua_State *L) { return runtime_of(L)->bytes; }

void mzl_forget_bytes(lua_State *L, size_t bytes) { runtime_of(L)->bytes -= bytes; }
void mzl_set_outer_host(lua_State *L, const mzk_host *outer) { runtime_of(L)->outer = *outer; }

void *mzl_new(lua_State *L, mzl_type type, size_t size) {
  runtime *rt = runtime_of(L);
  pace_collector(L, rt);
  void *userdata = memset(lua_newuserdata(L, size), 0, size);
  lua_rawgeti(L, LUA_REGISTRYINDEX, rt->metatables[type].reference);
  lua_setmetatable(L, -2);
  return userdata;
}

void mzl_keep_alive(lua_State *L, int index) {
  lua_createtable(L, 1, 0); /* LuaJIT's user values must be tables */
  lua_pushvalue(L, index);
  lua_rawseti(L, -2, 1);
  lua_setuservalue(L, -2);
}

void *mzl_test(lua_State *L, int index, mzl_type type) {
  void *userdata = lua_touserdata(L, index);
  if (!userdata || !lua_getmetatable(L, index))
    return NULL;
  bool matches = lua_topointer(L, -1) == runtime_of(L)->metatables[type].address;
  lua_pop(L, 1);
  return matches ? userdata : NULL;
}

void *mzl_check(lua_State *L, int index, mzl_type type, const char *name) {
  void **userdata = mzl_test(L, index, type);
  if (userdata && *userdata)
    return userdata;
  const char *class = TYPE_NAMES[type];
  if (userdata)
    mzl_error(L, "bad %s: this %s has been finalized", name, class);
  bool is_self = strcmp(name, "self") == 0;
  mzl_bad_value(L, index, name, is_self ? "a %s (call methods with a colon)" : "a %s", class);
}

int mzl_push_iterator(lua_State *L, lua_CFunction next, uint32_t first) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushvalue(L, 1);
  mzl_push_integer(L, first);
  mzl_push_integer(L, 0);
  lua_pushcclosure(L, next, 4);
  return 1;
}

bool mzl_push_method(lua_State *L) {
  lua_settop(L, 2);
  lua_pushvalue(L, 2);
  lua_rawget(L, lua_upvalueindex(2));
  return !lua_isnil(L, -1);
}

/* Replaces the value on top with a copy. The library's notes are a few tables deep at most. */
static void copy_top(lua_State *L) { // NOLINT(misc-no-recursion)
  if (!lua_istable(L, -1))
    return;
  luaL_checkstack(L, 4, NULL);
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, -3);) {
    copy_top(L);
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, -4);
  }
  lua_replace(L, -2);
}

void mzl_push_note(lua_State *L) {
  lua_getuservalue(L, 1);
  lua_getfield(L, -1, mzl_key(L));
  copy_top(L);
}

mzk_status *mzl_halt_cause(lua_State *L) { return &runtime_of(L)->halt_cause; }

void mzl_check_status(lua_State *L, mzk_status status) {
  if (status == MZK_INTERRUPTED || status == MZK_NO_MEMORY)
    runtime_of(L)->halt_cause = status;
  /* Left waiting, the hook would raise a second error as soon as ours had been caught. */
  if (status == MZK_INTERRUPTED)
    mzl_heed_hook(L);
  if (status != MZK_OK)
    mzl_error(L, "%s", mzk_status_text(status));
}

void mzl_poll(lua_State *L) {
  if (interrupt_is_pending(runtime_of(L)))
    mzl_check_status(L, MZK_INTERRUPTED);
}
