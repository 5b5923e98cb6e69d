/* Where the C APIs of Lua 5.4 and LuaJIT differ. The bindings use 5.4's names. */
#ifndef MZL_COMPAT_H
#define MZL_COMPAT_H

#include <lauxlib.h>
#include <lua.h>

#if LUA_VERSION_NUM == 501
#define lua_rawlen lua_objlen
#define lua_getuservalue lua_getfenv
#define lua_setuservalue lua_setfenv
#define lua_absindex(L, i) ((i) > 0 || (i) <= LUA_REGISTRYINDEX ? (i) : lua_gettop(L) + (i) + 1)
/* LuaJIT's hooks are shared by all threads, so any will do. */
#define mzl_push_hooked_thread(L) lua_pushthread(L)
#else
#define mzl_push_hooked_thread(L) lua_rawgeti(L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD)
#endif

#endif
