/* The nodes that wait to be expanded: a ring of buckets, one for each estimate of a solution's
 * cost. Estimates never fall, and within one the nodes come out in the order that they went in. */
#ifndef MZK_AGENDA_H
#define MZK_AGENDA_H

#include "solver.h"

typedef struct mzk_agenda {
  mzk_solver *solver;
  mzk_buffer ring; /* of lists of nodes */
  uint32_t size;   /* 0, or a power of two */
  uint32_t now;    /* the estimate being worked through */
  size_t taken;    /* from its bucket */
} mzk_agenda;

static inline mzk_list *mzk_bucket_for(const mzk_agenda *agenda, uint32_t estimate) {
  return (mzk_list *)agenda->ring.data + (estimate & (agenda->size - 1));
}

bool mzk_widen_agenda(mzk_agenda *agenda, uint32_t estimate);

static inline void mzk_schedule(mzk_agenda *agenda, uint32_t estimate, uint32_t node) {
  if (estimate - agenda->now < agenda->size || mzk_widen_agenda(agenda, estimate))
    mzk_solver_add(agenda->solver, mzk_bucket_for(agenda, estimate), &node, sizeof node);
}

/* The node so many places after the next one of the present estimate, or 0. */
static inline uint32_t mzk_upcoming(const mzk_agenda *agenda, size_t places) {
  const mzk_list *bucket = mzk_bucket_for(agenda, agenda->now);
  size_t at = agenda->taken + places;
  return at < bucket->count ? ((const uint32_t *)bucket->items.data)[at] : 0;
}

/* Goes on to the next estimate that has any nodes. False if there is none. */
bool mzk_advance_agenda(mzk_agenda *agenda);

void mzk_release_agenda(mzk_agenda *agenda);

#endif
