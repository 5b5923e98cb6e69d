/* The labels that wait to be expanded, in order of cost and then of powers spent.
 *
 * A short search needs only a binary heap. Once it has run long, each new label is put in a ring of
 * buckets a straight step wide, as in Dial's search. When a bucket's turn comes, the labels in it
 * that have been beaten meanwhile are dropped, and the rest get a radix sort. The heap then holds
 * only what A* adds to the present bucket, and sources that lie beyond the ring. */
#ifndef MZK_LABEL_QUEUE_H
#define MZK_LABEL_QUEUE_H

#include "search/costs/walk.h"

typedef struct mzk_cost_label {
  mzk_key key; /* its cost, plus A*'s estimate */
  uint32_t spent;
  mzk_room room;
  uint32_t waypoint; /* the last one on its way here */
  uint32_t steps;
} mzk_cost_label;

/* The caller sets the first three members, and the rest to zero. */
typedef struct mzk_label_queue {
  mzk_workspace *workspace;
  mzk_key straight;
  const uint32_t *least_spent; /* by room: a label that has spent as much is beaten */

  uint32_t popped;
  struct mzk_label_ring *ring; /* NULL while the search is short */
  bool is_out_of_memory;
  mzk_room soon; /* a room worth prefetching */
} mzk_label_queue;

/* Each is false if there is no memory. The second is also false if no label is left. */
bool mzk_push_label(mzk_label_queue *queue, mzk_key key, uint32_t spent, mzk_room room,
                    const mzk_cost_label *from);
bool mzk_pop_label(mzk_label_queue *queue, mzk_cost_label *label);

/* Replaces each label's waypoint with its entry in `numbers`. */
void mzk_renumber_waypoints(const mzk_label_queue *queue, const uint32_t *numbers);

void mzk_clear_labels(mzk_label_queue *queue);

#endif
