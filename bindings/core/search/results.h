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
} mzl_field;

typedef struct mzl_view {
  mzk_view *view;
} mzl_view;

/* Pushes nil and a message that says which search failed, and returns 2. */
int mzl_push_no_path(lua_State *L, const mzk_maze *maze, const mzk_path_query *query);

#endif
