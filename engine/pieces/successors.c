#include "successors.h"

#include "base/inline.h"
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
static MZK_SPECIALIZED mzk_successor *begin_successor(mzk_solver *solver, const mzk_origin *origin,
                                                      size_t words) {
  mzk_list *list = &solver->successors;
  size_t bytes = sizeof(mzk_successor) + words * sizeof(uint64_t);
  size_t offset = list->count * bytes;
  if (!mzk_solver_got(solver, mzk_buffer_grow(&solver->host, &list->items, offset + bytes, 1)))
    return NULL;
  mzk_successor *made = (void *)((char *)list->items.data + offset);
  made->parent = origin->node;
  mzk_copy_words(made->words, origin->words, words);
  return made;
}

/* `slot` is that of the request's piece in the scene. */
static MZK_SPECIALIZED void add_offered(mzk_solver *solver, const mzk_origin *origin,
                                        mzk_request request, int slot, size_t words) {
  const uint32_t *bounds = solver->bounds.data;
  const mzk_offer *offer = mzk_offers_for(solver, request);
  for (uint32_t stop = 0; mzk_is_offer(offer); offer = mzk_next_offer(offer), stop++) {
    mzk_shift first = offer->shifts[0];
    uint32_t bound = origin->bound + bounds[first.now] - bounds[first.was];
    for (uint32_t i = 1; i < offer->count; i++)
      bound += bounds[offer->shifts[i].now] - bounds[offer->shifts[i].was];
    mzk_successor *made =
        bound + offer->cost < origin->limit ? begin_successor(solver, origin, words) : NULL;
    if (!made)
      continue;
    made->choice = (mzk_choice){request.piece, request.heading, stop, offer->cost};
    made->bound = bound;
    if (offer->count == 1 && request.piece && first.was == request.piece && first.now)
      mzk_move_packed(&solver->packing, &solver->scene, slot, first.now, made->words);
    else if (!pack_outcome(solver, offer, made->words) ||
             mzk_same_words(made->words, origin->words, words))
      continue;
    solver->successors.count++;
  }
}

static MZK_SPECIALIZED void add_moves_of_pieces(mzk_solver *solver, mzk_origin origin,
                                                size_t words) {
  for (int slot = 0, count = solver->scene.count; slot < count; slot++) {
    mzk_placement piece = solver->scene.at[slot];
    for (uint64_t live = *mzk_live_headings(solver, piece); live; live >>= 8)
      add_offered(solver, &origin, (mzk_request){MZK_MOVE_ONE, piece, (int)(live & UINT8_MAX) - 1},
                  slot, words);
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
  size_t words = solver->packing.words;
  if (words == 1)
    add_moves_of_pieces(solver, *origin, 1);
  else if (words == 2)
    add_moves_of_pieces(solver, *origin, 2);
  else
    add_moves_of_pieces(solver, *origin, words);
  for (int heading = 0; solver->rules.moves_all && heading < solver->field.heading_count; heading++)
    add_offered(solver, origin, (mzk_request){MZK_MOVE_ALL, 0, heading}, 0, words);
  if (!solver->rules.replies)
    return;
  mzk_successor *wait = solver->rules.waits ? begin_successor(solver, origin, words) : NULL;
  if (wait) {
    wait->choice = (mzk_choice){0, MZK_NO_HEADING, 0, 1};
    wait->bound = 0;
    solver->successors.count++;
  }
  add_replies(solver, origin, first);
}
