/* Traces a path back through a wave's log, so that arrivals need not store their parents.
 *
 * Levels that the log dropped are recomputed from the checkpoint before them. Only arrivals that
 * could reach the path in time are expanded, so that costs far less than the first wave did. No
 * arrival on a best path is ever dominated, so the path is the same whatever was dropped. */
#include "powers.h"

#include <stdlib.h>

static void drop_newest_level(mzk_wave *wave) {
  wave->end = wave->begin - 1;
  for (wave->begin = wave->end; !mzk_is_divider(wave->log[wave->begin - 1]);)
    wave->begin--;
  wave->steps = wave->log[wave->begin - 1].spent;
}

/* On a flat grid a step moves one row at most. On others it may lead anywhere. */
static uint32_t steps_at_least(const mzk_grid *grid, mzk_position from, mzk_position to) {
  if (grid->layout)
    return 0;
  return (uint32_t)(abs(from.row - to.row) + (grid->square ? abs(from.col - to.col) : 0));
}

/* Appends a copy of the newest level, without the arrivals that cannot reach `to` in time. */
static bool narrow_level(mzk_wave *wave, mzk_arrival to, uint32_t steps) {
  if (!mzk_wave_reserve(wave, 1 + wave->end - wave->begin))
    return false;
  const mzk_grid *grid = &wave->maze->grid;
  mzk_position target = mzk_grid_position(grid, to.room);
  size_t end = wave->end;
  wave->log[end++] = wave->log[wave->begin - 1];
  for (size_t i = wave->begin; i < wave->end; i++) {
    mzk_arrival from = wave->log[i];
    if (from.spent <= to.spent &&
        steps_at_least(grid, mzk_grid_position(grid, from.room), target) <= steps - wave->steps)
      wave->log[end++] = from;
  }
  wave->begin = wave->end + 1;
  wave->end = end;
  return true;
}

/* Makes the newest level the one before `to`, which lies at `steps`. */
static mzk_status rewind_log(mzk_wave *wave, mzk_arrival to, uint32_t steps) {
  while (wave->steps >= steps)
    drop_newest_level(wave);
  if (wave->steps == steps - 1)
    return MZK_OK;
  if (!narrow_level(wave, to, steps))
    return MZK_NO_MEMORY;
  wave->budget = to.spent;
  mzk_wave_resume(wave);
  mzk_status status = MZK_OK;
  while (status == MZK_OK && wave->steps < steps - 1)
    status = mzk_wave_advance(wave);
  mzk_wave_finish(wave);
  return status;
}

/* The arrival that would have come one step before `to`, through this side. If that is impossible,
 * its `spent` underflows, and so matches no real arrival. */
static mzk_arrival origin(const mzk_maze *maze, mzk_arrival to, int side) {
  uint32_t price = mzk_walls_in(maze, to.room) >> side & 1;
  return (mzk_arrival){mzk_step(&maze->grid, to.room, side), to.spent - price};
}

static bool newest_level_has(const mzk_wave *wave, mzk_arrival arrival) {
  for (size_t i = wave->begin; i < wave->end; i++)
    if (wave->log[i].room == arrival.room)
      return wave->log[i].spent == arrival.spent;
  return false;
}

/* Drops the lowest of `sides` until it is one by which an arrival could have led to `to`. */
static unsigned skip_to_origin(const mzk_wave *wave, mzk_arrival to, unsigned sides) {
  while (sides && !newest_level_has(wave, origin(wave->maze, to, mzk_first_side(sides))))
    sides = mzk_other_sides(sides);
  return sides;
}

mzk_status mzk_backtrace(mzk_wave *wave, mzk_arrival last, bool rival, mzk_room *rooms) {
  mzk_arrival at = last;
  for (uint32_t steps = wave->steps; steps > 0; steps--) {
    rooms[steps] = at.room;
    mzk_status status = rewind_log(wave, at, steps);
    if (status != MZK_OK)
      return status;
    unsigned sides = skip_to_origin(wave, at, mzk_passable(wave->maze, at.room));
    unsigned others = rival ? skip_to_origin(wave, at, mzk_other_sides(sides)) : 0;
    rival = rival && !others;
    at = origin(wave->maze, at, mzk_first_side(others ? others : sides));
    if (mzk_should_stop(&wave->workspace->pacer, wave->end - wave->begin))
      return MZK_INTERRUPTED;
  }
  rooms[0] = at.room;
  return rival ? MZK_NO_PATH : MZK_OK;
}
