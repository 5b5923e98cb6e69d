/* The positions that one move leads to, and whether a position is won. */
#ifndef MZK_SUCCESSORS_H
#define MZK_SUCCESSORS_H

#include "solver.h"

/* A position's bound is the sum of its pieces'. From MZK_HOPELESS up, it cannot be won. */
enum { MZK_HOPELESS = 1 << 24 };

/* In place of a heading: standing still. */
enum { MZK_NO_HEADING = MZK_MAX_HEADINGS };

/* A move, as the rules are asked for it again. */
typedef struct mzk_choice {
  mzk_placement piece; /* 0 if none was picked */
  int heading;
  uint32_t stop, cost;
} mzk_choice;

typedef struct mzk_successor {
  mzk_choice choice;
  uint32_t parent, bound;
  uint64_t hash; /* for the search to fill in */
  uint64_t words[];
} mzk_successor;

static inline size_t mzk_successor_bytes(const mzk_solver *solver) {
  return sizeof(mzk_successor) + solver->packing.words * sizeof(uint64_t);
}

static inline mzk_successor *mzk_successor_at(const mzk_solver *solver, size_t index) {
  return (void *)((char *)solver->successors.items.data + index * mzk_successor_bytes(solver));
}

static inline uint32_t mzk_bound_of_scene(const mzk_solver *solver) {
  uint32_t bound = 0;
  for (int slot = 0; slot < solver->scene.count; slot++)
    bound += ((const uint32_t *)solver->bounds.data)[solver->scene.at[slot]];
  return bound;
}

/* A position whose successors are wanted. */
typedef struct mzk_origin {
  const uint64_t *words;
  uint32_t node, bound;
  uint32_t limit; /* a move's cost and the bound after it must add up to less */
} mzk_origin;

/* Appends to the solver's `successors`. The origin must be the scene, which a reply then changes.
 */
void mzk_add_successors(mzk_solver *solver, const mzk_origin *origin);

bool mzk_meets_aims(const mzk_playfield *field, const mzk_lineup *lineup);
bool mzk_scene_is_won(mzk_solver *solver);

#endif
