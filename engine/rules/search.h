/* The searches that fill a graph, and the routes and measures that are read from one. */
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

/* Each gives NULL on failure, and the second also if there is no such move. */
mzk_path *mzk_route_to_node(const mzk_graph *graph, uint32_t node);
mzk_path *mzk_route_of_move(mzk_referee *referee, mzk_spot *spot, int side);

/* These two need a win, and `scratch` all zeros. The first leaves it so. */
double mzk_count_solutions(mzk_graph *graph, uint32_t *scratch);
void mzk_count_decisions(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts);

/* Uses up the edges. Returns the first node that is a trap, or 0. */
uint32_t mzk_count_traps(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts);

#endif
