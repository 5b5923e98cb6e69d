/* An index, for many queries without powers on a maze that does not change.
 *
 * It reads its maze, which must outlive it. Once the maze has been edited, every query returns
 * MZK_STALE. Threads may share an index, each with its own workspace. */
#ifndef MAZEKIT_INDEX_H
#define MAZEKIT_INDEX_H

#include "search.h"

typedef struct mzk_index mzk_index;

MZK_API mzk_status mzk_index_new(const mzk_maze *maze, mzk_workspace *workspace, mzk_index **index);
/* The same, for a walker who may take diagonals. `avoid` is MZK_UNSUPPORTED. On much open floor
 * with diagonals, costs or one-way passages, building would be slow, so each query calls
 * mzk_find_path. */
MZK_API mzk_status mzk_index_new_for(const mzk_maze *maze, mzk_workspace *workspace,
                                     const mzk_travel *travel, mzk_index **index);
/* The same, but it takes as long to build as the fastest queries need: up to a few seconds for each
 * hundred thousand rooms of open floor. */
MZK_API mzk_status mzk_index_new_thorough(const mzk_maze *maze, mzk_workspace *workspace,
                                          const mzk_travel *travel, mzk_index **index);
MZK_API void mzk_index_free(mzk_index *index);

/* The steps of a shortest path, or MZK_NO_PATH. It takes constant time between rooms that no loop
 * affects. With costs or diagonals it calls mzk_find_path, and only mzk_index_cost is fast. */
MZK_API mzk_status mzk_index_steps(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                   mzk_room to, uint32_t *steps);
MZK_API mzk_status mzk_index_cost(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, double *cost);
/* A shortest path. If loops could affect it, this calls mzk_find_path. */
MZK_API mzk_status mzk_index_path(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, mzk_path **path);

#endif
