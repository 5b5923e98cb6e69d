/* Where the C APIs of Lua 5.4, Lua 5.5 and LuaJIT differ. The bindings use 5.4's names. */
#ifndef MZL_COMPAT_H
#define MZL_COMPAT_H

#include <lauxlib.h>
#include <lua.h>

#if LUA_VERSION_NUM == 501
#define lua_rawlen lua_objlen
#define lua_isinteger(L, index) false
#define lua_getuservalue lua_getfenv
#define lua_setuservalue lua_setfenv
#define lua_absindex(L, i) ((i) > 0 || (i) <= LUA_REGISTRYINDEX ? (i) : lua_gettop(L) + (i) + 1)
/* A 32-bit LuaJIT's lua_Integer ends at 2^31, but its numbers do not. */
#define mzl_push_integer(L, value) lua_pushnumber(L, (lua_Number)(value))
/* LuaJIT's hooks are shared by all threads, so any will do. */
#define mzl_push_hooked_thread(L) lua_pushthread(L)
#define mzl_push_preload_table(L) luaL_findtable(L, LUA_REGISTRYINDEX, "_PRELOAD", 0)
#else
#define mzl_push_integer(L, value) lua_pushinteger(L, (lua_Integer)(value))
#define mzl_push_hooked_thread(L) lua_rawgeti(L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD)
#define mzl_push_preload_table(L) luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE)
#endif

#if LUA_VERSION_NUM >= 505
#define mzl_new_state(allocator, data) lua_newstate(allocator, data, luaL_makeseed(NULL))
#define mzl_step_collector(L, bytes) lua_gc(L, LUA_GCSTEP, (size_t)(bytes))
#else
#define mzl_new_state(allocator, data) lua_newstate(allocator, data)
#define mzl_step_collector(L, bytes) lua_gc(L, LUA_GCSTEP, (int)((bytes) / 1024))
#endif

#endif
