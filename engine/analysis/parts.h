#ifndef MZK_PARTS_H
#define MZK_PARTS_H

#include "search/workspace.h"

/* A room's openings, whichever way they lead. */
static inline unsigned mzk_passages(const mzk_maze *maze, mzk_room room) {
  return maze->openings[room] | (maze->barriers.one_ways > 0 ? mzk_openings_in(maze, room) : 0);
}

/* Each numbers the floor's rooms by their part, in `parts`, which must be all MZK_UNREACHED. The
 * first takes one-way passages both ways. The second uses the workspace's scratch. */
mzk_status mzk_number_joined_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *parts,
                                   uint32_t *count);
mzk_status mzk_number_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *parts,
                            uint32_t *count);

#endif
