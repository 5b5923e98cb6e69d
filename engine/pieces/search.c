/* A* over positions. While the bounds are all 0 it is Dijkstra's search, and with equal costs that
 * is breadth first.
 *
 * Most of the time would go in waiting for the hash table, so the successors of several positions
 * are made first, and their slots are fetched together. */
#include "search.h"

#include "agenda.h"
#include "base/prefetch.h"
#include "successors.h"

enum { SUCCESSORS_A_BATCH = 48, NODES_FETCHED_AHEAD = 8 };

typedef struct position_search {
  mzk_solver *solver;
  mzk_scope scope;
  mzk_store store;
  mzk_agenda agenda;
  bool has_bounds;
} position_search;

static bool has_enough(const position_search *search) {
  return search->scope == MZK_ONE_BEST && search->store.wins.count > 0;
}

static void expand_position(position_search *search, uint32_t node) {
  mzk_solver *solver = search->solver;
  const mzk_stored *stored = mzk_stored_at(&search->store, node);
  mzk_set_scene(solver, stored->words);
  mzk_origin origin = {stored->words, node, search->has_bounds ? mzk_bound_of_scene(solver) : 0};
  if (stored->cost + origin.bound != search->agenda.now)
    return; /* it was reached more cheaply since, and has been expanded */
  if (origin.bound == 0 && mzk_scene_is_won(solver))
    mzk_solver_add(solver, &search->store.wins, &node, sizeof node);
  else
    mzk_add_successors(solver, &origin);
}

/* Call it before the node's cost is lowered. */
static void record_arc(position_search *search, uint32_t from, uint32_t to, uint32_t cost) {
  mzk_store *store = &search->store;
  uint32_t known = mzk_stored_at(store, to)->cost;
  uint32_t *first = mzk_first_arc(store, to);
  bool keeps_all = search->scope == MZK_EVERYTHING;
  if (known == UINT32_MAX || (cost < known && !keeps_all))
    *first = 0;
  for (uint32_t id = cost < known ? *first : 0; id; id = mzk_arc_at(store, id)->next)
    mzk_arc_at(store, id)->tight = false;
  if (cost <= known || keeps_all) {
    *mzk_arc_at(store, (uint32_t)store->arcs.count) =
        (mzk_arc){from, *first & INT32_MAX, cost <= known};
    *first = (uint32_t)store->arcs.count++;
  }
}

/* No waiting position can beat a win at the present estimate, so it need not wait its turn. */
static void check_early_win(position_search *search, uint32_t node) {
  mzk_solver *solver = search->solver;
  mzk_lineup lineup;
  mzk_unpack(&solver->packing, mzk_stored_at(&search->store, node)->words, &lineup);
  if (!solver->rules.judges && mzk_meets_aims(&solver->field, &lineup))
    mzk_solver_add(solver, &search->store.wins, &node, sizeof node);
}

static void reach_position(position_search *search, const mzk_successor *next) {
  mzk_store *store = &search->store;
  uint32_t cost = mzk_stored_at(store, next->parent)->cost + next->choice.cost;
  uint32_t node = mzk_find_or_store(store, next->words, next->hash);
  mzk_stored *stored = mzk_stored_at(store, node);
  if (search->scope != MZK_ONE_BEST)
    record_arc(search, next->parent, node, cost);
  if (cost >= stored->cost)
    return;
  stored->cost = cost;
  stored->parent = next->parent;
  mzk_schedule(&search->agenda, cost + next->bound, node);
  if (cost == search->agenda.now && search->scope == MZK_ONE_BEST)
    check_early_win(search, node);
}

static void run_batch(position_search *search) {
  mzk_solver *solver = search->solver;
  mzk_store *store = &search->store;
  mzk_agenda *agenda = &search->agenda;
  solver->successors.count = 0;
  for (uint32_t node; solver->successors.count < SUCCESSORS_A_BATCH && !has_enough(search) &&
                      (node = mzk_upcoming(agenda, 0)) && mzk_solver_goes_on(solver, 16);) {
    mzk_prefetch(mzk_stored_at(store, mzk_upcoming(agenda, NODES_FETCHED_AHEAD)));
    agenda->taken++;
    expand_position(search, node);
  }
  size_t count = solver->successors.count;
  if (has_enough(search) || !mzk_reserve_store(store, count, search->scope != MZK_ONE_BEST))
    return;
  for (size_t i = 0; i < count; i++) {
    mzk_successor *next = mzk_successor_at(solver, i);
    next->hash = mzk_hash_words(next->words, store->words);
    mzk_prefetch(mzk_home_slot(store, next->hash));
  }
  for (size_t i = 0; i < count; i++)
    reach_position(search, mzk_successor_at(solver, i));
}

/* False if the start is hopeless, or on failure. */
static bool store_start(position_search *search) {
  mzk_solver *solver = search->solver;
  uint64_t words[MZK_MOST_WORDS] = {0};
  mzk_set_scene_to(solver, &solver->cast);
  mzk_pack(&solver->packing, &solver->scene, words);
  if (!mzk_reserve_store(&search->store, 1, search->scope != MZK_ONE_BEST))
    return false;
  uint32_t node = mzk_find_or_store(&search->store, words, mzk_hash_words(words, search->store.words));
  *mzk_stored_at(&search->store, node) = (mzk_stored){0};
  if (search->scope != MZK_ONE_BEST)
    *mzk_first_arc(&search->store, node) = 0;
  search->agenda.now = mzk_bound_of_scene(solver);
  mzk_schedule(&search->agenda, search->agenda.now, node);
  return search->agenda.now < MZK_HOPELESS && solver->status == MZK_OK;
}

/* Whether the search has more to do, at this estimate or a later one. */
static bool has_work(position_search *search) {
  if (search->solver->status != MZK_OK || has_enough(search))
    return false;
  if (mzk_upcoming(&search->agenda, 0))
    return true;
  if ((search->scope == MZK_EVERY_BEST && search->store.wins.count > 0) ||
      !mzk_advance_agenda(&search->agenda))
    return false;
  if (search->agenda.now > INT32_MAX)
    search->solver->status = MZK_TOO_LARGE;
  return search->solver->status == MZK_OK;
}

/* False if it must begin again: with a wider packing, or with bounds. `threshold` is how many
 * positions it stores before the rules are surveyed. */
static bool try_search(position_search *search, uint32_t *threshold) {
  mzk_solver *solver = search->solver;
  if (!store_start(search))
    return true;
  while (has_work(search)) {
    run_batch(search);
    if (mzk_widen_packing(solver))
      return false;
    if (search->store.count > *threshold && search->store.wins.count == 0) {
      *threshold = UINT32_MAX;
      search->has_bounds = mzk_survey_rules(solver);
      if (search->has_bounds)
        return false;
    }
  }
  return true;
}

mzk_store mzk_search_positions(mzk_solver *solver, mzk_scope scope) {
  uint32_t threshold = scope == MZK_EVERYTHING ? UINT32_MAX : mzk_survey_threshold(solver);
  position_search search = {.solver = solver, .scope = scope};
  for (;;) {
    search.store = mzk_empty_store(solver);
    search.agenda = (mzk_agenda){.solver = solver};
    bool is_done = try_search(&search, &threshold);
    mzk_release_agenda(&search.agenda);
    if (is_done)
      break;
    mzk_release_store(&search.store);
  }
  mzk_buffer_release(&solver->host, &search.store.slots);
  memset(solver->bounds.data, 0, solver->bounds.size);
  return search.store;
}
