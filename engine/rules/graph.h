/* The spots where a walker can come to rest, and the moves between them.
 *
 * Nodes are numbered from 1 in order of cost, and each names the parent that reached it first. Most
 * other moves only lead back to the parent, and one bit records that. The few that remain are kept
 * as edges. That is the whole graph, at about 14 bytes a node.
 *
 * To find a spot's node, a state that has reached many rooms has an array by room. The others, such
 * as states that hold a position, share a hash table. */
#ifndef MZK_GRAPH_H
#define MZK_GRAPH_H

#include "referee.h"

enum { MZK_NO_SIDE = 7 };

typedef struct mzk_node {
  unsigned room : 28;
  unsigned back : 3;    /* the side toward its parent if that has the same state, or MZK_NO_SIDE */
  unsigned returns : 1; /* a move leads back to its parent */
  uint32_t state, parent;
} mzk_node;

typedef struct mzk_move_edge {
  uint32_t from, to;
  unsigned next : 31; /* for threading edges into lists */
  unsigned tight : 1; /* it lies on a cheapest way to `to` */
} mzk_move_edge;

/* How to find the nodes of one state. */
typedef struct mzk_layer {
  size_t array;           /* where its array ends in `arrays`; 0 while it uses the hash table */
  uint32_t count, newest; /* of its entries in the hash table */
} mzk_layer;

typedef struct mzk_graph {
  mzk_referee *referee;
  uint32_t array_length;
  bool complete; /* if not, the search stops at the first win, and keeps no edges */
  mzk_buffer nodes, edges;
  uint32_t node_end, edge_end; /* one past the last; edges too count from 1 */
  uint32_t level_start;        /* the first node with the same cost as those now being added */
  mzk_buffer layers;           /* by state */
  mzk_buffer arrays;           /* of nodes by room, end to end */
  size_t arrays_end;
  mzk_table sparse;
  mzk_list wins; /* nodes, in order */
  size_t best_wins;
  uint64_t best_cost;
} mzk_graph;

static inline mzk_node *mzk_node_at(const mzk_graph *graph, uint32_t id) {
  return (mzk_node *)graph->nodes.data + id;
}

static inline mzk_move_edge *mzk_edge_at(const mzk_graph *graph, uint32_t id) {
  return (mzk_move_edge *)graph->edges.data + id;
}

static inline mzk_spot mzk_spot_of(const mzk_graph *graph, uint32_t id) {
  return (mzk_spot){mzk_node_at(graph, id)->room, mzk_node_at(graph, id)->state};
}

/* A state's array of nodes by room, or NULL if it has none. The state must have a node. */
static inline uint32_t *mzk_nodes_by_room(const mzk_graph *graph, uint32_t state) {
  size_t end = ((const mzk_layer *)graph->layers.data)[state].array;
  return end ? (uint32_t *)graph->arrays.data + end - graph->array_length : NULL;
}

/* A graph with no edges need know only whether there is a node, so its arrays hold a bit a room. */
static inline uint32_t mzk_node_in(const mzk_graph *graph, const uint32_t *by_room, mzk_room room) {
  return graph->complete ? by_room[room] : by_room[room / 32] >> room % 32 & 1;
}

static inline void mzk_put_node_in(const mzk_graph *graph, uint32_t *by_room, mzk_room room,
                                   uint32_t node) {
  if (graph->complete)
    by_room[room] = node;
  else
    by_room[room / 32] |= UINT32_C(1) << room % 32;
}

/* For loops over all nodes or edges: polls the host once a batch, and says whether to go on. */
static inline bool mzk_poll_in_loop(const mzk_graph *graph, uint32_t id) {
  enum { BATCH = 1024 };
  return id % BATCH != 0 || mzk_poll_referee(graph->referee, BATCH);
}

mzk_graph mzk_empty_graph(mzk_referee *referee, bool complete);

bool mzk_grow_graph(mzk_graph *graph);

enum { MZK_SPARE_NODES = 192 };

/* Whether there is space for MZK_SPARE_NODES more nodes, and as many edges. */
static inline bool mzk_has_space(const mzk_graph *graph) {
  return ((size_t)graph->node_end + MZK_SPARE_NODES) * sizeof(mzk_node) <= graph->nodes.size &&
         ((size_t)graph->edge_end + MZK_SPARE_NODES) * sizeof(mzk_move_edge) <= graph->edges.size;
}

static inline bool mzk_reserve_graph(mzk_graph *graph) {
  return mzk_has_space(graph) || mzk_grow_graph(graph);
}

/* Call mzk_reserve_graph before these two. */
static inline uint32_t mzk_add_node(mzk_graph *graph, mzk_spot spot, uint32_t parent, int back) {
  enum { ROOM_BITS = MZK_MAX_ROOMS - 1 };
  *mzk_node_at(graph, graph->node_end) =
      (mzk_node){spot.room & ROOM_BITS, (unsigned)back & MZK_SIDE_MASK, false, spot.state, parent};
  return graph->node_end++;
}

static inline void mzk_add_edge(mzk_graph *graph, uint32_t from, uint32_t to, bool tight) {
  if (to == mzk_node_at(graph, from)->parent && !tight)
    mzk_node_at(graph, from)->returns = true;
  else if (graph->complete)
    *mzk_edge_at(graph, graph->edge_end++) = (mzk_move_edge){from, to, 0, tight};
}

/* A spot's node, or 0 if it has none yet. If the graph is not complete, any other result means only
 * that there is one. */
uint32_t mzk_find_node(const mzk_graph *graph, mzk_spot spot);

/* Records a move to a spot, as a new node or as an edge. The move must arrive at the cost of the
 * current level. For the start, `from` is 0. */
void mzk_record_move(mzk_graph *graph, uint32_t from, mzk_spot spot);

/* An array with a zero for each node, or NULL. It reuses the memory behind mzk_find_node, which
 * then stops working. That is much faster than touching fresh memory. */
uint32_t *mzk_node_scratch(mzk_graph *graph);

void mzk_release_graph(mzk_graph *graph);

#endif
