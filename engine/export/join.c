/* Joins edges into long lines for a pen. Ends that meet are paired off, so the pen lifts only where
 * an odd number of them meet, as it must. Edge i has the ends 2i (`from`) and 2i + 1 (`to`). */
#include <mazekit/segments.h>

#include "joints.h"

#define UNPAIRED UINT32_MAX
#define DRAWN (UINT32_MAX - 1)

typedef struct joiner {
  mzk_pacer pacer;
  const mzk_edge *edges;
  uint32_t *partners; /* by end */
  mzk_edge *joined;
  size_t count;
} joiner;

static mzk_point point_of(const joiner *j, uint32_t end) {
  return end % 2 ? j->edges[end / 2].to : j->edges[end / 2].from;
}

static bool pair_off(joiner *j, mzk_table *waiting, uint32_t end) {
  uint32_t hash = mzk_hash_of_point(point_of(j, end));
  for (uint32_t id = mzk_table_chain(waiting, hash); id; id = mzk_table_next(waiting, id)) {
    const mzk_joint *other = mzk_table_item(waiting, id);
    if (other->chained.hash == hash &&
        mzk_points_touch(point_of(j, other->line), point_of(j, end))) {
      j->partners[end] = other->line;
      j->partners[other->line] = end;
      mzk_table_remove(waiting, id);
      return true;
    }
  }
  return mzk_add_joint(waiting, j->pacer.host, hash, end);
}

static void draw_from(joiner *j, uint32_t end) {
  while (end != UNPAIRED && j->partners[end] != DRAWN) {
    mzk_edge edge = end % 2 ? mzk_reversed(j->edges[end / 2]) : j->edges[end / 2];
    if (j->count > 0 && mzk_continues_straight(j->joined[j->count - 1], edge))
      j->joined[j->count - 1].to = edge.to;
    else
      j->joined[j->count++] = edge;
    uint32_t next = j->partners[end ^ 1];
    j->partners[end] = j->partners[end ^ 1] = DRAWN;
    end = next;
  }
}

static mzk_status join(joiner *j, mzk_table *waiting, uint32_t ends) {
  for (uint32_t end = 0; end < ends; end++) {
    if (!pair_off(j, waiting, end))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&j->pacer, 8))
      return MZK_INTERRUPTED;
  }
  for (uint32_t end = 0; end < ends; end++)
    if (j->partners[end] == UNPAIRED)
      draw_from(j, end);
  for (uint32_t end = 0; end < ends; end += 2) /* only closed loops remain */
    draw_from(j, end);
  return MZK_OK;
}

mzk_status mzk_join_edges(const mzk_host *host, const mzk_edge *edges, size_t count,
                          mzk_edge *joined, size_t *joined_count) {
  if (count >= DRAWN / 2)
    return MZK_TOO_LARGE;
  mzk_host complete = mzk_host_complete(host);
  mzk_buffer partners = {0};
  mzk_table waiting = {0};
  if (!mzk_buffer_fit_filled(&complete, &partners, 2 * count, sizeof(uint32_t), 0xFF))
    return MZK_NO_MEMORY;
  joiner j = {{.host = &complete}, edges, partners.data, joined, 0};
  mzk_status status = count > 0 ? join(&j, &waiting, (uint32_t)(2 * count)) : MZK_OK;
  *joined_count = j.count;
  mzk_buffer_release(&complete, &partners);
  mzk_table_release(&waiting, &complete);
  return status;
}
