/* What a whole graph tells. Each may overwrite `scratch`, a number for each node. */
#ifndef MZK_MEASURES_H
#define MZK_MEASURES_H

#include "graph.h"

/* These two need a win, and `scratch` all zeros. The first leaves it so. */
double mzk_count_solutions(mzk_graph *graph, uint32_t *scratch);
void mzk_count_decisions(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts);

/* Uses up the edges. Returns the first node that is a trap, or 0. */
uint32_t mzk_count_traps(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts);

#endif
