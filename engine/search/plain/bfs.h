/* Breadth-first distances without powers. */
#ifndef MZK_BFS_H
#define MZK_BFS_H

#include "search/workspace.h"

/* The rooms reached, nearest first. They lie in the workspace, until its next search. */
typedef struct mzk_reached {
  const mzk_room *rooms;
  uint32_t count;
} mzk_reached;

/* Gives the sources a distance of 0, and lists each once. Returns how many there are. */
static inline uint32_t mzk_list_sources(mzk_sources sources, uint32_t *steps, mzk_room *list) {
  uint32_t count = 0;
  for (size_t i = 0; i < sources.count; i++) {
    if (steps[sources.rooms[i]] != 0)
      list[count++] = sources.rooms[i];
    steps[sources.rooms[i]] = 0;
  }
  return count;
}

/* The plain kernel: any shape, at a cost that follows the rooms reached. It fills in `steps` for
 * those, which must be MZK_UNREACHED beforehand. */
mzk_status mzk_bfs(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                   uint32_t *steps, mzk_reached *reached);

/* The same, tuned for a flat square maze of at most MZK_TINY rooms. */
enum { MZK_TINY = 512 };
void mzk_bfs_tiny(const mzk_maze *maze, mzk_sources sources, uint32_t *steps);

/* Tuned for grids that the flood cannot search. It is faster than the plain kernel where
 * mzk_suits_any_shape. It overwrites all of `steps`, which need not be cleared. */
bool mzk_suits_any_shape(const mzk_maze *maze);
mzk_status mzk_bfs_any_shape(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                             uint32_t *steps);

#endif
