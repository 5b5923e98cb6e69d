/* A snapshot remembers a maze's rooms and walls as they were, without copying them.
 *
 * Retaking one costs nothing, and each edit first saves the few hundred rooms around it. A snapshot
 * writes to its maze, so, like an edit, it must not be used while another thread uses the maze. */
#ifndef MAZEKIT_SNAPSHOT_H
#define MAZEKIT_SNAPSHOT_H

#include "maze.h"

typedef struct mzk_snapshot mzk_snapshot;

/* It sets aside two bytes a room, of which it touches only what is edited. */
MZK_API mzk_status mzk_snapshot_new(mzk_maze *maze, mzk_snapshot **snapshot);
MZK_API void mzk_snapshot_free(mzk_snapshot *snapshot);

/* Forgets what it had, and remembers the maze as it is now. */
MZK_API void mzk_snapshot_retake(mzk_snapshot *snapshot);

/* A new maze with the rooms and walls remembered, and no costs, ends or marks. MZK_STALE if the
 * snapshot's own maze has been freed, or moved to another host. */
MZK_API mzk_status mzk_snapshot_restore(const mzk_snapshot *snapshot, mzk_maze **maze);

#endif
