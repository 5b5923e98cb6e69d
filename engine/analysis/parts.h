#ifndef MZK_PARTS_H
#define MZK_PARTS_H

#include "search/workspace.h"

/* A room's openings, whichever way they lead. */
static inline unsigned mzk_passages(const mzk_maze *maze, mzk_room room) {
  return maze->openings[room] | (maze->barriers.one_ways > 0 ? mzk_openings_in(maze, room) : 0);
}

/* Each writes the number of every room's part into `parts`, or MZK_UNREACHED for a solid or cut
 * room. Weak parts treat one-way passages as two-way. Strong parts obey them, and use the
 * workspace's scratch. */
mzk_status mzk_number_weak_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *parts,
                                 uint32_t *count);
mzk_status mzk_number_strong_parts(const mzk_maze *maze, mzk_workspace *workspace, uint32_t *parts,
                                   uint32_t *count);

#endif
