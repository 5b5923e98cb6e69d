#ifndef MZK_WORKSPACE_H
#define MZK_WORKSPACE_H

#include <mazekit/search.h>

#include "maze.h"

/* Bits of a room's mark. */
enum { MZK_SEEN = 1, MZK_GOAL = 2 };

/* A search puts back what it changed in `marks` and `spent`, by its list of touched rooms, so that
 * a short search never pays for a large maze. The other buffers hold nothing between searches. */
struct mzk_workspace {
  mzk_buffer marks; /* a byte a room, all zero */
  mzk_buffer spent; /* a uint32_t a room, all MZK_UNREACHED */
  mzk_buffer queue;
  mzk_buffer scratch;
  mzk_pacer pacer;
  mzk_host host;
};

/* Where a search starts. A room may be listed twice. */
typedef struct mzk_sources {
  const mzk_room *rooms;
  size_t count;
} mzk_sources;

#define MZK_FROM(room) ((mzk_sources){&(room), 1})

/* Each returns its array at the maze's size, or NULL. */
uint8_t *mzk_workspace_marks(mzk_workspace *workspace, const mzk_maze *maze);
uint32_t *mzk_workspace_spent(mzk_workspace *workspace, const mzk_maze *maze);

#endif
