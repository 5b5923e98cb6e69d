/* A Lagrangian bound on the steps still to go with so many powers left, which lets a wave drop
 * nearly all of its arrivals.
 *
 * Let walls be free to pass in any number, but at a toll: the Lagrange multiplier. No way within
 * the budget can then be shorter than the cheapest way, less the tolls that its powers would have
 * covered. That holds for any toll, and is tight for one at which the cheapest way spends about the
 * budget. */
#ifndef MZK_LAGRANGIAN_H
#define MZK_LAGRANGIAN_H

#include "wave.h"

typedef struct mzk_bound {
  const uint32_t *costs; /* by room, to the nearest goal; in the workspace's scratch */
  uint32_t toll;
  uint32_t least, most; /* the steps of the best path, if there is one, lie between */
} mzk_bound;

/* It takes several passes over the maze. */
mzk_status mzk_find_bound(const mzk_maze *maze, mzk_workspace *workspace,
                          const mzk_path_query *query, mzk_bound *bound);

/* Drops from the newest level the arrivals that cannot reach a goal by `deadline` steps. */
void mzk_prune(const mzk_bound *bound, uint32_t deadline, mzk_wave *wave);

#endif
