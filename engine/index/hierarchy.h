/* A graph for distances alone, in two tiers.
 *
 * Most of its nodes are contracted (hierarchy.c), and those left are the summit. A query climbs
 * from both ends (climb.c). If the best way is not where the two climbs meet, it crosses the
 * summit, which is searched with landmarks (landmarks.c). */
#ifndef MZK_HIERARCHY_H
#define MZK_HIERARCHY_H

#include "search/workspace.h"

#define MZK_NONE UINT32_MAX

/* Far more than any path's length, and yet two of them can be added. */
#define MZK_ENDLESS (UINT64_MAX / 2)

enum { MZK_OUTWARD, MZK_INWARD };

/* It is listed at both its nodes, even if it can be passed only one way. */
typedef struct mzk_arc {
  uint64_t lengths[2]; /* outward and inward */
  uint32_t to;
  uint32_t beaten; /* the directions in which there is a way as short round it */
} mzk_arc;

typedef struct mzk_vertex {
  uint32_t first, count; /* its arcs; once contracted, those that it had then */
  uint32_t summit;       /* its number there, or MZK_NONE once contracted */
} mzk_vertex;

typedef struct mzk_hierarchy {
  mzk_host host;
  uint64_t step; /* the length of a straight step */
  bool is_directed;
  mzk_list nodes;
  mzk_list arcs; /* of every node at first; in the end, of the summit and by its numbers */
  mzk_list upward;

  uint32_t summit_count;
  mzk_buffer first_arc; /* by summit node; one more entry marks the end */
  mzk_buffer parts;     /* likewise */
  mzk_buffer landmarks;
} mzk_hierarchy;

/* A graph is made by adding each node and then its arcs. These are false if there is no memory. */
static inline bool mzk_add_vertex(mzk_hierarchy *graph) {
  mzk_vertex node = {(uint32_t)graph->arcs.count, 0, 0};
  return mzk_list_add(&graph->host, &graph->nodes, &node, sizeof node);
}

static inline bool mzk_append_arc(const mzk_host *host, mzk_list *arcs, mzk_arc arc) {
  return arcs->count < UINT32_MAX && mzk_list_add(host, arcs, &arc, sizeof arc);
}

static inline bool mzk_add_arc(mzk_hierarchy *graph, uint32_t to, uint64_t outward,
                               uint64_t inward) {
  mzk_vertex *node = (mzk_vertex *)graph->nodes.items.data + (graph->nodes.count - 1);
  if (to == graph->nodes.count - 1)
    return true;
  node->count++;
  return mzk_append_arc(&graph->host, &graph->arcs, (mzk_arc){{outward, inward}, to, 0});
}

/* Makes it ready for queries. Contraction stops once it has looked at `effort` arcs. */
mzk_status mzk_contract_nodes(mzk_hierarchy *graph, mzk_workspace *workspace, uint64_t effort);
void mzk_release_hierarchy(mzk_hierarchy *graph);

/* A node at which a query enters or leaves the graph, and the length of the way to it or from it.
 */
typedef struct mzk_exit {
  uint64_t length;
  uint32_t node;
} mzk_exit;

typedef struct mzk_exits {
  const mzk_exit *items;
  size_t count;
} mzk_exits;

/* Lowers `*length` to the shortest way from any of one set to any of the other. MZK_NO_PATH if it
 * stays MZK_ENDLESS. The sets may lie in the workspace's queue. */
mzk_status mzk_cross_hierarchy(const mzk_hierarchy *graph, mzk_workspace *workspace, mzk_exits from,
                               mzk_exits to, uint64_t *length);

/* These two are in landmarks.c. `costs` is MZK_NO_KEY for every node, and is left so. */
mzk_status mzk_place_landmarks(mzk_hierarchy *graph, mzk_workspace *workspace);
mzk_status mzk_cross_summit(const mzk_hierarchy *graph, mzk_workspace *workspace, uint64_t *costs,
                            mzk_exits from, mzk_exits to, uint64_t *length);

#endif
