#include "successors.h"

#include "trees.h"

bool mzk_meets_aims(const mzk_playfield *field, const mzk_lineup *lineup) {
  uint32_t present = 0;
  for (int slot = 0; slot < lineup->count; slot++) {
    if (!((const bool *)field->settled.data)[lineup->at[slot]])
      return false;
    present |= UINT32_C(1) << mzk_kind_of(field, lineup->at[slot]);
  }
  return (field->needed & ~present) == 0;
}

bool mzk_scene_is_won(mzk_solver *solver) {
  if (solver->rules.judges)
    return mzk_is_offer(mzk_offers_for(solver, (mzk_request){.topic = MZK_JUDGE}));
  return mzk_meets_aims(&solver->field, &solver->scene);
}

/* Packs the scene as an offer leaves it. False if its pieces do not fit. */
static bool pack_outcome(mzk_solver *solver, const mzk_offer *offer, uint64_t *words) {
  const mzk_lineup *scene = &solver->scene;
  mzk_lineup after;
  after.count = 0;
  for (int slot = 0; slot < scene->count; slot++) {
    mzk_placement placement = scene->at[slot];
    for (uint32_t i = 0; i < offer->count; i++)
      placement = offer->shifts[i].was == scene->at[slot] ? offer->shifts[i].now : placement;
    after.at[after.count] = placement;
    after.count += placement != 0;
  }
  for (uint32_t i = 0; i < offer->count; i++) {
    if (offer->shifts[i].was)
      continue;
    if (after.count == MZK_MAX_PIECES) {
      mzk_solver_fail(solver, MZK_TOO_LARGE);
      return false;
    }
    after.at[after.count++] = offer->shifts[i].now;
  }
  if (after.count > solver->packing.capacity) {
    solver->crowd = after.count > solver->crowd ? after.count : solver->crowd;
    return false;
  }
  mzk_sort_lineup(&after);
  mzk_pack(&solver->packing, &after, words);
  return true;
}

/* Space after the last successor, which is not yet counted. NULL on failure. */
static inline mzk_successor *begin_successor(mzk_solver *solver, const mzk_origin *origin,
                                             mzk_choice choice) {
  mzk_list *list = &solver->successors;
  size_t bytes = (list->count + 1) * mzk_successor_bytes(solver);
  if (!mzk_solver_got(solver, mzk_buffer_grow(&solver->host, &list->items, bytes, 1)))
    return NULL;
  mzk_successor *made = mzk_successor_at(solver, list->count);
  made->choice = choice;
  made->parent = origin->node;
  made->bound = origin->bound;
  mzk_copy_words(made->words, origin->words, solver->packing.words);
  return made;
}

/* `slot` is the scene's piece to ask about, or -1. */
static inline void add_offered(mzk_solver *solver, const mzk_origin *origin, int slot,
                               int heading) {
  const uint32_t *bounds = solver->bounds.data;
  mzk_placement piece = slot >= 0 ? solver->scene.at[slot] : 0;
  const mzk_offer *offer =
      mzk_offers_for(solver, (mzk_request){piece ? MZK_MOVE_ONE : MZK_MOVE_ALL, piece, heading});
  for (uint32_t stop = 0; mzk_is_offer(offer); offer = mzk_next_offer(offer), stop++) {
    uint32_t bound = origin->bound;
    for (uint32_t i = 0; i < offer->count; i++)
      bound += bounds[offer->shifts[i].now] - bounds[offer->shifts[i].was];
    mzk_successor *made =
        bound < MZK_HOPELESS
            ? begin_successor(solver, origin, (mzk_choice){piece, heading, stop, offer->cost})
            : NULL;
    if (!made)
      continue;
    made->bound = bound;
    mzk_shift first = offer->shifts[0];
    if (offer->count == 1 && piece && first.was == piece && first.now)
      mzk_move_packed(&solver->packing, &solver->scene, slot, first.now, made->words);
    else if (!pack_outcome(solver, offer, made->words) ||
             mzk_same_words(made->words, origin->words, solver->packing.words))
      continue;
    solver->successors.count++;
  }
}

/* Lets the rules reply to the successors from `first` on, and drops those that come to nothing. */
static void add_replies(mzk_solver *solver, const mzk_origin *origin, size_t first) {
  size_t kept = first;
  for (size_t i = first; i < solver->successors.count; i++) {
    mzk_successor *move = mzk_successor_at(solver, i);
    mzk_set_scene(solver, move->words);
    const mzk_offer *reply = mzk_offers_for(solver, (mzk_request){.topic = MZK_REPLY});
    if (mzk_is_offer(reply) && pack_outcome(solver, reply, move->words) &&
        !mzk_same_words(move->words, origin->words, solver->packing.words))
      memmove(mzk_successor_at(solver, kept++), move, mzk_successor_bytes(solver));
  }
  solver->successors.count = kept;
}

void mzk_add_successors(mzk_solver *solver, const mzk_origin *origin) {
  size_t first = solver->successors.count;
  int headings = solver->field.heading_count;
  for (int slot = solver->rules.moves_all ? -1 : 0; slot < solver->scene.count; slot++)
    if (slot < 0 || mzk_is_mover(&solver->field, solver->scene.at[slot]))
      for (int heading = 0; heading < headings; heading++)
        add_offered(solver, origin, slot, heading);
  if (!solver->rules.replies)
    return;
  if (solver->rules.waits && begin_successor(solver, origin, (mzk_choice){0, MZK_NO_HEADING, 0, 1}))
    solver->successors.count++;
  add_replies(solver, origin, first);
}
