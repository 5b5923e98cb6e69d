/* Reading the options of a search, by the list in option_list.h. */
#ifndef MZL_OPTIONS_H
#define MZL_OPTIONS_H

#include "core/maze/maze.h"

/* The searches that take the same options are of one kind. */
typedef enum mzl_search_kind {
  MZL_PATHS = 1 << 0,
  MZL_FIELDS = 1 << 1,
  MZL_FLEE = 1 << 2,
  MZL_INDEXES = 1 << 3,
  MZL_BUDGETS = 1 << 4,
  MZL_BEST_BREAK = 1 << 5,
  MZL_EXPLORE = 1 << 6,
  MZL_TRAVELS = MZL_PATHS | MZL_FIELDS | MZL_FLEE | MZL_BEST_BREAK
} mzl_search_kind;

typedef struct mzl_option {
  int slot;      /* where its value lies on the stack; 0 if it is left out or turned off */
  double number; /* 0 unless it is one */
} mzl_option;

typedef struct mzl_options {
#define OPTION(name, ...) mzl_option name;
#include "option_list.h"
#undef OPTION
  mzk_travel travel; /* the diagonals and `avoid`, as the engine takes them */
  mzk_room few_avoided[MZL_FEW_ROOMS];
} mzl_options;

/* Checks the options at `index`, each alone and in pairs, for the maze at index 1. It leaves their
 * values on the stack, where they must stay during the search. */
void mzl_read_options(lua_State *L, int index, mzl_search_kind kind, mzl_options *options);

/* Adds to the rooms to avoid all that lie outside `within`, and makes them a large body's
 * positions. */
void mzl_widen_avoided(lua_State *L, mzl_options *options);

/* Reads a cost for each source, into `few` if MZL_FEW_ROOMS is enough, or else into a userdata. */
const uint32_t *mzl_check_start_costs(lua_State *L, int index, size_t count, uint32_t *few);

#endif
