/* An index, for many queries without powers on a maze that stands still.
 *
 * It reads its maze, which must outlive it. Once the maze has been edited, every query returns
 * MZK_STALE. Threads may share an index, each with its own workspace. */
#ifndef MAZEKIT_INDEX_H
#define MAZEKIT_INDEX_H

#include "search.h"

typedef struct mzk_index mzk_index;

MZK_API mzk_status mzk_index_new(const mzk_maze *maze, mzk_workspace *workspace, mzk_index **index);
/* For a walker with diagonals; `avoid` is MZK_UNSUPPORTED. With those, costs or one-way passages an
 * index has no shortcuts, and each query is mzk_find_path's search. */
MZK_API mzk_status mzk_index_new_for(const mzk_maze *maze, mzk_workspace *workspace,
                                     const mzk_travel *travel, mzk_index **index);
MZK_API void mzk_index_free(mzk_index *index);

/* The steps of a shortest path, or MZK_NO_PATH. It takes constant time between rooms that no loop
 * affects. */
MZK_API mzk_status mzk_index_steps(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                   mzk_room to, uint32_t *steps);
MZK_API mzk_status mzk_index_cost(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, double *cost);
/* A shortest path. Where loops have a part in it, this is mzk_find_path's search. */
MZK_API mzk_status mzk_index_path(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, mzk_path **path);

#endif
