/* A partial contraction hierarchy.
 *
 * A node with few arcs is contracted: it is removed, and its neighbors get arcs to each other. Each
 * round contracts many nodes, no two of them neighbors, and then drops each arc that is no shorter
 * than a way round it by one other node. A graph without loops is contracted to nothing. */
#include "hierarchy.h"

/* A node with more than MAX_DEGREE arcs stays. The rounds end when one contracts no more than 1 in
 * MIN_PROGRESS of the nodes left. */
enum { MAX_DEGREE = 40, MIN_PROGRESS = 128, NODES_FOR_DEGREE = 8 };

typedef struct contraction {
  mzk_hierarchy *graph;
  mzk_pacer *pacer;
  mzk_vertex *nodes;
  uint32_t *left, left_count; /* the nodes not yet contracted */
  uint32_t *slots;            /* by node: where an arc to it was last seen */
  mzk_list next;              /* the arcs of the next round */
  uint64_t work;
} contraction;

static mzk_arc *arcs_in(const mzk_list *arcs, mzk_vertex node) {
  return node.count > 0 ? (mzk_arc *)arcs->items.data + node.first : NULL;
}

static uint64_t shorter_of(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Fewer arcs go first, and a hash settles ties evenly. */
static uint64_t priority_of(const contraction *c, uint32_t node) {
  return (uint64_t)c->nodes[node].count << 32 | (uint32_t)(node * 0x9E3779B9U);
}

static bool should_contract(const contraction *c, uint32_t node) {
  uint32_t count = c->nodes[node].count;
  const mzk_arc *arcs = arcs_in(&c->graph->arcs, c->nodes[node]);
  for (uint32_t i = 0; i < count && count <= MAX_DEGREE; i++)
    if (c->nodes[arcs[i].to].summit == MZK_NONE)
      return false;
  for (uint32_t i = 0; i < count && count <= MAX_DEGREE; i++)
    if (priority_of(c, arcs[i].to) < priority_of(c, node))
      return false;
  return count <= MAX_DEGREE;
}

static bool contract_node(contraction *c, mzk_vertex *node) {
  mzk_list *upward = &c->graph->upward;
  const mzk_arc *arcs = arcs_in(&c->graph->arcs, *node);
  node->first = (uint32_t)upward->count;
  node->summit = MZK_NONE;
  for (uint32_t i = 0; i < node->count; i++)
    if (!mzk_append_arc(&c->graph->host, upward, arcs[i]))
      return false;
  return true;
}

/* Adds to the arcs that begin at `first`, or shortens the one that is there. */
static inline bool merge_arc(contraction *c, uint32_t first, uint32_t to, uint64_t outward,
                             uint64_t inward) {
  mzk_arc *arcs = c->next.items.data;
  uint32_t slot = c->slots[to];
  if (slot >= first && slot < c->next.count && arcs[slot].to == to) {
    arcs[slot].lengths[MZK_OUTWARD] = shorter_of(arcs[slot].lengths[MZK_OUTWARD], outward);
    arcs[slot].lengths[MZK_INWARD] = shorter_of(arcs[slot].lengths[MZK_INWARD], inward);
    return true;
  }
  if (c->next.count == UINT32_MAX ||
      !mzk_buffer_grow(&c->graph->host, &c->next.items, c->next.count + 1, sizeof *arcs))
    return false;
  c->slots[to] = (uint32_t)c->next.count;
  ((mzk_arc *)c->next.items.data)[c->next.count++] =
      (mzk_arc){{shorter_of(outward, MZK_ENDLESS), shorter_of(inward, MZK_ENDLESS)}, to, 0};
  return true;
}

/* Replaces a node's arcs to contracted nodes with arcs to what lies beyond those. */
static bool relink(contraction *c, uint32_t node) {
  const mzk_arc *arcs = arcs_in(&c->graph->arcs, c->nodes[node]);
  uint32_t first = (uint32_t)c->next.count;
  bool has_memory = true;
  for (uint32_t i = 0; has_memory && i < c->nodes[node].count; i++) {
    const uint64_t *lengths = arcs[i].lengths;
    mzk_vertex via = c->nodes[arcs[i].to];
    if (via.summit != MZK_NONE) {
      has_memory = merge_arc(c, first, arcs[i].to, lengths[MZK_OUTWARD], lengths[MZK_INWARD]);
      continue;
    }
    const mzk_arc *beyond = arcs_in(&c->graph->upward, via);
    for (uint32_t j = 0; has_memory && j < via.count; j++)
      has_memory =
          beyond[j].to == node ||
          merge_arc(c, first, beyond[j].to, lengths[MZK_OUTWARD] + beyond[j].lengths[MZK_OUTWARD],
                    lengths[MZK_INWARD] + beyond[j].lengths[MZK_INWARD]);
  }
  c->nodes[node].first = first;
  c->nodes[node].count = (uint32_t)c->next.count - first;
  return has_memory;
}

/* The nodes at an arc's two ends come to the same answer, since neither drops an arc until all have
 * looked. */
static bool find_beaten_arcs(contraction *c, uint32_t node) {
  const mzk_vertex own = c->nodes[node];
  mzk_arc *all = c->graph->arcs.items.data;
  uint32_t *slots = c->slots;
  size_t work = own.count;
  for (uint32_t i = own.first; i < own.first + own.count; i++)
    slots[all[i].to] = i;
  for (uint32_t i = own.first; i < own.first + own.count; i++) {
    const mzk_arc to_via = all[i];
    const mzk_vertex via = c->nodes[to_via.to];
    for (const mzk_arc *on = all + via.first; on < all + via.first + via.count; on++) {
      uint32_t slot = slots[on->to];
      mzk_arc *direct = all + (slot - own.first < own.count ? slot : i);
      unsigned beaten = 0;
      for (unsigned way = 0; way < 2; way++)
        beaten |= (unsigned)(to_via.lengths[way] + on->lengths[way] <= direct->lengths[way]) << way;
      direct->beaten |= direct->to == on->to ? beaten : 0;
    }
    work += via.count;
  }
  c->work += work;
  return true;
}

static bool drop_beaten_arcs(contraction *c, uint32_t node) {
  mzk_arc *arcs = arcs_in(&c->graph->arcs, c->nodes[node]);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < c->nodes[node].count; i++) {
    mzk_arc arc = arcs[i];
    for (unsigned way = 0; way < 2; way++)
      arc.lengths[way] = arc.beaten >> way & 1 ? MZK_ENDLESS : arc.lengths[way];
    arcs[kept] = arc;
    kept += shorter_of(arc.lengths[MZK_OUTWARD], arc.lengths[MZK_INWARD]) < MZK_ENDLESS;
  }
  c->nodes[node].count = kept;
  return true;
}

static mzk_status for_each_left(contraction *c, bool (*action)(contraction *c, uint32_t node)) {
  for (uint32_t i = 0; i < c->left_count; i++) {
    if (!action(c, c->left[i]))
      return MZK_NO_MEMORY;
    size_t arcs = c->nodes[c->left[i]].count;
    if (mzk_should_stop(c->pacer, 1 + arcs + arcs * arcs / 4))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static mzk_status run_round(contraction *c) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < c->left_count; i++) {
    if (!should_contract(c, c->left[i]))
      c->left[kept++] = c->left[i];
    else if (!contract_node(c, &c->nodes[c->left[i]]))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(c->pacer, 4))
      return MZK_INTERRUPTED;
  }
  c->left_count = kept;
  mzk_status status = for_each_left(c, relink);
  mzk_buffer spare = c->graph->arcs.items;
  c->graph->arcs = c->next;
  c->next = (mzk_list){spare, 0};
  if (status == MZK_OK)
    status = for_each_left(c, find_beaten_arcs);
  return status == MZK_OK ? for_each_left(c, drop_beaten_arcs) : status;
}

/* Once the nodes are few beside their arcs, landmarks cross them faster than climbing would. */
static bool is_small(const contraction *c) {
  uint64_t degree = c->graph->arcs.count / (c->left_count + 1);
  return c->left_count < NODES_FOR_DEGREE * degree * degree;
}

/* Numbers the nodes left, and packs their arcs into a list of just that size. */
static mzk_status make_summit(contraction *c) {
  mzk_hierarchy *graph = c->graph;
  size_t arc_count = 0;
  for (uint32_t i = 0; i < c->left_count; i++) {
    c->nodes[c->left[i]].summit = i;
    arc_count += c->nodes[c->left[i]].count;
  }
  mzk_buffer_release(&graph->host, &c->next.items);
  if (!mzk_buffer_fit(&graph->host, &graph->first_arc, c->left_count + 1, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&graph->host, &c->next.items, arc_count, sizeof(mzk_arc)))
    return MZK_NO_MEMORY;
  uint32_t *first_arc = graph->first_arc.data;
  uint32_t end = first_arc[0] = 0;
  for (uint32_t i = 0; i < c->left_count; first_arc[++i] = end) {
    mzk_vertex node = c->nodes[c->left[i]];
    for (uint32_t j = 0; j < node.count; j++) {
      mzk_arc arc = arcs_in(&graph->arcs, node)[j];
      arc.to = c->nodes[arc.to].summit;
      ((mzk_arc *)c->next.items.data)[end++] = arc;
    }
  }
  mzk_buffer unpacked = graph->arcs.items;
  graph->arcs = (mzk_list){c->next.items, end};
  c->next.items = unpacked;
  graph->summit_count = c->left_count;
  return MZK_OK;
}

mzk_status mzk_contract_nodes(mzk_hierarchy *graph, mzk_workspace *workspace, uint64_t effort) {
  const uint32_t count = (uint32_t)graph->nodes.count;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, (size_t)count + 1, 2 * sizeof count))
    return MZK_NO_MEMORY;
  contraction c = {graph, &workspace->pacer, graph->nodes.items.data, workspace->scratch.data,
                   .left_count = count};
  c.slots = c.left + count;
  for (uint32_t node = 0; node < count; node++)
    c.slots[node] = c.left[node] = node;
  mzk_status status = MZK_OK;
  for (uint32_t taken = count; status == MZK_OK && taken > c.left_count / MIN_PROGRESS &&
                               c.work < effort && !is_small(&c);) {
    taken = c.left_count;
    status = run_round(&c);
    taken -= c.left_count;
  }
  if (status == MZK_OK)
    status = make_summit(&c);
  mzk_buffer_release(&graph->host, &c.next.items);
  return status == MZK_OK ? mzk_place_landmarks(graph, workspace) : status;
}

void mzk_release_hierarchy(mzk_hierarchy *graph) {
  mzk_buffer *buffers[] = {&graph->nodes.items, &graph->arcs.items, &graph->upward.items,
                           &graph->first_arc,   &graph->parts,      &graph->landmarks};
  for (size_t i = 0; i < sizeof buffers / sizeof(mzk_buffer *); i++)
    mzk_buffer_release(&graph->host, buffers[i]);
}
