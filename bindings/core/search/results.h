/* The userdata that searches return. */
#ifndef MZL_RESULTS_H
#define MZL_RESULTS_H

#include "core/maze/maze.h"

typedef struct mzl_path {
  mzk_path *path;
  bool has_cache; /* its user value is a table of what has been worked out for Lua */
} mzl_path;

typedef struct mzl_field {
  mzk_field *field;
  mzk_live_field *live; /* owns the field; NULL for a snapshot */
  const mzl_maze *owner;
} mzl_field;

/* Pushes a live field of the maze at index 1, which it puts in the query. Returns 1. */
int mzl_push_live_field(lua_State *L, mzk_live_query *query);
void mzl_update_live_field(lua_State *L, const mzl_field *self);

/* The field at an index, up to date. */
static inline mzk_field *mzl_check_field(lua_State *L, int index) {
  const mzl_field *self = mzl_check(L, index, MZL_FIELD, "self");
  if (self->live)
    mzl_update_live_field(L, self);
  return self->field;
}

typedef struct mzl_view {
  mzk_view *view;
} mzl_view;

/* Pushes nil and a message that says which search failed, and returns 2. */
int mzl_push_no_path(lua_State *L, const mzk_maze *maze, const mzk_path_query *query);

#endif
