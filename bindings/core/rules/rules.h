/* What the files that bind rules share. */
#ifndef MZL_RULES_H
#define MZL_RULES_H

#include "core/maze/maze.h"

/* A referee and its three views share one user value: a table of these. */
enum { MZL_MOVE = 1, MZL_WINS, MZL_STEP_VIEW, MZL_FROM_VIEW, MZL_TO_VIEW, MZL_OWNER, MZL_JUDGED };

typedef struct mzl_referee {
  mzk_referee *referee;
  lua_State *L; /* NULL between searches */
  const mzl_maze *judged;
  mzk_question *question; /* NULL unless a rule is running */
  int open;               /* what the rule has set step.open to; -1 if it has not */
  double max_megabytes;
  bool failed; /* the last question raised an error; and what it was about */
  mzk_position failed_at;
  const char *failed_side;
} mzl_referee;

/* During a search the stack holds, after the arguments: mzl_ask_protected, that table, the last
 * question's result or error, and a message handler. */
enum { MZL_ASK = 8, MZL_SHARED, MZL_OUTCOME, MZL_HANDLER };

/* Asks one question. Takes it and the shared table, and returns what holds the new state's bytes.
 */
int mzl_ask_protected(lua_State *L);

/* Pushes a step, for MZK_BETWEEN, or a room. Each shows whatever the referee is asking about. */
void mzl_push_view(lua_State *L, mzl_referee *referee, mzk_step_part place);

/* Pushes a walker as a flat table. */
void mzl_push_walker(lua_State *L, const void *state, size_t size, const char *going);
/* Reads such a table. Pushes one value, which holds the walker's bytes. */
mzk_walker mzl_check_walker(lua_State *L, int index, const mzk_grid *grid);
/* Pushes it as text, such as "{ keys = 2 }". */
const char *mzl_push_walker_text(lua_State *L, mzk_walker walker);

#endif
