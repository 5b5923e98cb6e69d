/* Turns moves into a path, by playing them again. */
#ifndef MZK_ROUTE_H
#define MZK_ROUTE_H

#include "graph.h"

/* Each gives NULL on failure, and the second also if there is no such move. */
mzk_path *mzk_route_to_node(const mzk_graph *graph, uint32_t node);
mzk_path *mzk_route_of_move(mzk_referee *referee, mzk_spot *spot, int side);

#endif
