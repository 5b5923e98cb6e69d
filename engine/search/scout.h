/* Breadth-first search without powers, up to the first room marked MZK_GOAL.
 *
 * It marks each room that it visits with MZK_SEEN and the side that it came in by. Every kernel
 * tries sides in the same order, so all find the same path. */
#ifndef MZK_SCOUT_H
#define MZK_SCOUT_H

#include "workspace.h"

/* An entry of the queue is a room, above four bits that a kernel may use. */
enum { MZK_ROOM_SHIFT = 4 };

typedef struct mzk_scout {
  const mzk_maze *maze;
  uint8_t *marks;
  uint32_t *queue; /* a room may be in it twice */
  size_t head, tail;
} mzk_scout;

/* A kernel expands the entries before `limit`, and has space to queue every side of each. It
 * returns true at a goal, which it leaves at the head. */
typedef bool mzk_scout_kernel(mzk_scout *scout, size_t limit);

mzk_scout_kernel mzk_scout_plain, mzk_scout_corridors, mzk_scout_halls;

/* Leaves the path's steps + 1 rooms at `*rooms`, in the workspace, and clears its marks. */
mzk_status mzk_scout_path(const mzk_maze *maze, mzk_workspace *workspace, mzk_scout_kernel *kernel,
                          mzk_room from, const mzk_room **rooms, uint32_t *steps);

#endif
