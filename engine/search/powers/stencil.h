#ifndef MZK_STENCIL_H
#define MZK_STENCIL_H

#include "wave.h"

enum { MZK_STENCIL_MAX_POWERS = UINT16_MAX - 1 };

/* False for a square maze so narrow that the stencil's margins would outweigh it. */
bool mzk_stencil_suits(const mzk_maze *maze);

/* Distances with powers in a square maze, under a wave's budget. `steps` must be all MZK_UNREACHED
 * beforehand. Where the front grows too thin for the stencil, it leaves the rest to the wave, which
 * it has then started at that level; otherwise that is empty. mzk_wave_finish must follow a
 * success. */
mzk_status mzk_run_stencil(mzk_wave *wave, mzk_room from, uint32_t *steps, size_t *reached);

#endif
