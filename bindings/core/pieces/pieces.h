/* What the files that bind pieces share. Rooms, kinds and handles are all plain numbers here: the
 * Lua library gives them their names. */
#ifndef MZL_PIECES_H
#define MZL_PIECES_H

#include "core/maze/maze.h"

/* The userdata of one search. The rules get it, and its methods act on the turn being asked. */
typedef struct mzl_turn {
  mzk_solver *solver;
  mzk_turn *turn; /* NULL unless a rule is running */
  const mzl_maze *judged;
  lua_State *L;       /* NULL unless the solver is running */
  mzk_status failure; /* how the last question ended */
} mzl_turn;

#endif
