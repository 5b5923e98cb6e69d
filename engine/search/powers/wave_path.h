#ifndef MZK_WAVE_PATH_H
#define MZK_WAVE_PATH_H

#include "search/workspace.h"

/* The search for a path with powers, to the rooms flagged MZK_GOAL. It leaves the steps + 1 rooms
 * at
 * `*rooms`, in the workspace. `rival` is as for mzk_backtrace. */
mzk_status mzk_wave_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, bool rival, const mzk_room **rooms,
                         uint32_t *steps);

#endif
