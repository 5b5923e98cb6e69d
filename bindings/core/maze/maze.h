/* A maze's userdata, and reading its rooms and values from Lua. */
#ifndef MZL_MAZE_H
#define MZL_MAZE_H

#include "core/runtime/position.h"
#include "core/runtime/runtime.h"

/* Its user value is a table of notes: what the Lua library knows about it, such as its seed. */
typedef struct mzl_maze {
  mzk_maze *maze;
  mzk_workspace *workspace; /* made when first needed */
  bool foreign;             /* made by a C game, with a host of its own */
  /* A walker's map owns `maze`, and its user value keeps the source alive. Otherwise these are 0.
   */
  mzk_walker_map *map;
  const struct mzl_maze *source;
  int32_t body_size;
} mzl_maze;

static inline mzk_maze *mzl_check_maze(lua_State *L, int index, const char *name) {
  return ((mzl_maze *)mzl_check(L, index, MZL_MAZE, name))->maze;
}

static inline mzk_maze *mzl_self_maze(lua_State *L) { return mzl_check_maze(L, 1, "self"); }

/* Pushes a maze's userdata, with no maze in it yet. */
static inline mzl_maze *mzl_push_maze(lua_State *L) {
  mzl_maze *made = mzl_new(L, MZL_MAZE, sizeof *made);
  lua_newtable(L);
  lua_setuservalue(L, -2);
  return made;
}

/* The workspace of the maze at index 1. */
static inline mzk_workspace *mzl_self_workspace(lua_State *L) {
  mzl_maze *self = mzl_check(L, 1, MZL_MAZE, "self");
  if (!self->workspace)
    mzl_check_status(L, mzk_workspace_new(mzl_host(L), &self->workspace));
  return self->workspace;
}

/* For a result that outlasts a call: checks that its maze is alive, and brings a map up to date. */
void mzl_update_map(lua_State *L, const mzl_maze *self);

/* By mzk_wrap; the first is NULL. */
extern const char *const mzl_wrap_names[];

/* For __index: pushes the start, the goals or the entrances, if argument 2 names one of them. */
bool mzl_push_end(lua_State *L);
/* The __newindex that assigns them. */
int mzl_assign_end(lua_State *L);

/* Its text is the stack's own. */
mzk_value mzl_check_value(lua_State *L, int index);
/* Pushes a mark's value, or true if it has none. */
void mzl_push_value(lua_State *L, const mzk_value *value);

/* Reads a list of positions in the maze at index 1, into `space` if they fit, or else into a
 * userdata that it leaves on the stack. */
mzk_room *mzl_check_rooms(lua_State *L, int index, const char *name, mzk_room *space,
                          size_t capacity, size_t *count);

/* Likewise for a list of walls, or nil. */
const mzk_wall *mzl_check_entrances(lua_State *L, int index, bool on_border, size_t *count);

/* Pushes rooms of the maze at index 1 as a list of positions, above a value of its own. */
void mzl_push_rooms(lua_State *L, const mzk_room *rooms, size_t count);

/* Lists of rooms this short are read with no allocation. */
enum { MZL_FEW_ROOMS = 64 };

enum { MZL_COSTS = 1, MZL_ONE_WAYS = 2 };

/* Raises an error if the maze at index 1 has any of those, which a function cannot heed. */
void mzl_refuse_terrain(lua_State *L, const char *function, unsigned kinds);

#endif
