#ifndef MZK_PATH_H
#define MZK_PATH_H

#include "workspace.h"

/* Copies steps + 1 rooms into a new path, and if it `may_break`, notes the walls passed. */
mzk_status mzk_path_new(const mzk_host *host, const mzk_maze *maze, const mzk_room *rooms,
                        uint32_t steps, bool may_break, mzk_path **path);

#endif
