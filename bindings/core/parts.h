/* What each file of the core adds to the module. */
#ifndef MZL_PARTS_H
#define MZL_PARTS_H

#include "core/runtime/compat.h"

/* Each adds to the module table, which lies under the runtime on the stack. */
void mzl_open_maze(lua_State *L);
void mzl_open_planes(lua_State *L);
void mzl_open_segments(lua_State *L);
void mzl_open_options(lua_State *L);
void mzl_open_path(lua_State *L);
void mzl_open_field(lua_State *L);
void mzl_open_sight(lua_State *L);
void mzl_open_index(lua_State *L);
void mzl_open_rng(lua_State *L);
void mzl_open_carver(lua_State *L);
void mzl_open_board(lua_State *L);
void mzl_open_bytes(lua_State *L);
void mzl_open_patterns(lua_State *L);
void mzl_open_snapshot(lua_State *L);
void mzl_open_referee(lua_State *L);
void mzl_open_views(lua_State *L);
void mzl_open_errors(lua_State *L);
void mzl_open_system(lua_State *L);

/* Lists of the module's functions, and of a maze's methods. */
extern const luaL_Reg mzl_line_functions[];
extern const luaL_Reg mzl_rule_search_functions[];
extern const luaL_Reg mzl_svg_functions[];
extern const luaL_Reg mzl_analysis_functions[];
extern const luaL_Reg mzl_end_functions[];
extern const luaL_Reg mzl_link_functions[];
extern const luaL_Reg mzl_link_methods[];
extern const luaL_Reg mzl_mark_functions[];
extern const luaL_Reg mzl_mark_methods[];
extern const luaL_Reg mzl_new_maze_functions[];
extern const luaL_Reg mzl_page_functions[];
extern const luaL_Reg mzl_page_methods[];
extern const luaL_Reg mzl_wall_methods[];
extern const luaL_Reg mzl_search_methods[];
extern const luaL_Reg mzl_distance_methods[];
extern const luaL_Reg mzl_sight_methods[];
extern const luaL_Reg mzl_terrain_functions[];
extern const luaL_Reg mzl_terrain_methods[];
extern const luaL_Reg mzl_index_methods[];
extern const luaL_Reg mzl_analysis_methods[];

#endif
