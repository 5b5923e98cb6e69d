/* A query of the contraction hierarchy: from each end, a search along the arcs that each node had
 * when it was contracted. */
#include "hierarchy.h"
#include "search/costs/walk.h"

typedef struct climb_query {
  const mzk_hierarchy *graph;
  mzk_workspace *workspace;
  uint64_t *costs;  /* by node, from the end being climbed from */
  mzk_list reached; /* as exits, from one end and then from the other */
} climb_query;

static mzk_exit *reached_at(const climb_query *q, size_t place) {
  return (mzk_exit *)q->reached.items.data + place;
}

static const mzk_vertex *node_of(const climb_query *q, uint32_t node) {
  return (const mzk_vertex *)q->graph->nodes.items.data + node;
}

/* A climb ends at the summit, so those nodes need not wait in the heap. */
static inline bool offer_node(climb_query *q, uint32_t node, uint64_t cost) {
  mzk_workspace *workspace = q->workspace;
  if (cost >= q->costs[node] || cost >= MZK_ENDLESS)
    return true;
  if (q->costs[node] == MZK_NO_KEY &&
      !mzk_list_add(&workspace->host, &q->reached, &(mzk_exit){0, node}, sizeof(mzk_exit)))
    return false;
  q->costs[node] = cost;
  return node_of(q, node)->summit != MZK_NONE ||
         mzk_heap_push(&workspace->host, &workspace->heap, (mzk_heap_entry){cost, 0, node});
}

/* A node that is nearer by way of a higher one lies on no shortest climb. */
static bool is_stalled(const climb_query *q, const mzk_arc *arcs, uint32_t count, int way,
                       uint64_t cost) {
  for (uint32_t i = 0; i < count; i++)
    if (q->costs[arcs[i].to] < cost && q->costs[arcs[i].to] + arcs[i].lengths[!way] < cost)
      return true;
  return false;
}

static bool climb(climb_query *q, mzk_exits from, int way) {
  mzk_list *heap = &q->workspace->heap;
  bool has_memory = true;
  for (size_t i = 0; has_memory && i < from.count; i++)
    has_memory = offer_node(q, from.items[i].node, from.items[i].length);
  while (has_memory && heap->count > 0) {
    mzk_heap_entry at = mzk_heap_pop(heap);
    mzk_vertex node = *node_of(q, at.item);
    if (at.key > q->costs[at.item] || node.count == 0)
      continue;
    const mzk_arc *arcs = (const mzk_arc *)q->graph->upward.items.data + node.first;
    if (is_stalled(q, arcs, node.count, way, at.key))
      continue;
    for (uint32_t i = 0; has_memory && i < node.count; i++)
      has_memory = offer_node(q, arcs[i].to, at.key + arcs[i].lengths[way]);
  }
  heap->count = 0;
  return has_memory;
}

/* Moves the costs of the nodes reached, from `first` on, into their exits. */
static void keep_costs(const climb_query *q, size_t first) {
  for (size_t i = first; i < q->reached.count; i++) {
    reached_at(q, i)->length = q->costs[reached_at(q, i)->node];
    q->costs[reached_at(q, i)->node] = MZK_NO_KEY;
  }
}

/* Filters a range of `reached` down to the summit's nodes, and gives them their numbers there. */
static mzk_exits summit_among(const climb_query *q, size_t first, size_t end) {
  size_t count = 0;
  for (size_t i = first; i < end; i++) {
    mzk_exit at = *reached_at(q, i);
    *reached_at(q, first + count) = (mzk_exit){at.length, node_of(q, at.node)->summit};
    count += node_of(q, at.node)->summit != MZK_NONE;
  }
  return (mzk_exits){count > 0 ? reached_at(q, first) : NULL, count};
}

mzk_status mzk_cross_hierarchy(const mzk_hierarchy *graph, mzk_workspace *workspace, mzk_exits from,
                               mzk_exits to, uint64_t *length) {
  if (!mzk_buffer_fit_filled(&workspace->host, &workspace->keys, graph->nodes.count,
                             sizeof(mzk_key), 0xFF))
    return MZK_NO_MEMORY;
  climb_query q = {graph, workspace, workspace->keys.data, {workspace->lists, 0}};
  bool has_memory = climb(&q, from, MZK_OUTWARD);
  keep_costs(&q, 0);
  size_t middle = q.reached.count;
  has_memory = has_memory && climb(&q, to, MZK_INWARD);
  for (size_t i = 0; i < middle; i++) {
    mzk_exit at = *reached_at(&q, i);
    if (q.costs[at.node] != MZK_NO_KEY && at.length + q.costs[at.node] < *length)
      *length = at.length + q.costs[at.node];
  }
  keep_costs(&q, middle);
  workspace->lists = q.reached.items;
  if (!has_memory)
    return MZK_NO_MEMORY;
  mzk_status status = mzk_cross_summit(graph, workspace, q.costs, summit_among(&q, 0, middle),
                                       summit_among(&q, middle, q.reached.count), length);
  return status == MZK_OK && *length == MZK_ENDLESS ? MZK_NO_PATH : status;
}
