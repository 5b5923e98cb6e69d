/* The search with powers, on any shape: a breadth-first search over (room, powers spent) with
 * dominance pruning. A level is all the arrivals at one distance.
 *
 * Reaching a room first is not enough: a later arrival that has broken fewer walls may get farther.
 * So the wave keeps the fewest powers spent on each room, and enters it again only with fewer. A
 * level lists a room at most once, so the maze bounds its size, whatever the budget.
 *
 * If the walker never runs out of powers, only a room's first arrival matters. Callers therefore
 * try an unlimited wave first, which enters each room once, and fall back on a limited one if it
 * overspends.
 *
 * The levels go into a log, from which the path is traced back. When the log outgrows its capacity,
 * every second level in it is dropped, and only every second new one is kept. The rest serve as
 * checkpoints, so the maze bounds the log's size too. */
#ifndef MZK_WAVE_H
#define MZK_WAVE_H

#include "search/workspace.h"

#define MZK_UNLIMITED UINT32_MAX

typedef struct mzk_arrival {
  mzk_room room;
  uint32_t spent;
} mzk_arrival;

/* Each level follows a divider: an arrival at MZK_NO_ROOM, whose `spent` is the level's steps. */
static inline bool mzk_is_divider(mzk_arrival arrival) { return arrival.room == MZK_NO_ROOM; }

typedef struct mzk_wave {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  uint32_t budget;
  size_t capacity; /* in arrivals, not counting the first level and the newest */

  mzk_arrival *log;
  uint32_t steps;    /* of the newest level */
  size_t begin, end; /* the newest level; empty once the wave has died out */

  size_t first_begin, first_end; /* the level that it started from */
  uint32_t first_steps;
  uint32_t stride; /* the steps between the levels kept */
  bool has_gaps;   /* the log no longer lists every room entered */
} mzk_wave;

/* The caller sets the first four members. mzk_wave_finish must follow a success. */
mzk_status mzk_wave_start(mzk_wave *wave, mzk_sources sources);
mzk_status mzk_wave_advance(mzk_wave *wave);
/* Clears the workspace. The log stays readable until the workspace's next search. */
void mzk_wave_finish(mzk_wave *wave);

/* Starts a finished wave again, from its newest level. The log before that is left alone. */
void mzk_wave_resume(mzk_wave *wave);
/* Makes space for `count` more arrivals. The log may move. */
bool mzk_wave_reserve(mzk_wave *wave, size_t count);

#endif
