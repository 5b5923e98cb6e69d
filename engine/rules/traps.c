/* Finds the nodes from which no win is left.
 *
 * A node that can return to its parent shares its fate, so such nodes are first merged into
 * clusters. Where most moves can be undone that leaves very few, and a search backward from the
 * wins over those takes no time. */
#include "search.h"

typedef struct cluster {
  uint32_t root;
  uint32_t first_edge;   /* of the list of edges that lead into it */
  uint32_t next_pending; /* in the stack of clusters to search backward from */
  bool can_win;
} cluster;

#define NONE UINT32_MAX

/* Puts nodes from `id` on into their parents' clusters, and returns the first that it cannot. */
static uint32_t join_parents(const mzk_node *nodes, uint32_t *cluster_of, uint32_t id,
                             uint32_t end) {
  for (; id < end && nodes[id].returns; id++)
    cluster_of[id] = cluster_of[nodes[id].parent];
  return id;
}

static void form_clusters(const mzk_graph *graph, uint32_t *cluster_of, mzk_list *clusters) {
  for (uint32_t id = 1; id < graph->node_end;) {
    uint32_t first = id;
    uint32_t end =
        graph->node_end - id > MZK_POLL_INTERVAL ? id + MZK_POLL_INTERVAL : graph->node_end;
    id = join_parents(graph->nodes.data, cluster_of, id, end);
    if (!mzk_poll_referee(graph->referee, id - first + 1))
      return;
    if (id < end) {
      cluster_of[id] = (uint32_t)clusters->count;
      cluster added = {.root = id++};
      if (!mzk_append(graph->referee, clusters, &added, sizeof added))
        return;
    }
  }
}

static void visit(cluster *clusters, uint32_t index, uint32_t *pending) {
  if (!clusters[index].can_win) {
    clusters[index].can_win = true;
    clusters[index].next_pending = *pending;
    *pending = index;
  }
}

static void spread_wins(mzk_graph *graph, const uint32_t *cluster_of, cluster *clusters) {
  for (uint32_t id = 1; id < graph->edge_end && mzk_poll_in_loop(graph, id); id++) {
    mzk_move_edge *edge = mzk_edge_at(graph, id);
    edge->from = cluster_of[edge->from];
    if (edge->from != cluster_of[edge->to]) {
      edge->next = clusters[cluster_of[edge->to]].first_edge & INT32_MAX;
      clusters[cluster_of[edge->to]].first_edge = id;
    }
  }
  uint32_t pending = NONE;
  for (size_t i = 0; i < graph->wins.count; i++)
    visit(clusters, cluster_of[((const uint32_t *)graph->wins.items.data)[i]], &pending);
  while (pending != NONE && mzk_poll_referee(graph->referee, 4)) {
    cluster reached = clusters[pending];
    pending = reached.next_pending;
    if (reached.root != 1)
      visit(clusters, cluster_of[mzk_node_at(graph, reached.root)->parent], &pending);
    for (uint32_t id = reached.first_edge; id; id = mzk_edge_at(graph, id)->next)
      visit(clusters, mzk_edge_at(graph, id)->from, &pending);
  }
}

uint32_t mzk_count_traps(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts) {
  mzk_referee *referee = graph->referee;
  mzk_list clusters = {0};
  form_clusters(graph, scratch, &clusters);
  if (referee->status == MZK_OK && clusters.count > 0)
    spread_wins(graph, scratch, clusters.items.data);
  const cluster *all = clusters.items.data;
  /* A start in mid-move is a cluster of its own, and no place of rest. */
  size_t index = mzk_going(referee, mzk_node_at(graph, 1)->state) ? 1 : 0;
  while (index < clusters.count && all[index].can_win)
    index++;
  uint32_t first = referee->status == MZK_OK && index < clusters.count ? all[index].root : 0;
  for (uint32_t id = first; id && id < graph->node_end && mzk_poll_in_loop(graph, id); id++)
    facts->traps += !all[scratch[id]].can_win;
  mzk_buffer_release(&referee->host, &clusters.items);
  return first;
}
