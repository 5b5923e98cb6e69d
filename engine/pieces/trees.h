/* The rules' answers, as a decision tree for each request.
 *
 * The rules do the same whenever they read the same, so the readings of one turn are a path through
 * a tree, and its offers are the leaf. A Sokoban player has three leaves for each room and side:
 * the way is free, a box can be pushed, or it cannot. After those the rules are never asked again.
 *
 * A turn's readings lie next to each other, so a walk that finds the same values runs straight
 * through memory. The other values seen for one reading hang from it in a binary search tree. */
#ifndef MZK_TREES_H
#define MZK_TREES_H

#include "solver.h"

/* Branch 0 is none. Whether a room is taken has only one other value, so that is not read again. In
 * a leaf the sense is MZK_NO_SENSE, and the value is the offers' offset. */
typedef struct mzk_branch {
  mzk_reading reading;
  uint32_t others[2]; /* where to go on if the value is lower, or higher */
} mzk_branch;

/* A row of headings for each placement. The rows of the other topics follow. */
static inline uint32_t *mzk_root_of(const mzk_solver *solver, mzk_request request) {
  size_t row = request.piece ? request.piece : solver->field.placement_count + request.topic;
  return (uint32_t *)solver->trees.roots.data + row * (size_t)solver->field.heading_count +
         request.heading;
}

/* The headings by which a piece may have a move, as bytes that are 1 higher, from the lowest up.
 * One is dropped once the rules have offered nothing without reading anything. */
static inline uint64_t *mzk_live_headings(const mzk_solver *solver, mzk_placement piece) {
  return (uint64_t *)solver->trees.live_headings.data + piece;
}

void mzk_plant_trees(mzk_solver *solver);
void mzk_release_trees(mzk_trees *trees, const mzk_host *host);

/* Asks the rules, and adds their answer to its tree. */
const mzk_offer *mzk_learn(mzk_solver *solver, mzk_request request);

/* The rules' answer for the scene. It lasts until the next one is fetched. */
static inline const mzk_offer *mzk_offers_for(mzk_solver *solver, mzk_request request) {
  const mzk_branch *branches = solver->trees.branches.items.data;
  for (uint32_t at = *mzk_root_of(solver, request); at;) {
    mzk_reading reading = branches[at].reading;
    if (reading.sense == MZK_NO_SENSE)
      return (const void *)((const char *)solver->trees.leaves.items.data + reading.value);
    uint32_t value = mzk_value_in_scene(solver, reading);
    if (value == reading.value)
      at++;
    else
      at = branches[at].others[value > reading.value];
  }
  return mzk_learn(solver, request);
}

#endif
