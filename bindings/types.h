/* The userdata that the binding files share, and each file's entry point. */
#ifndef MZL_TYPES_H
#define MZL_TYPES_H

#include "position.h"
#include "runtime.h"

/* Its user value is a table of notes: what the Lua library knows about it, such as its seed. */
typedef struct mzl_maze {
  mzk_maze *maze;
  mzk_workspace *workspace; /* made when first needed */
  bool foreign;             /* made by a C game, with a host of its own */
} mzl_maze;

typedef struct mzl_path {
  mzk_path *path;
  bool has_cache; /* its user value is a table of what has been worked out for Lua */
} mzl_path;

typedef struct mzl_field {
  mzk_field *field;
} mzl_field;

typedef struct mzl_view {
  mzk_view *view;
} mzl_view;

typedef struct mzl_rng {
  mzk_rng *rng; /* points at `state` */
  mzk_rng state;
} mzl_rng;

static inline mzk_maze *mzl_check_maze(lua_State *L, int index, const char *name) {
  return ((mzl_maze *)mzl_check(L, index, MZL_MAZE, name))->maze;
}

static inline mzk_maze *mzl_self_maze(lua_State *L) { return mzl_check_maze(L, 1, "self"); }

/* Pushes a maze's userdata, with no maze in it yet. */
mzl_maze *mzl_push_maze(lua_State *L);

/* By mzk_wrap; the first is NULL. */
extern const char *const mzl_wrap_names[];

/* For __index: pushes the start, the goals or the entrances, if argument 2 names one of them. */
bool mzl_push_end(lua_State *L);
/* The __newindex that assigns them. */
int mzl_assign_end(lua_State *L);

/* Pushes a mark's value, or true if it has none. */
void mzl_push_value(lua_State *L, const mzk_value *value);

/* Reads a list of positions in the maze at index 1, into `space` if they fit, or else into a
 * userdata that it leaves on the stack. */
mzk_room *mzl_check_rooms(lua_State *L, int index, const char *name, mzk_room *space,
                          size_t capacity, size_t *count);

/* Likewise for a list of walls, or nil. */
const mzk_wall *mzl_check_entrances(lua_State *L, int index, bool on_border, size_t *count);

/* Lists of rooms this short are read with no allocation. */
enum { MZL_FEW_ROOMS = 64 };

typedef struct mzl_travel {
  mzk_travel travel;
  mzk_room few[MZL_FEW_ROOMS];
} mzl_travel;

#define MZL_DIAGONAL_OPTIONS "diagonal", "cut_corners", "diagonal_cost"
#define MZL_TRAVEL_OPTIONS MZL_DIAGONAL_OPTIONS, "avoid"

/* As mzl_push_options, for so many that the stack must grow. */
void mzl_push_many_options(lua_State *L, int index, const char *const *known);

/* Each reads those options, which have been put from `first` on, for the maze at
 * index 1. The second may leave more on the stack, which must stay there during the search. */
mzk_travel mzl_check_diagonals(lua_State *L, int first);
void mzl_check_travel(lua_State *L, int first, mzl_travel *read);

enum { MZL_COSTS = 1, MZL_ONE_WAYS = 2 };

/* Raises an error if the maze at index 1 has any of those, which a function cannot heed. */
void mzl_refuse_terrain(lua_State *L, const char *function, unsigned kinds);

MZK_API int luaopen_mazekit_core(lua_State *L);
/* For C that Lua did not call: runs a bound function on the top value, and leaves its result. */
void mzl_call(lua_State *L, lua_CFunction function);

/* Pushes a message handler that notes whether an error is Ctrl-C; see mzl_halt_cause. */
void mzl_push_error_handler(lua_State *L);

/* Calls a function that the Lua library has put in the module, on the first `count` arguments.
 * Returns how many results there are. */
int mzl_hand_to_library(lua_State *L, const char *name, int count);

/* Pushes nil and a message that says which search failed, and returns 2. */
int mzl_push_no_path(lua_State *L, const mzk_maze *maze, const mzk_path_query *query);

/* The workspace of the maze at index 1. */
mzk_workspace *mzl_self_workspace(lua_State *L);

/* Each adds to the module table, which lies under the runtime on the stack. */
void mzl_open_maze(lua_State *L);
void mzl_open_planes(lua_State *L);
void mzl_open_lines(lua_State *L);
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

/* The parts of the maze type, by subject. */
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
