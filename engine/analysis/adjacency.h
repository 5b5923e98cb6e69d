/* One part of a maze as lists of neighbors, for searching it many times over.
 *
 * The lists spare a shape's arithmetic, and let the search do without branches: each node copies
 * its whole list to the queue, whose tail moves on only if the node is new. */
#ifndef MZK_ADJACENCY_H
#define MZK_ADJACENCY_H

#include "search/plain/bfs.h"

/* Nodes are the part's rooms, numbered from 0. The arrays lie in the workspace's `lists`. */
typedef struct mzk_adjacency {
  uint32_t count;
  uint32_t *first; /* where each node's neighbors begin; one more entry marks the end */
  uint32_t *neighbors, *queue;
  uint32_t *steps; /* by node, in the last search */
  uint32_t *order; /* the nodes, in the order that the last search reached them */
  uint32_t *spare; /* two numbers a node, for the caller */
} mzk_adjacency;

/* `nodes` gives each room's place in the part. */
mzk_status mzk_list_adjacency(const mzk_maze *maze, mzk_workspace *workspace, mzk_reached part,
                              const uint32_t *nodes, mzk_adjacency *lists);

/* As mzk_bfs, and in the same order. False if interrupted. */
bool mzk_bfs_by_lists(const mzk_adjacency *lists, mzk_pacer *pacer, uint32_t from);

/* Raises `*longest` to the diameter of a part that has a loop. `upper` bounds each node's
 * eccentricity, and must know that of the last search's source, which should lie near the center.
 * It takes 83 bytes for each node whose bound is above `*longest`. */
mzk_status mzk_find_longest(const mzk_adjacency *lists, mzk_workspace *workspace,
                            const uint32_t *upper, uint32_t *longest);

#endif
