/* Every position that a search has reached, once, with the cheapest way to it.
 *
 * Nodes are numbered from 1 and lie end to end. The hash table holds only their numbers, with more
 * of the hash in the bits that a number does not need, so a probe seldom has to look at a node that
 * is not the one wanted. That makes about 25 bytes a position, if it fits one word. */
#ifndef MZK_STORE_H
#define MZK_STORE_H

#include "solver.h"

typedef struct mzk_stored {
  uint32_t cost, parent;
  uint64_t words[];
} mzk_stored;

/* A move, in the list of those that lead to one node. */
typedef struct mzk_move_arc {
  uint32_t from;
  unsigned next : 31;
  unsigned tight : 1; /* it lies on a cheapest way there */
} mzk_move_arc;

typedef struct mzk_store {
  mzk_solver *solver;
  size_t words, node_bytes;
  uint32_t count;
  mzk_buffer nodes, slots;
  int slot_bits;
  mzk_buffer arrivals; /* by node, its first arc or 0; empty if the search keeps none */
  mzk_list arcs;       /* arc 0 is none */
  mzk_list wins;       /* nodes, in order of cost */
} mzk_store;

static inline mzk_stored *mzk_stored_at(const mzk_store *store, uint32_t node) {
  return (void *)((char *)store->nodes.data + node * store->node_bytes);
}

static inline uint32_t *mzk_first_arc(const mzk_store *store, uint32_t node) {
  return (uint32_t *)store->arrivals.data + node;
}

static inline mzk_move_arc *mzk_arc_at(const mzk_store *store, uint32_t id) {
  return (mzk_move_arc *)store->arcs.items.data + id;
}

static inline uint32_t mzk_win_at(const mzk_store *store, size_t index) {
  return ((const uint32_t *)store->wins.items.data)[index];
}

static inline uint32_t *mzk_home_slot(const mzk_store *store, uint64_t hash) {
  return (uint32_t *)store->slots.data + (hash >> (64 - store->slot_bits));
}

/* The bits of a slot that hold a node. */
static inline uint32_t mzk_node_mask(const mzk_store *store) {
  return UINT32_MAX >> (32 - store->slot_bits);
}

mzk_store mzk_empty_store(mzk_solver *solver);
void mzk_release_store(mzk_store *store);

/* Makes space for so many more nodes, and if it `keeps_arcs` as many arcs. */
bool mzk_reserve_store(mzk_store *store, size_t more, bool keeps_arcs);

/* The node of a position of so many words. A new one has the cost UINT32_MAX. */
static inline uint32_t mzk_find_or_store(mzk_store *store, const uint64_t *words, size_t count,
                                         uint64_t hash) {
  uint32_t *slots = store->slots.data;
  uint32_t mask = mzk_node_mask(store);
  uint32_t tag = (uint32_t)hash & ~mask;
  uint32_t at = (uint32_t)(mzk_home_slot(store, hash) - slots);
  for (; slots[at]; at = (at + 1) & mask)
    if ((slots[at] & ~mask) == tag &&
        mzk_same_words(mzk_stored_at(store, slots[at] & mask)->words, words, count))
      return slots[at] & mask;
  slots[at] = tag | ++store->count;
  mzk_stored *made = mzk_stored_at(store, store->count);
  made->cost = UINT32_MAX;
  mzk_copy_words(made->words, words, count);
  return store->count;
}

#endif
