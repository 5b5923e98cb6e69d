/* A* over positions. While the bounds are all 0 it is Dijkstra's search, and with equal costs that
 * is breadth first.
 *
 * Most of the time would go in waiting for the hash table, so the successors of several positions
 * are made first, and their slots are fetched together. */
#include "search.h"

#include "agenda.h"
#include "base/inline.h"
#include "base/numbers.h"
#include "base/prefetch.h"
#include "successors.h"

enum { SUCCESSORS_A_BATCH = 48, NODES_FETCHED_AHEAD = 8 };

typedef struct position_search {
  mzk_solver *solver;
  mzk_scope scope;
  mzk_store store;
  mzk_agenda agenda;
  bool has_bounds;
  uint32_t next_review; /* how many positions to store before thinking of a survey */
  uint32_t best_cost;   /* of the wins stored, which may not yet be known to be the best */
  uint32_t best_win;
} position_search;

static bool has_enough(const position_search *search) {
  return search->scope == MZK_ONE_BEST && search->best_cost <= search->agenda.now;
}

static void note_best_win(position_search *search, uint32_t node) {
  search->best_win = node;
  search->best_cost = mzk_stored_at(&search->store, node)->cost;
}

static void expand_position(position_search *search, uint32_t node) {
  mzk_solver *solver = search->solver;
  const mzk_stored *stored = mzk_stored_at(&search->store, node);
  mzk_set_scene(solver, stored->words);
  uint32_t to_spare = search->best_cost - stored->cost - (search->scope == MZK_ONE_BEST);
  mzk_origin origin = {stored->words, node, search->has_bounds ? mzk_bound_of_scene(solver) : 0,
                       mzk_min32(to_spare, MZK_HOPELESS - 1) + 1};
  if (stored->cost + origin.bound != search->agenda.now)
    return; /* it was reached more cheaply since, and has been expanded */
  if (origin.bound > 0 || !mzk_scene_is_won(solver))
    mzk_add_successors(solver, &origin);
  else if (search->scope == MZK_ONE_BEST)
    note_best_win(search, node);
  else
    mzk_solver_add(solver, &search->store.wins, &node, sizeof node);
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
        (mzk_move_arc){from, *first & INT32_MAX, cost <= known};
    *first = (uint32_t)store->arcs.count++;
  }
}

/* Once a win is stored, no position that would cost more need be. */
static void look_for_win(position_search *search, uint32_t node) {
  const mzk_solver *solver = search->solver;
  mzk_lineup lineup;
  mzk_unpack(&solver->packing, mzk_stored_at(&search->store, node)->words, &lineup);
  if (!solver->rules.judges && mzk_meets_aims(&solver->field, &lineup))
    note_best_win(search, node);
}

static MZK_SPECIALIZED void reach_position(position_search *search, const mzk_successor *next,
                                           size_t words) {
  mzk_store *store = &search->store;
  uint32_t cost = mzk_stored_at(store, next->parent)->cost + next->choice.cost;
  uint32_t node = mzk_find_or_store(store, next->words, words, next->hash);
  mzk_stored *stored = mzk_stored_at(store, node);
  if (search->scope != MZK_ONE_BEST)
    record_arc(search, next->parent, node, cost);
  if (cost >= stored->cost)
    return;
  stored->cost = cost;
  stored->parent = next->parent;
  mzk_schedule(&search->agenda, cost + next->bound, node);
  if (next->bound == 0 && cost < search->best_cost && search->scope != MZK_EVERYTHING)
    look_for_win(search, node);
}

static MZK_SPECIALIZED void reach_successors(position_search *search, size_t words) {
  const size_t bytes = sizeof(mzk_successor) + words * sizeof(uint64_t);
  char *first = search->solver->successors.items.data;
  const size_t end = search->solver->successors.count * bytes;
  for (size_t at = 0; at < end; at += bytes) {
    mzk_successor *next = (void *)(first + at);
    next->hash = mzk_hash_words(next->words, words);
    mzk_prefetch(mzk_home_slot(&search->store, next->hash));
  }
  for (size_t at = 0; at < end; at += bytes)
    reach_position(search, (void *)(first + at), words);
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
  if (store->words == 1)
    reach_successors(search, 1);
  else if (store->words == 2)
    reach_successors(search, 2);
  else
    reach_successors(search, store->words);
}

/* False if the start is hopeless, or on failure. */
static bool store_start(position_search *search) {
  mzk_solver *solver = search->solver;
  uint64_t words[MZK_MOST_WORDS] = {0};
  mzk_set_scene_to(solver, &solver->cast);
  mzk_pack(&solver->packing, &solver->scene, words);
  if (!mzk_reserve_store(&search->store, 1, search->scope != MZK_ONE_BEST))
    return false;
  size_t count = search->store.words;
  uint32_t node = mzk_find_or_store(&search->store, words, count, mzk_hash_words(words, count));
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
  return search->solver->status == MZK_OK && !has_enough(search);
}

/* Surveys the rules, at most once. True if that has just given bounds. */
static bool gains_bounds(position_search *search) {
  uint32_t stored = search->store.count;
  if (stored < search->next_review || search->best_win || search->store.wins.count > 0)
    return false;
  bool is_due = mzk_survey_is_due(search->solver, stored);
  search->next_review = is_due ? UINT32_MAX : stored + stored / 4 + SUCCESSORS_A_BATCH;
  search->has_bounds = is_due && mzk_survey_rules(search->solver);
  return search->has_bounds;
}

/* False if it must begin again: with a wider packing, or with bounds. */
static bool try_search(position_search *search) {
  mzk_solver *solver = search->solver;
  if (!store_start(search))
    return true;
  while (has_work(search)) {
    run_batch(search);
    if (mzk_widen_packing(solver) || gains_bounds(search))
      return false;
  }
  return true;
}

mzk_store mzk_search_positions(mzk_solver *solver, mzk_scope scope) {
  position_search search = {
      .solver = solver, .scope = scope, .next_review = scope == MZK_EVERYTHING ? UINT32_MAX : 0};
  for (;;) {
    search.store = mzk_empty_store(solver);
    search.agenda = (mzk_agenda){.solver = solver};
    search.best_cost = UINT32_MAX;
    search.best_win = 0;
    bool is_done = try_search(&search);
    mzk_release_agenda(&search.agenda);
    if (is_done)
      break;
    mzk_release_store(&search.store);
  }
  if (scope == MZK_ONE_BEST && search.best_win)
    mzk_solver_add(solver, &search.store.wins, &search.best_win, sizeof search.best_win);
  mzk_buffer_release(&solver->host, &search.store.slots);
  memset(solver->bounds.data, 0, solver->bounds.size);
  return search.store;
}
