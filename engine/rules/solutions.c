/* Counts the cheapest ways to win, by a depth-first search backward from the best wins.
 *
 * A node has as many ways as its parent and the sources of its tight edges have together. Meeting
 * a node whose count is still open means a loop of free moves, and so no end of ways. */
#include <math.h>
#include <mazekit/analysis.h>
#include <string.h>

#include "search.h"

typedef struct way_tally {
  mzk_chained chained;
  uint32_t node;
  uint32_t caller; /* the tally that waits for this one, which makes the stack */
  uint32_t edge;   /* the next edge to follow */
  bool parent_seen, closed;
  double ways;
} way_tally;

static way_tally *tally_at(const mzk_table *tallies, uint32_t id) {
  return mzk_table_item(tallies, id);
}

static uint32_t hash_node(uint32_t node) { return mzk_hash_bytes(&node, sizeof node, 0); }

static uint32_t find_tally(const mzk_table *tallies, uint32_t node) {
  uint32_t id = mzk_table_chain(tallies, hash_node(node));
  while (id && tally_at(tallies, id)->node != node)
    id = mzk_table_next(tallies, id);
  return id;
}

/* The next node from which a cheapest way leads to this one, or 0. */
static uint32_t next_predecessor(const mzk_graph *graph, way_tally *open) {
  uint32_t parent = open->parent_seen ? 0 : mzk_node_at(graph, open->node)->parent;
  open->parent_seen = true;
  if (parent || !open->edge)
    return parent;
  const mzk_move_edge *edge = mzk_edge_at(graph, open->edge);
  open->edge = edge->next;
  return edge->from;
}

static double count_ways(mzk_graph *graph, const uint32_t *first_edges, mzk_table *tallies,
                         uint32_t node) {
  mzk_referee *referee = graph->referee;
  for (uint32_t top = 0; mzk_poll_referee(referee, 8);
       node = next_predecessor(graph, tally_at(tallies, top))) {
    uint32_t id = node ? find_tally(tallies, node) : top;
    if (!id) {
      id = mzk_table_insert(tallies, &referee->host, sizeof(way_tally), hash_node(node));
      if (!mzk_check_allocation(referee, id))
        break;
      way_tally *added = tally_at(tallies, id);
      *added = (way_tally){added->chained, node, top, first_edges[node], .ways = node == 1};
      top = id;
      continue;
    }
    way_tally *counted = tally_at(tallies, id);
    if (node && !counted->closed)
      return INFINITY;
    counted->closed = true;
    top = node ? top : counted->caller;
    if (!top)
      return counted->ways;
    tally_at(tallies, top)->ways =
        fmin((double)MZK_MANY_ROUTES, tally_at(tallies, top)->ways + counted->ways);
  }
  return 0;
}

double mzk_count_solutions(mzk_graph *graph, uint32_t *scratch) {
  const uint32_t *wins = graph->wins.items.data;
  /* If all moves cost 1, no node from here on leads to a best win. */
  uint32_t useful_end = graph->referee->weighted ? graph->node_end : wins[graph->best_wins - 1] + 1;
  for (uint32_t id = 1; id < graph->edge_end; id++) {
    mzk_move_edge *edge = mzk_edge_at(graph, id);
    if (edge->to < useful_end && edge->tight) {
      edge->next = scratch[edge->to] & INT32_MAX;
      scratch[edge->to] = id;
    }
  }
  mzk_table tallies = {0};
  double total = 0;
  for (size_t i = 0; i < graph->best_wins && !isinf(total); i++) {
    double ways = count_ways(graph, scratch, &tallies, wins[i]);
    total = isinf(ways) ? ways : fmin((double)MZK_MANY_ROUTES, total + ways);
  }
  mzk_table_release(&tallies, &graph->referee->host);
  memset(scratch, 0, useful_end * sizeof *scratch);
  return total;
}
