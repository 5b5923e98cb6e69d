/* The searches that fill a graph. Each starts with an empty one. */
#ifndef MZK_RULES_SEARCH_H
#define MZK_RULES_SEARCH_H

#include "graph.h"

/* Gives up, and sets the referee's `weighted`, at the first move that does not cost 1. */
void mzk_search_breadth_first(mzk_graph *graph, mzk_spot start);
void mzk_search_by_cost(mzk_graph *graph, mzk_spot start);

/* Whether play ends at a node, which it then adds to the wins. */
bool mzk_settle_win(mzk_graph *graph, uint32_t node, uint64_t cost);

static inline bool mzk_search_is_over(const mzk_graph *graph) {
  return graph->referee->status != MZK_OK || (!graph->whole && graph->wins.count > 0);
}

#endif
