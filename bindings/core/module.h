/* The ways into mazekit.core from C. */
#ifndef MZL_MODULE_H
#define MZL_MODULE_H

#include <mazekit/base.h>

#include "core/runtime/compat.h"

MZK_API int luaopen_mazekit_core(lua_State *L);
/* For C that Lua did not call: runs a bound function on the top value, and leaves its result. */
void mzl_call(lua_State *L, lua_CFunction function);

#endif
