/* Counts the cheapest ways to win, by a depth-first search backward from the best wins.
 *
 * A node has as many ways as its parent and the sources of its tight links have together. Meeting
 * a node whose count is still open means a loop of free moves, and so no end of ways. */
#include <math.h>
#include <string.h>

#include "measures.h"

#define MOST 9007199254740991.0

typedef struct tally {
  mzk_chained chained;
  uint32_t node;
  uint32_t caller; /* the tally that waits for this one, which makes the stack */
  uint32_t link;   /* the next to follow */
  bool parent_seen, closed;
  double ways;
} tally;

static tally *tally_at(const mzk_table *tallies, uint32_t id) {
  return mzk_table_item(tallies, id);
}

static uint32_t hash_of(uint32_t node) { return mzk_hash_bytes(&node, sizeof node, 0); }

static uint32_t find_tally(const mzk_table *tallies, uint32_t node) {
  uint32_t id = mzk_table_chain(tallies, hash_of(node));
  while (id && tally_at(tallies, id)->node != node)
    id = mzk_table_next(tallies, id);
  return id;
}

/* The next node from which a cheapest way leads to this one, or 0. */
static uint32_t next_source(const mzk_graph *graph, tally *open) {
  uint32_t parent = open->parent_seen ? 0 : mzk_node_at(graph, open->node)->parent;
  open->parent_seen = true;
  if (parent || !open->link)
    return parent;
  const mzk_link *link = mzk_link_at(graph, open->link);
  open->link = link->next;
  return link->from;
}

static double count_ways(mzk_graph *graph, const uint32_t *first_links, mzk_table *tallies,
                         uint32_t node) {
  mzk_referee *referee = graph->referee;
  for (uint32_t top = 0; mzk_goes_on(referee, 8);
       node = next_source(graph, tally_at(tallies, top))) {
    uint32_t id = node ? find_tally(tallies, node) : top;
    if (!id) {
      id = mzk_table_insert(tallies, &referee->host, sizeof(tally), hash_of(node));
      if (!mzk_need(referee, id))
        break;
      tally *added = tally_at(tallies, id);
      *added = (tally){added->chained, node, top, first_links[node], .ways = node == 1};
      top = id;
      continue;
    }
    tally *counted = tally_at(tallies, id);
    if (node && !counted->closed)
      return INFINITY;
    counted->closed = true;
    top = node ? top : counted->caller;
    if (!top)
      return counted->ways;
    tally_at(tallies, top)->ways = fmin(MOST, tally_at(tallies, top)->ways + counted->ways);
  }
  return 0;
}

double mzk_count_solutions(mzk_graph *graph, uint32_t *notes) {
  const uint32_t *wins = graph->wins.items.data;
  /* With no free moves, no node from here on leads to a best win. */
  uint32_t dearer = graph->referee->weighted ? graph->node_end : wins[graph->best_wins - 1] + 1;
  for (uint32_t id = 1; id < graph->link_end; id++) {
    mzk_link *link = mzk_link_at(graph, id);
    if (link->to < dearer && link->tight) {
      link->next = notes[link->to] & INT32_MAX;
      notes[link->to] = id;
    }
  }
  mzk_table tallies = {0};
  double total = 0;
  for (size_t i = 0; i < graph->best_wins && !isinf(total); i++) {
    double ways = count_ways(graph, notes, &tallies, wins[i]);
    total = isinf(ways) ? ways : fmin(MOST, total + ways);
  }
  mzk_table_release(&tallies, &graph->referee->host);
  memset(notes, 0, dearer * sizeof *notes);
  return total;
}
