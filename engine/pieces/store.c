#include "store.h"

#include "base/prefetch.h"

/* A small table is kept to a quarter full, so that most probes end at once, and a large one to
 * three quarters. */
enum { FIRST_SLOT_BITS = 12, ROOMY_SLOT_BITS = 18, MOST_SLOT_BITS = 31, MOST_NODES = 1 << 30 };

mzk_store mzk_empty_store(mzk_solver *solver) {
  size_t words = solver->packing.words;
  return (mzk_store){.solver = solver,
                     .words = words,
                     .node_bytes = sizeof(mzk_stored) + words * sizeof(uint64_t),
                     .arcs = {.count = 1}};
}

void mzk_release_store(mzk_store *store) {
  const mzk_host *host = &store->solver->host;
  mzk_buffer_release(host, &store->nodes);
  mzk_buffer_release(host, &store->slots);
  mzk_buffer_release(host, &store->arrivals);
  mzk_buffer_release(host, &store->arcs.items);
  mzk_buffer_release(host, &store->wins.items);
}

static uint64_t hash_of_node(const mzk_store *store, uint32_t node) {
  return mzk_hash_words(mzk_stored_at(store, node)->words, store->words);
}

/* The nodes hold all that the old table did, so that is freed first. */
static bool rehash_store(mzk_store *store, int bits) {
  enum { LOOK_AHEAD = 16 };
  mzk_solver *solver = store->solver;
  mzk_buffer_release(&solver->host, &store->slots);
  uint32_t *slots = mzk_solver_zeros(solver, &store->slots, (size_t)1 << bits, sizeof *slots);
  store->slot_bits = bits;
  uint32_t mask = mzk_node_mask(store);
  for (uint32_t node = 1; slots && node <= store->count && mzk_solver_goes_on(solver, 1); node++) {
    if (node + LOOK_AHEAD <= store->count)
      mzk_prefetch(mzk_home_slot(store, hash_of_node(store, node + LOOK_AHEAD)));
    uint64_t hash = hash_of_node(store, node);
    uint32_t at = (uint32_t)(mzk_home_slot(store, hash) - slots);
    while (slots[at])
      at = (at + 1) & mask;
    slots[at] = ((uint32_t)hash & ~mask) | node;
  }
  return solver->status == MZK_OK;
}

/* Large arrays grow by an eighth, so that little of the memory limit goes unused. */
static bool fit_closely(mzk_solver *solver, mzk_buffer *buffer, size_t count, size_t item_size) {
  enum { SMALL = 1 << 14 };
  size_t slack = count < SMALL ? count : count / 8;
  return (uint64_t)count * item_size <= buffer->size ||
         mzk_solver_got(solver, mzk_buffer_fit(&solver->host, buffer, count + slack, item_size));
}

bool mzk_reserve_store(mzk_store *store, size_t more, bool keeps_arcs) {
  mzk_solver *solver = store->solver;
  size_t count = store->count + more + 1;
  if (count > MOST_NODES || store->arcs.count + more > INT32_MAX) {
    mzk_solver_fail(solver, MZK_TOO_MANY_STATES);
    return false;
  }
  int bits = store->slot_bits ? store->slot_bits : FIRST_SLOT_BITS;
  while (bits < MOST_SLOT_BITS && count > (size_t)(bits < ROOMY_SLOT_BITS ? 1 : 3) << (bits - 2))
    bits++;
  return fit_closely(solver, &store->nodes, count, store->node_bytes) &&
         (bits == store->slot_bits || rehash_store(store, bits)) &&
         (!keeps_arcs || (fit_closely(solver, &store->arrivals, count, sizeof(uint32_t)) &&
                          fit_closely(solver, &store->arcs.items, store->arcs.count + more,
                                      sizeof(mzk_move_arc))));
}
