/* Breadth-first distances without powers. Every kernel fills in `steps` for the rooms that `from`
 * reaches, and needs them to be MZK_UNREACHED beforehand. */
#ifndef MZK_FLOOD_H
#define MZK_FLOOD_H

#include "workspace.h"

/* The rooms reached, nearest first. They lie in the workspace, until its next search. */
typedef struct mzk_reached {
  const mzk_room *rooms;
  uint32_t count;
} mzk_reached;

/* The plain kernel: any shape, at a cost that follows the rooms reached. */
mzk_status mzk_flood(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from, uint32_t *steps,
                     mzk_reached *reached);

/* Tuned for square mazes with many walls. */
mzk_status mzk_flood_corridors(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                               uint32_t *steps);

/* Tuned for square mazes with few. */
mzk_status mzk_flood_halls(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                           uint32_t *steps);

#endif
