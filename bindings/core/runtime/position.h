/* Rooms and sides, between the engine's ids and Lua's rows, columns and names. */
#ifndef MZL_POSITION_H
#define MZL_POSITION_H

#include "check.h"

/* What to call a row and a column in an error. */
typedef struct mzl_names {
  const char *row, *col;
} mzl_names;

#define MZL_ROW_COL ((mzl_names){"row", "col"})

/* Each reads a row at `index` and a column after it. The second refuses a room cut away. */
mzk_room mzl_check_position(lua_State *L, int index, const mzk_grid *grid, mzl_names names);
mzk_room mzl_check_room(lua_State *L, int index, const mzk_maze *maze, mzl_names names);

int mzl_check_side(lua_State *L, int index, const mzk_grid *grid, mzk_room room);

/* Pushes row and column, and returns 2. */
int mzl_push_position(lua_State *L, const mzk_grid *grid, mzk_room room);
/* Pushes { row =, col = }. */
void mzl_push_position_table(lua_State *L, mzk_position at);
/* Sets row, col and side, which may be NULL, in the table on top. */
void mzl_set_position(lua_State *L, mzk_position at, const char *side);
/* Pushes { row =, col =, side = }. */
void mzl_push_wall_table(lua_State *L, const mzk_grid *grid, mzk_wall wall);

#endif
