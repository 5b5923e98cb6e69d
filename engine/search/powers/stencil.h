#ifndef MZK_STENCIL_H
#define MZK_STENCIL_H

#include "search/workspace.h"

enum { MZK_STENCIL_MAX_POWERS = UINT16_MAX - 1 };

/* False for a square maze so narrow that the stencil's margins would outweigh it. */
bool mzk_stencil_suits(const mzk_maze *maze);

/* Distances with powers in a square maze. `steps` must be all MZK_UNREACHED beforehand. */
mzk_status mzk_run_stencil(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                           uint32_t powers, uint32_t *steps);

#endif
