/* The rules' answers: remembered, or else asked for. */
#include "moves.h"

#include <string.h>

typedef struct answer_key {
  uint32_t state;
  mzk_label label;
} answer_key;

typedef struct answer_entry {
  mzk_chained chained;
  answer_key key;
  mzk_answer answer;
} answer_entry;

static const mzk_answer NO = {.cost = MZK_FORBIDDEN};

static const mzk_answer *find_answer(const mzk_table *table, const answer_key *wanted) {
  uint32_t id = mzk_table_chain(table, mzk_hash_bytes(wanted, sizeof *wanted, 0));
  for (; id; id = mzk_table_next(table, id)) {
    const answer_entry *found = mzk_table_item(table, id);
    if (memcmp(&found->key, wanted, sizeof *wanted) == 0)
      return &found->answer;
  }
  return NULL;
}

static void remember(mzk_referee *referee, mzk_table *table, const answer_key *under,
                     mzk_answer answer) {
  if (referee->status != MZK_OK) /* the label may be incomplete */
    return;
  uint32_t hash = mzk_hash_bytes(under, sizeof *under, 0);
  uint32_t id = mzk_table_insert(table, &referee->host, sizeof(answer_entry), hash);
  if (mzk_check_allocation(referee, id)) {
    answer_entry *added = mzk_table_item(table, id);
    added->key = *under;
    added->answer = answer;
  }
}

void mzk_forget_answers(mzk_referee *referee) {
  mzk_table_release(&referee->answers, &referee->host);
  mzk_buffer *rows = referee->shortcuts.data;
  for (size_t state = 0; state < referee->shortcuts.size / sizeof *rows; state++)
    mzk_buffer_release(&referee->host, &rows[state]);
  mzk_buffer_release(&referee->host, &referee->shortcuts);
  memset(referee->plain_signatures, 0, sizeof referee->plain_signatures);
  if (referee->maze) {
    memset(referee->views.data, 0, referee->views.size);
    memset(referee->signatures.data, 0, referee->signatures.size);
  }
}

static mzk_answer ask(mzk_referee *referee, mzk_question *question, uint32_t state) {
  enum { WORK_OF_A_CALL = 100 };
  const mzk_rules *rules = &referee->rules;
  mzk_walker walker;
  if (!mzk_poll_referee(referee, WORK_OF_A_CALL) || !mzk_load_walker(referee, state, &walker))
    return NO;
  uint32_t cost = MZK_FORBIDDEN;
  bool won = false;
  bool answered = question->side == MZK_WINS ? rules->wins(rules->data, question, &walker, &won)
                                             : rules->move(rules->data, question, &walker, &cost);
  if (!answered || referee->maze->revision != referee->revision) {
    referee->status = answered ? MZK_STALE : MZK_RULE_FAILED;
    return NO;
  }
  state = cost == MZK_FORBIDDEN ? state : mzk_intern_walker(referee, &walker);
  return (mzk_answer){state, won ? 0 : cost, question->local};
}

mzk_answer mzk_ruling_on(mzk_referee *referee, mzk_spot from, int side, mzk_room to) {
  if (!mzk_poll_referee(referee, 4))
    return NO;
  if (side == MZK_WINS && !referee->rules.wins)
    return mzk_has_flag(referee, to, MZK_GOAL_ROOM) ? (mzk_answer){.state = from.state} : NO;
  answer_key general = {from.state, mzk_label_of(referee, from.room, side, to)};
  answer_key local = {from.state, {.from = from.room, .side = (uint32_t)side}};
  const mzk_answer *known = find_answer(&referee->answers, &general);
  bool is_labelled = known != NULL;
  known = known && known->local ? find_answer(&referee->local_answers, &local) : known;
  if (known)
    return referee->status == MZK_OK ? *known : NO;

  mzk_question question = {.referee = referee, .rooms = {from.room, to}, .side = side};
  mzk_answer answer = ask(referee, &question, from.state);
  if (referee->status == MZK_OK && question.read & ~referee->read) {
    referee->read |= question.read;
    mzk_forget_answers(referee);
    general.label = mzk_label_of(referee, from.room, side, to);
    is_labelled = false;
  }
  if (!is_labelled)
    remember(referee, &referee->answers, &general, answer);
  if (answer.local || is_labelled)
    remember(referee, &referee->local_answers, &local, answer);
  return referee->status == MZK_OK ? answer : NO;
}

mzk_answer mzk_answer_for(mzk_referee *referee, mzk_spot from, int side, mzk_room to) {
  bool is_avoided =
      referee->status == MZK_OK && side < MZK_WAIT && mzk_has_flag(referee, to, MZK_AVOIDED_ROOM);
  return is_avoided ? NO : mzk_ruling_on(referee, from, side, to);
}
