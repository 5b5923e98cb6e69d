/* Breadth-first distances without powers. Every kernel fills in `steps` for the rooms that the
 * sources reach, and needs them to be MZK_UNREACHED beforehand. */
#ifndef MZK_BFS_H
#define MZK_BFS_H

#include "search/workspace.h"

/* Which family of kernels is fastest on a maze. All give the same answers. */
typedef enum mzk_texture {
  MZK_UNTUNED,   /* not a flat square maze, or only plain kernels are allowed */
  MZK_CORRIDORS, /* the processor cannot predict which sides are open */
  MZK_OPEN_FLOOR /* nearly all sides are open, or the maze is tiny */
} mzk_texture;

mzk_texture mzk_texture_of(const mzk_maze *maze, const mzk_workspace *workspace);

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

/* The plain kernel: any shape, at a cost that follows the rooms reached. */
mzk_status mzk_bfs(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                   uint32_t *steps, mzk_reached *reached);

/* Tuned for square mazes with many walls. It overwrites all of `steps`, which need not be
 * cleared. */
mzk_status mzk_bfs_branchless(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                              uint32_t *steps);

/* The same for other grids. It is faster than the plain kernel where mzk_suits_any_shape. */
bool mzk_suits_any_shape(const mzk_maze *maze);
mzk_status mzk_bfs_any_shape(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                             uint32_t *steps);

/* Tuned for square mazes with few walls, and for tiny ones. */
mzk_status mzk_bfs_open_floor(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                              uint32_t *steps);

#endif
