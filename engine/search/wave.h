/* The search with powers, a level at a time, on any shape.
 *
 * Reaching a room first is not enough: a later arrival that has broken fewer walls may get farther.
 * So the wave keeps the fewest powers spent on each room, and enters it again only with fewer. A
 * level lists a room at most once, so the maze bounds its size, whatever the budget.
 *
 * When the budget never binds, no later arrival can matter. Callers therefore try an unlimited wave
 * first, which enters each room once, and fall back on a limited one if it overspends. */
#ifndef MZK_WAVE_H
#define MZK_WAVE_H

#include "workspace.h"

#define MZK_UNLIMITED UINT32_MAX

typedef struct mzk_arrival {
  mzk_room room;
  uint32_t spent;
} mzk_arrival;

typedef struct mzk_wave {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  uint32_t budget;
  uint32_t steps;    /* of the newest level */
  mzk_arrival *log;  /* the levels in order, each after an arrival at MZK_NO_ROOM */
  size_t begin, end; /* the newest level; empty once the wave has died out */
  bool forgetful;    /* the log holds only the newest level */
} mzk_wave;

/* The caller sets maze, workspace, budget and forgetful. mzk_wave_finish must follow a success. */
mzk_status mzk_wave_start(mzk_wave *wave, mzk_sources sources);
mzk_status mzk_wave_advance(mzk_wave *wave);
void mzk_wave_finish(mzk_wave *wave);

/* Writes the steps + 1 rooms that lead to log[last], an arrival in the newest level. With `rival`
 * it takes the other way at the first place that has two, and returns whether there was one. */
bool mzk_wave_retrace(const mzk_wave *wave, size_t last, bool rival, mzk_room *rooms);

#endif
