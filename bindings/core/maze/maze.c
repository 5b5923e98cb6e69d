/* The maze type: its life and its fields. */
#include <string.h>

#include "core/parts.h"
#include "maze.h"

/* core.copy_maze(maze): all but the notes. */
static int core_copy_maze(lua_State *L) {
  lua_settop(L, 1);
  mzl_maze *copy = mzl_push_maze(L);
  mzl_check_status(L, mzk_maze_copy(mzl_self_maze(L), &copy->maze));
  copy->foreign = ((mzl_maze *)lua_touserdata(L, 1))->foreign;
  return 1;
}

/* core.assign_maze(maze, other): all but the notes. */
static int core_assign_maze(lua_State *L) {
  mzl_check_status(L, mzk_maze_assign(mzl_self_maze(L), mzl_check_maze(L, 2, "other")));
  return 0;
}

static int core_notes(lua_State *L) {
  mzl_check_maze(L, 1, "maze");
  lua_getuservalue(L, 1);
  return 1;
}

static int maze_gc(lua_State *L) {
  mzl_maze *self = mzl_test(L, 1, MZL_MAZE);
  if (self) {
    mzk_workspace_free(self->workspace);
    mzk_maze_free(self->map ? NULL : self->maze);
    mzk_walker_map_free(self->map);
    *self = (mzl_maze){0};
  }
  return 0;
}

static int maze_index(lua_State *L) {
  if (mzl_push_method(L))
    return 1;
  const mzk_maze *maze = mzl_self_maze(L);
  const mzk_grid *grid = mzk_maze_grid(maze);
  const char *key = mzl_key(L);
  if (strcmp(key, "rows") == 0) {
    mzl_push_integer(L, mzk_grid_rows(grid));
  } else if (strcmp(key, "cols") == 0 && mzk_shape_has_cols(mzk_grid_shape(grid))) {
    mzl_push_integer(L, mzk_grid_cols(grid));
  } else if (strcmp(key, "shape") == 0) {
    const char *name = mzk_shape_name(mzk_grid_shape(grid));
    mzl_push_note(L); /* what the library calls its polygons */
    if (lua_isnil(L, -1))
      lua_pushstring(L, name);
  } else if (strcmp(key, "floors") == 0) {
    mzl_push_integer(L, mzk_grid_floors(grid));
  } else if (strcmp(key, "wrap") == 0) {
    lua_pushstring(L, mzl_wrap_names[mzk_grid_wrap(grid)]);
  } else if (strcmp(key, "tiles") == 0) {
    lua_pushboolean(L, mzk_maze_has_tiles(maze));
  } else if (!mzl_push_end(L)) {
    mzl_push_note(L);
  }
  return 1;
}

/* core.shapes lists the names, and by name says whether a shape has columns. */
void mzl_open_shapes(lua_State *L) {
  lua_newtable(L);
  for (size_t i = 0; mzk_shape_at(i); i++) {
    lua_pushstring(L, mzk_shape_name(mzk_shape_at(i)));
    lua_rawseti(L, -2, (int)i + 1);
    lua_pushboolean(L, mzk_shape_has_cols(mzk_shape_at(i)));
    lua_setfield(L, -2, mzk_shape_name(mzk_shape_at(i)));
  }
  lua_setfield(L, -3, "shapes");
}

const luaL_Reg mzl_maze_bindings[] = {
    {"copy_maze", core_copy_maze},
    {"assign_maze", core_assign_maze},
    {"notes", core_notes},
    {"maze:__index", maze_index},
    {"maze:__newindex", mzl_assign_end},
    {"maze:__gc", maze_gc},
    {NULL, NULL},
};
