/* A maze's standing walls as lines on the page, for drawing and collision. */
#ifndef MAZEKIT_SEGMENTS_H
#define MAZEKIT_SEGMENTS_H

#include "maze.h"

/* A whole run of walls. An arc turns clockwise, and is at most a quarter turn. */
typedef struct mzk_segment {
  mzk_edge edge;
  bool sealed;
} mzk_segment;

typedef struct mzk_segments mzk_segments;

/* In a tile maze they are the outlines of the floor. The gaps, such as its entrances, are left out;
 * they may be NULL if there are none. */
MZK_API mzk_status mzk_find_segments(const mzk_maze *maze, const mzk_wall *gaps, size_t gap_count,
                                     mzk_segments **segments);
MZK_API const mzk_segment *mzk_segments_list(const mzk_segments *segments, size_t *count);
MZK_API void mzk_segments_free(mzk_segments *segments);

/* Reorders and reverses edges so that, where possible, each begins where the last ended, as a pen
 * would draw them. Edges that continue in a straight line are merged. It writes at most `count`
 * edges to `joined`, and sets `joined_count`. */
MZK_API mzk_status mzk_join_edges(const mzk_host *host, const mzk_edge *edges, size_t count,
                                  mzk_edge *joined, size_t *joined_count);

#endif
