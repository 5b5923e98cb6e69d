/* What the two branchless kernels for fields share: the queue, and the mark of an unreached
 * room. */
#ifndef MZK_BRANCHLESS_H
#define MZK_BRANCHLESS_H

#include "search/workspace.h"

/* Steps in the high half. The low half is the kernel's own. */
typedef uint64_t mzk_queued;
enum { MZK_STEPS_SHIFT = 32, MZK_QUEUE_LOOKAHEAD = 12 };

/* Until a room is reached its distance has the top bit set. Gives all ones if so, or else zero. */
static inline uint32_t mzk_if_unreached(uint32_t steps) { return 0U - (steps >> 31); }

/* Expands up to `limit` entries from the front of the queue, and returns how many it did. It has
 * space to queue every side of each, and may read MZK_QUEUE_LOOKAHEAD entries past the tail. */
typedef size_t mzk_expander(const void *context, mzk_queued *queue, size_t *length, size_t limit,
                            uint32_t *steps);

/* Runs until the workspace's queue is empty, and then sets what is left to MZK_UNREACHED. */
mzk_status mzk_drain_queue(const mzk_maze *maze, mzk_workspace *workspace, size_t length,
                           mzk_expander *expand, const void *context, uint32_t *steps);

#endif
