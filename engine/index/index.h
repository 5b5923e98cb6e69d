/* A maze preprocessed for many queries.
 *
 * Peeling away dead ends leaves a core of loops, with a tree hanging from each core room; a perfect
 * maze is one tree. Within a tree, distance is a look-up (trees.c). Between trees it is the two
 * rooms' depths plus a way through a graph (hierarchy.h) of the core's junctions (corridors.c).
 *
 * That gains nothing on wide corridors and halls, where nearly every room is a junction. There the
 * graph is made of corners (corners.c). Floor with many scattered obstacles is searched directly
 * (astar.c), unless a trial shows that to be slow. With costs, one-way passages or diagonals there
 * are no trees, and every room is in the graph (rooms.c). */
#ifndef MZK_INDEX_H
#define MZK_INDEX_H

#include <mazekit/index.h>

#include "hierarchy.h"

typedef struct mzk_tree_node {
  mzk_room root;
  uint32_t depth, order; /* the order is depth first */
} mzk_tree_node;

/* Where a core room lies. A junction is a corridor of its own, of no length. */
typedef struct mzk_corridor_place {
  uint32_t corridor, offset;
} mzk_corridor_place;

typedef struct mzk_corridor {
  uint32_t ends[2], length; /* the ends are junctions */
} mzk_corridor;

/* A room's corner number or MZK_NONE, and its steps north and south to the first corner or wall. */
typedef struct mzk_clearance {
  uint32_t corner, north, south;
} mzk_clearance;

/* How the way between two trees is found. */
typedef enum mzk_method {
  MZK_BY_SEARCH,
  MZK_BY_CORRIDORS,
  MZK_BY_CORNERS,
  MZK_BY_ASTAR,
  MZK_BY_ROOMS
} mzk_method;

struct mzk_index {
  const mzk_maze *maze;
  uint64_t revision;
  mzk_host host;
  mzk_travel travel;
  bool has_trees;
  mzk_method method;

  mzk_buffer nodes; /* by room */
  /* By room: a core room's openings within the core, or a tree room's opening to its parent. */
  mzk_buffer sides;
  mzk_buffer depths; /* by order */
  mzk_buffer minima; /* a sparse table: the least of `depths` in each run of 2^k blocks */

  mzk_buffer places;    /* by room */
  mzk_buffer corridors; /* the junctions come first */

  mzk_buffer room_parts; /* by room, if A* was tried; saves searching when there is no path */

  mzk_buffer clearances; /* by room */

  mzk_hierarchy graph;
};

static inline const mzk_tree_node *mzk_node_of(const mzk_index *index, mzk_room room) {
  return (const mzk_tree_node *)index->nodes.data + room;
}

static inline unsigned mzk_sides_of(const mzk_index *index, mzk_room room) {
  return ((const uint8_t *)index->sides.data)[room];
}

/* The room must not be the root of its tree. */
static inline mzk_room mzk_parent_of(const mzk_index *index, mzk_room room) {
  return mzk_step(&index->maze->grid, room, mzk_first_side(mzk_sides_of(index, room)));
}

/* Whether two rooms are known to be in different parts. */
static inline bool mzk_in_different_parts(const mzk_index *index, mzk_room from, mzk_room to) {
  const uint32_t *parts = index->room_parts.data;
  return parts && parts[from] != parts[to];
}

mzk_status mzk_build_trees(mzk_index *index, mzk_workspace *workspace);
uint32_t mzk_steps_in_tree(const mzk_index *index, const mzk_tree_node *a, const mzk_tree_node *b);

/* A room's openings within the core. */
static inline int mzk_core_openings(const mzk_index *index, mzk_room room) {
  return mzk_node_of(index, room)->root == room ? mzk_side_count(mzk_sides_of(index, room)) : 0;
}

/* Each of these pairs makes the graph, and then finds a way through it once that is contracted. */

mzk_status mzk_link_corridors(mzk_index *index, mzk_workspace *workspace);
mzk_status mzk_steps_by_corridors(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                  mzk_room to, uint32_t *steps);

mzk_status mzk_link_rooms(mzk_index *index, mzk_workspace *workspace);
mzk_status mzk_cost_by_rooms(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                             mzk_room to, double *cost);

/* The rest is for square mazes. */

/* MZK_TOO_LARGE if there are too many arcs to be worthwhile. */
mzk_status mzk_link_corners(mzk_index *index, mzk_workspace *workspace);
mzk_status mzk_steps_by_corners(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                mzk_room to, uint32_t *steps);
bool mzk_is_corner(const mzk_maze *maze, mzk_room room);

/* Adds the rooms that it visited to `*work`. */
mzk_status mzk_steps_by_astar(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              mzk_room to, uint32_t *steps, uint64_t *work);

#endif
