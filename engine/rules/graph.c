#include "graph.h"

/* A state gets an array once it would fill 1 in DENSE of the array's slots. While memory is cheap,
 * 1 in PROMISING is enough. It is cheap until the arrays have SLACK slots more than three a
 * node. */
enum { DENSE = 32, PROMISING = 2048, SLACK = 1 << 22 };

typedef struct sparse_node {
  mzk_chained chained;
  uint32_t node;
  uint32_t older; /* with the same state */
} sparse_node;

mzk_graph mzk_empty_graph(mzk_referee *referee, bool complete) {
  uint32_t rooms = referee->maze->grid.size;
  return (mzk_graph){.referee = referee,
                     .array_length = complete ? rooms : rooms / 32 + 1,
                     .complete = complete,
                     .node_end = 1,
                     .edge_end = 1};
}

/* These lists are most of the memory, so they get less slack than others. */
static bool grow(mzk_referee *referee, mzk_buffer *buffer, uint32_t end, size_t item_size) {
  enum { LEAST = MZK_SPARE_NODES, FEW = 1 << 16 };
  size_t more = end < FEW ? (size_t)end + LEAST + LEAST : end / 4;
  if (end > INT32_MAX - LEAST)
    referee->status = MZK_TOO_MANY_STATES;
  else if ((size_t)end + LEAST > buffer->size / item_size)
    mzk_check_allocation(referee, mzk_buffer_fit(&referee->host, buffer, end + more, item_size));
  return referee->status == MZK_OK;
}

bool mzk_grow_graph(mzk_graph *graph) {
  return grow(graph->referee, &graph->nodes, graph->node_end, sizeof(mzk_node)) &&
         grow(graph->referee, &graph->edges, graph->edge_end, sizeof(mzk_move_edge));
}

static uint32_t hash_spot(mzk_spot spot) { return mzk_hash_bytes(&spot, sizeof spot, 0); }

static sparse_node *sparse_node_at(const mzk_graph *graph, uint32_t id) {
  return mzk_table_item(&graph->sparse, id);
}

uint32_t mzk_find_node(const mzk_graph *graph, mzk_spot spot) {
  if (spot.state >= graph->layers.size / sizeof(mzk_layer))
    return 0;
  const uint32_t *by_room = mzk_nodes_by_room(graph, spot.state);
  if (by_room)
    return mzk_node_in(graph, by_room, spot.room);
  uint32_t id = mzk_table_chain(&graph->sparse, hash_spot(spot));
  for (; id; id = mzk_table_next(&graph->sparse, id)) {
    mzk_spot found = mzk_spot_of(graph, sparse_node_at(graph, id)->node);
    if (found.room == spot.room && found.state == spot.state)
      return sparse_node_at(graph, id)->node;
  }
  return 0;
}

static bool deserves_array(const mzk_graph *graph, const mzk_layer *layer) {
  bool is_cheap = graph->arrays_end + graph->array_length < SLACK + 3 * (uint64_t)graph->node_end;
  return layer->count > 1 + graph->array_length / (is_cheap ? PROMISING : DENSE);
}

static void move_into_array(mzk_graph *graph, mzk_layer *layer) {
  mzk_referee *referee = graph->referee;
  size_t end = graph->arrays_end + graph->array_length;
  if (end > graph->arrays.size / sizeof(uint32_t) &&
      !mzk_check_allocation(referee, mzk_buffer_fit(&referee->host, &graph->arrays,
                                                    end + graph->arrays_end / 3, sizeof(uint32_t))))
    return;
  uint32_t *by_room = (uint32_t *)graph->arrays.data + graph->arrays_end;
  if (!mzk_fill(&referee->pacer, by_room, 0, graph->array_length * sizeof *by_room)) {
    referee->status = MZK_INTERRUPTED;
    return;
  }
  graph->arrays_end = layer->array = end;
  for (uint32_t id = layer->newest; id;) {
    sparse_node moved = *sparse_node_at(graph, id);
    mzk_put_node_in(graph, by_room, mzk_node_at(graph, moved.node)->room, moved.node);
    mzk_table_remove(&graph->sparse, id);
    id = moved.older;
  }
}

static void index_node(mzk_graph *graph, uint32_t node, mzk_spot spot) {
  mzk_referee *referee = graph->referee;
  mzk_layer *layers =
      mzk_fit_zeroed(referee, &graph->layers, (size_t)spot.state + 1, sizeof *layers);
  if (!layers)
    return;
  mzk_layer *layer = &layers[spot.state];
  if (layer->array) {
    mzk_put_node_in(graph, mzk_nodes_by_room(graph, spot.state), spot.room, node);
    return;
  }
  uint32_t id =
      mzk_table_insert(&graph->sparse, &referee->host, sizeof(sparse_node), hash_spot(spot));
  if (!mzk_check_allocation(referee, id))
    return;
  sparse_node_at(graph, id)->node = node;
  sparse_node_at(graph, id)->older = layer->newest;
  layer->newest = id;
  layer->count++;
  if (deserves_array(graph, layer))
    move_into_array(graph, layer);
}

void mzk_record_move(mzk_graph *graph, uint32_t from, mzk_spot spot) {
  if (!mzk_reserve_graph(graph))
    return;
  uint32_t known = mzk_find_node(graph, spot);
  if (known)
    mzk_add_edge(graph, from, known, known >= graph->level_start);
  else
    index_node(graph, mzk_add_node(graph, spot, from, MZK_NO_SIDE), spot);
}

uint32_t *mzk_node_scratch(mzk_graph *graph) {
  mzk_referee *referee = graph->referee;
  mzk_table_release(&graph->sparse, &referee->host);
  if (!mzk_check_allocation(referee, mzk_buffer_fit(&referee->host, &graph->arrays, graph->node_end,
                                                    sizeof(uint32_t))))
    return NULL;
  if (!mzk_fill(&referee->pacer, graph->arrays.data, 0, graph->node_end * sizeof(uint32_t)))
    referee->status = MZK_INTERRUPTED;
  return referee->status == MZK_OK ? graph->arrays.data : NULL;
}

void mzk_release_graph(mzk_graph *graph) {
  const mzk_host *host = &graph->referee->host;
  mzk_buffer_release(host, &graph->layers);
  mzk_buffer_release(host, &graph->arrays);
  mzk_table_release(&graph->sparse, host);
  mzk_buffer_release(host, &graph->nodes);
  mzk_buffer_release(host, &graph->edges);
  mzk_buffer_release(host, &graph->wins.items);
}
