/* What a whole graph tells. Each may overwrite `notes`, a number for each node. */
#ifndef MZK_MEASURES_H
#define MZK_MEASURES_H

#include "graph.h"

/* These two need a win, and the notes all zeros. The first leaves them so. */
double mzk_count_solutions(mzk_graph *graph, uint32_t *notes);
void mzk_count_decisions(mzk_graph *graph, uint32_t *notes, mzk_facts *facts);

/* Uses up the links. Returns the first node that is a trap, or 0. */
uint32_t mzk_count_traps(mzk_graph *graph, uint32_t *notes, mzk_facts *facts);

#endif
