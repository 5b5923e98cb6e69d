/* A hash table of the points where lines end, and tests for whether one line continues another. */
#ifndef MZK_JOINTS_H
#define MZK_JOINTS_H

#include <math.h>

#include <mazekit/grid.h>

#include "base/table.h"

#define MZK_TOUCH_DISTANCE 1e-6

typedef struct mzk_joint {
  mzk_chained chained;
  uint32_t line;
} mzk_joint;

/* Points that differ only by rounding get the same hash. Adding 0.3 keeps common coordinates away
 * from the boundary between two hashes. */
static inline uint32_t mzk_hash_of_point(mzk_point point) {
  uint64_t x = (uint64_t)(int64_t)(point.x * 16 + 0.3);
  uint64_t y = (uint64_t)(int64_t)(point.y * 16 + 0.3);
  return (uint32_t)((x * 1000003 + y) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

static inline bool mzk_add_joint(mzk_table *table, const mzk_host *host, uint32_t hash,
                                 uint32_t line) {
  uint32_t id = mzk_table_insert(table, host, sizeof(mzk_joint), hash);
  if (id)
    ((mzk_joint *)mzk_table_item(table, id))->line = line;
  return id != 0;
}

static inline bool mzk_points_touch(mzk_point a, mzk_point b) {
  return fabs(a.x - b.x) + fabs(a.y - b.y) <= MZK_TOUCH_DISTANCE;
}

static inline mzk_edge mzk_reversed(mzk_edge edge) {
  return (mzk_edge){edge.to, edge.from, edge.radius == 0 ? 0 : -edge.radius};
}

/* Whether both are straight, and the second goes on from the first with no turn. */
static inline bool mzk_continues_straight(mzk_edge run, mzk_edge next) {
  mzk_point along = {run.to.x - run.from.x, run.to.y - run.from.y};
  mzk_point on = {next.to.x - next.from.x, next.to.y - next.from.y};
  return run.radius == 0 && next.radius == 0 && mzk_points_touch(run.to, next.from) &&
         fabs(along.x * on.y - along.y * on.x) < MZK_TOUCH_DISTANCE &&
         along.x * on.x + along.y * on.y > 0;
}

#endif
