/* Turns positions into moves, by playing them again. A search forgets which piece is which, and
 * where one went on its way, so the rules are asked once more for each move. */
#include "search.h"

#include "search/path.h"
#include "successors.h"

/* The pieces in play, each with its id. */
typedef struct playback {
  mzk_solver *solver;
  mzk_transcript *transcript;
  mzk_lineup pieces; /* in no order */
  int ids[MZK_MAX_PIECES];
  int next_id;
} playback;

static void rewind_playback(playback *play) {
  const mzk_solver *solver = play->solver;
  play->pieces = solver->cast;
  play->next_id = solver->cast.count;
  for (int id = 0; id < solver->cast.count; id++)
    play->ids[id] = id;
  mzk_room first = mzk_pose_of(&solver->field, solver->cast.at[solver->lead])->rooms[0];
  play->transcript->trail.count = 0;
  mzk_solver_add(play->solver, &play->transcript->trail, &first, sizeof first);
}

static int id_of_piece(const playback *play, mzk_placement placement) {
  for (int slot = 0; slot < play->pieces.count; slot++)
    if (play->pieces.at[slot] == placement)
      return play->ids[slot];
  return MZK_NO_PIECE;
}

static void keep_piece(playback *play, int id, mzk_placement placement) {
  if (placement && play->pieces.count == MZK_MAX_PIECES) {
    mzk_solver_fail(play->solver, MZK_RULE_FAILED);
  } else if (placement) {
    play->ids[play->pieces.count] = id;
    play->pieces.at[play->pieces.count++] = placement;
  }
}

static void apply_offer(playback *play, const mzk_offer *offer) {
  playback before = *play;
  play->pieces.count = 0;
  for (int slot = 0; slot < before.pieces.count; slot++) {
    mzk_placement placement = before.pieces.at[slot];
    for (uint32_t i = 0; i < offer->count; i++)
      placement = offer->shifts[i].was == before.pieces.at[slot] ? offer->shifts[i].now : placement;
    keep_piece(play, before.ids[slot], placement);
  }
  for (uint32_t i = 0; i < offer->count; i++) {
    mzk_shift shift = offer->shifts[i];
    mzk_piece_change change = {shift.was ? id_of_piece(&before, shift.was) : play->next_id++,
                               mzk_piece_of(&play->solver->field, shift.now)};
    keep_piece(play, change.id, shift.was ? 0 : shift.now);
    mzk_solver_add(play->solver, &play->transcript->changes, &change, sizeof change);
  }
}

/* Asks the rules with the lead watched, and takes one of their offers. */
static void play_request(playback *play, mzk_request request, uint32_t stop) {
  mzk_solver *solver = play->solver;
  mzk_set_scene_to(solver, &play->pieces);
  for (int slot = 0; slot < play->pieces.count; slot++)
    if (play->ids[slot] == solver->lead)
      solver->turn.watched = play->pieces.at[slot];
  solver->turn.trail = &play->transcript->trail;
  const mzk_offer *offer = mzk_ask(solver, request);
  solver->turn.watched = 0;
  solver->turn.trail = NULL;
  for (; stop > 0 && mzk_is_offer(offer); stop--)
    offer = mzk_next_offer(offer);
  if (!mzk_is_offer(offer)) {
    mzk_solver_fail(solver, MZK_RULE_FAILED);
    return;
  }
  play->transcript->trail.count = (size_t)offer->steps + 1;
  apply_offer(play, offer);
}

static void play_move(playback *play, const mzk_successor *next) {
  mzk_solver *solver = play->solver;
  mzk_choice choice = next->choice;
  bool waits = choice.heading == MZK_NO_HEADING;
  size_t earlier_changes = play->transcript->changes.count;
  mzk_piece_move move = {.id = id_of_piece(play, choice.piece),
                         .side = waits ? NULL : solver->field.headings[choice.heading],
                         .stop = choice.stop,
                         .cost = choice.cost};
  mzk_topic topic = choice.piece ? MZK_MOVE_ONE : MZK_MOVE_ALL;
  if (!waits)
    play_request(play, (mzk_request){topic, choice.piece, choice.heading}, choice.stop);
  if (solver->rules.replies)
    play_request(play, (mzk_request){.topic = MZK_REPLY}, 0);
  mzk_lineup expected;
  mzk_unpack(&solver->packing, next->words, &expected);
  mzk_set_scene_to(solver, &play->pieces);
  if (expected.count != solver->scene.count ||
      memcmp(expected.at, solver->scene.at, (size_t)expected.count * sizeof *expected.at) != 0)
    mzk_solver_fail(solver, MZK_RULE_FAILED); /* asked again, the rules gave another answer */
  move.wins = mzk_scene_is_won(solver);
  move.steps = (uint32_t)play->transcript->trail.count - 1;
  move.change_count = play->transcript->changes.count - earlier_changes;
  mzk_solver_add(solver, &play->transcript->moves, &move, sizeof move);
}

static void list_successors(mzk_solver *solver, const uint64_t *words) {
  solver->successors.count = 0;
  mzk_set_scene(solver, words);
  mzk_add_successors(solver, &(mzk_origin){.words = words, .limit = MZK_HOPELESS});
}

static void play_between(playback *play, const mzk_stored *from, const mzk_stored *to) {
  mzk_solver *solver = play->solver;
  list_successors(solver, from->words);
  for (size_t i = 0; i < solver->successors.count; i++) {
    const mzk_successor *next = mzk_successor_at(solver, i);
    if (next->choice.cost == to->cost - from->cost &&
        mzk_same_words(next->words, to->words, solver->packing.words)) {
      play_move(play, next);
      return;
    }
  }
  mzk_solver_fail(solver, MZK_RULE_FAILED);
}

/* The list of changes no longer moves, so the moves can point into it. */
static mzk_plan plan_of_transcript(const mzk_transcript *transcript) {
  mzk_piece_move *moves = transcript->moves.items.data;
  size_t first = 0;
  for (size_t i = 0; i < transcript->moves.count; first += moves[i++].change_count)
    if (moves[i].change_count > 0)
      moves[i].changes = (const mzk_piece_change *)transcript->changes.items.data + first;
  return (mzk_plan){moves, transcript->moves.count, NULL};
}

mzk_plan mzk_plan_to_node(const mzk_store *store, uint32_t node, mzk_transcript *transcript) {
  mzk_solver *solver = store->solver;
  playback play = {.solver = solver, .transcript = transcript};
  mzk_list backward = {0};
  transcript->moves.count = transcript->changes.count = 0;
  rewind_playback(&play);
  for (uint32_t at = node; at && mzk_solver_add(solver, &backward, &at, sizeof at);)
    at = mzk_stored_at(store, at)->parent;
  const uint32_t *nodes = backward.items.data;
  for (size_t i = backward.count; i > 1 && solver->status == MZK_OK; i--)
    play_between(&play, mzk_stored_at(store, nodes[i - 1]), mzk_stored_at(store, nodes[i - 2]));
  mzk_buffer_release(&solver->host, &backward.items);
  mzk_plan plan = plan_of_transcript(transcript);
  if (node && solver->status == MZK_OK) {
    mzk_route route = {transcript->trail.items.data, (uint32_t)transcript->trail.count - 1,
                       mzk_stored_at(store, node)->cost};
    solver->status = mzk_path_new(&solver->quota.outer, solver->maze, &route, false, &plan.path);
  }
  return plan;
}

mzk_plan mzk_first_moves(mzk_solver *solver, mzk_transcript *transcript) {
  playback play = {.solver = solver, .transcript = transcript};
  uint64_t words[MZK_MOST_WORDS] = {0};
  do {
    mzk_set_scene_to(solver, &solver->cast);
    mzk_pack(&solver->packing, &solver->scene, words);
    list_successors(solver, words);
  } while (mzk_widen_packing(solver));
  transcript->moves.count = transcript->changes.count = 0;
  for (size_t i = 0; i < solver->successors.count; i++) {
    rewind_playback(&play);
    if (solver->status == MZK_OK)
      play_move(&play, mzk_successor_at(solver, i));
  }
  return plan_of_transcript(transcript);
}
