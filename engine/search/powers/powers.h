/* The searches with powers that are built on the wave. */
#ifndef MZK_POWERS_H
#define MZK_POWERS_H

#include "search/path.h"
#include "wave.h"

/* The search for a path with powers, to the rooms flagged MZK_GOAL. It leaves the steps + 1 rooms
 * at
 * `*rooms`, in the workspace. `rival` is as for mzk_backtrace. */
mzk_status mzk_wave_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, bool rival, mzk_route *route);

/* Writes the steps + 1 rooms that lead to `last`, an arrival in a finished wave's newest level, and
 * uses the log up. Of two ways back it takes the lower side. With `rival` it takes the other at the
 * first place that has two, and returns MZK_NO_PATH if none has. */
mzk_status mzk_backtrace(mzk_wave *wave, mzk_arrival last, bool rival, mzk_room *rooms);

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

enum { MZK_STENCIL_MAX_POWERS = UINT16_MAX - 1 };

/* False for a square maze so narrow that the stencil's margins would outweigh it. */
bool mzk_stencil_suits(const mzk_maze *maze);

/* Distances with powers in a square maze, under a wave's budget. `steps` must be all MZK_UNREACHED
 * beforehand. Where the front grows too thin for the stencil, it leaves the rest to the wave, which
 * it has then started at that level; otherwise that is empty. mzk_wave_finish must follow a
 * success. */
mzk_status mzk_run_stencil(mzk_wave *wave, mzk_room from, uint32_t *steps, size_t *reached);

#endif
