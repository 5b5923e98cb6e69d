/* The searches that fill a graph, and the routes and measures that are read from one. */
#ifndef MZK_RULES_SEARCH_H
#define MZK_RULES_SEARCH_H

#include "graph.h"

/* These two fill an empty graph. The first gives up at any move that does not cost 1, and sets the
 * referee's `weighted`. */
void mzk_search_breadth_first(mzk_graph *graph, mzk_spot start);
void mzk_search_by_cost(mzk_graph *graph, mzk_spot start);

/* If the walker has won at a node, adds it to the wins and returns true. */
bool mzk_record_win(mzk_graph *graph, uint32_t node, uint64_t cost);

static inline bool mzk_search_is_over(const mzk_graph *graph) {
  return graph->referee->status != MZK_OK || (!graph->complete && graph->wins.count > 0);
}

/* The path to a node, and the path of one move. NULL on failure, or if there is no such move. */
mzk_path *mzk_route_to_node(const mzk_graph *graph, uint32_t node);
mzk_path *mzk_route_of_move(mzk_referee *referee, mzk_spot *spot, int side);

/* The measures need a complete graph, and may overwrite `scratch`, which has a number for each
 * node. These two also need a win, and `scratch` all zeros. The first restores the zeros. */
double mzk_count_solutions(mzk_graph *graph, uint32_t *scratch);
void mzk_count_decisions(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts);

/* Overwrites the edges. Returns the first node that is a trap, or 0. */
uint32_t mzk_count_traps(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts);

#endif
