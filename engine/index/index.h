/* A maze taken apart for many queries.
 *
 * Peeling away dead ends leaves a core of loops, with a tree hanging from each core room; a perfect
 * maze is one tree. Within a tree, distance is a look-up (trees.c). Between trees it is their two
 * depths plus a way through the core, whose corridors are contracted to single edges (core.c) and
 * searched with landmarks (landmarks.c). Open floor has no corridors to contract, and is searched
 * as it is (astar.c). */
#ifndef MZK_INDEX_H
#define MZK_INDEX_H

#include <mazekit/index.h>

#include "search/workspace.h"

#define MZK_NONE UINT32_MAX

enum { MZK_LANDMARKS = 16 };

typedef struct mzk_tree_node {
  mzk_room root;
  uint32_t depth, order; /* the order is depth first */
} mzk_tree_node;

/* Where a core room lies. A junction is a corridor of its own, of no length. */
typedef struct mzk_place {
  uint32_t corridor, offset;
} mzk_place;

typedef struct mzk_corridor {
  uint32_t ends[2], length; /* the ends are junctions */
} mzk_corridor;

typedef struct mzk_link {
  uint32_t to, length;
} mzk_link;

struct mzk_index {
  const mzk_maze *maze;
  uint64_t revision;
  mzk_host host;

  mzk_buffer nodes; /* by room */
  mzk_buffer
      sides; /* by room: a core room's openings within the core, or the opening to a parent */
  mzk_buffer depths; /* by order */
  mzk_buffer minima; /* of `depths`: a row for each power of two of blocks */

  bool has_core; /* false too if the core is so dense that contracting it would gain nothing */
  uint32_t junction_count;
  mzk_buffer places;     /* by room */
  mzk_buffer corridors;  /* the junctions' first */
  mzk_buffer first_link; /* by junction, and one more */
  mzk_buffer links;
  mzk_buffer landmarks; /* MZK_LANDMARKS distances for each junction */
};

static inline const mzk_tree_node *mzk_node_of(const mzk_index *index, mzk_room room) {
  return (const mzk_tree_node *)index->nodes.data + room;
}

static inline unsigned mzk_sides_of(const mzk_index *index, mzk_room room) {
  return ((const uint8_t *)index->sides.data)[room];
}

mzk_status mzk_build_trees(mzk_index *index, mzk_workspace *workspace);
uint32_t mzk_steps_in_tree(const mzk_index *index, const mzk_tree_node *a, const mzk_tree_node *b);

mzk_status mzk_build_core(mzk_index *index, mzk_workspace *workspace);

mzk_status mzk_place_landmarks(mzk_index *index, mzk_workspace *workspace);
mzk_status mzk_steps_in_core(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                             mzk_room to, uint32_t *steps);

/* For square mazes. */
mzk_status mzk_steps_by_astar(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              mzk_room to, uint32_t *steps);

#endif
