/* What the bindings keep for each Lua state, and the userdata that they make.
 *
 * Every bound function has the runtime as its first upvalue. Every userdata starts with a pointer
 * to its engine object, which is NULL before the object is made and after it is finalized. Any Lua
 * call that allocates may run finalizers, so a function makes its result first and only then takes
 * pointers out of its arguments. */
#ifndef MZL_RUNTIME_H
#define MZL_RUNTIME_H

#include <mazekit/mazekit.h>

#include "compat.h"

typedef enum mzl_type {
  MZL_PATH,
  MZL_VIEW,
  MZL_INDEX,
  MZL_CARVER,
  MZL_BOARD,
  MZL_SNAPSHOT,
  MZL_SEGMENTS, /* up to here, the runtime frees the engine object */
  MZL_MAZE,
  MZL_FIELD,
  MZL_REFEREE,
  MZL_RNG,
  MZL_STEP,
  MZL_ROOM,
  MZL_TURN,
  MZL_TYPE_COUNT
} mzl_type;

/* Pushes a new runtime. The functions that define things expect it on top of the module table. */
void mzl_push_runtime(lua_State *L);
/* Makes each type's metatable and table of methods. The module holds both, for the library to add
 * to. */
void mzl_define_types(lua_State *L);
/* A name such as "path:at" is a method, "path:__index" a metamethod, and any other a function of
 * the module. A metamethod gets the methods as its second upvalue. */
void mzl_define(lua_State *L, const luaL_Reg *list);

const mzk_host *mzl_host(lua_State *L);
/* For memory that is large and used once, where page faults would cost as much as the work. */
mzk_host mzl_host_with_large_pages(lua_State *L);
/* What the engine holds for this state. */
size_t mzl_engine_bytes(lua_State *L);
void mzl_forget_bytes(lua_State *L, size_t bytes);
/* Passes allocations, which must come from malloc, and polls on to another host. */
void mzl_set_outer_host(lua_State *L, const mzk_host *outer);

/* Pushes a zeroed userdata, after letting the collector catch up with the engine's memory. */
void *mzl_new(lua_State *L, mzl_type type, size_t size);
/* Has the userdata on top keep the value at `index` from being collected. */
void mzl_keep_alive(lua_State *L, int index);
/* The userdata if it has this type, finalized or not; else NULL. */
void *mzl_test(lua_State *L, int index, mzl_type type);
/* The userdata, if it has this type and its engine object; else an error. */
void *mzl_check(lua_State *L, int index, mzl_type type, const char *name);

/* Pushes a closure whose upvalues are the runtime, argument 1, `first` and 0. Returns 1. */
int mzl_push_iterator(lua_State *L, lua_CFunction next, uint32_t first);

/* For __index: pushes the method named by argument 2, if there is one. */
bool mzl_push_method(lua_State *L);

/* For __index: pushes what the Lua library has noted under argument 2. A table is copied, so that
 * it is as read-only as the other fields. */
void mzl_push_note(lua_State *L);

/* Why work was last stopped from outside: MZK_NO_MEMORY, MZK_INTERRUPTED, or MZK_OK. It tells such
 * an error from a caller's mistake, whatever their words. */
mzk_status *mzl_halt_cause(lua_State *L);

/* Pushes a message handler that notes whether an error is Ctrl-C. */
void mzl_push_error_handler(lua_State *L);

/* Where the registry holds the module's table. */
#define MZL_MODULE_KEY "mazekit.core"

/* Raises an error for any status but MZK_OK. */
void mzl_check_status(lua_State *L, mzk_status status);
/* Raises an error if the host wants to stop. */
void mzl_poll(lua_State *L);
/* For the bindings' own long loops: polls now and then. */
static inline void mzl_check_interrupt(lua_State *L, size_t progress) {
  if (progress % 65536 == 65535)
    mzl_poll(L);
}

#endif
