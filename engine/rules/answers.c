#include "answers.h"

#include <string.h>

#include "labels.h"
#include "shortcuts.h"

typedef struct key {
  uint32_t state;
  mzk_label label;
} key;

typedef struct entry {
  mzk_chained chained;
  key key;
  mzk_answer answer;
} entry;

static const mzk_answer NO = {.cost = MZK_FORBIDDEN};

static const mzk_answer *find(const mzk_table *table, const key *wanted) {
  uint32_t id = mzk_table_chain(table, mzk_hash_bytes(wanted, sizeof *wanted, 0));
  for (; id; id = mzk_table_next(table, id)) {
    const entry *found = mzk_table_item(table, id);
    if (memcmp(&found->key, wanted, sizeof *wanted) == 0)
      return &found->answer;
  }
  return NULL;
}

static void remember(mzk_referee *referee, mzk_table *table, const key *under, mzk_answer answer) {
  if (referee->status != MZK_OK) /* the label may be incomplete */
    return;
  uint32_t hash = mzk_hash_bytes(under, sizeof *under, 0);
  uint32_t id = mzk_table_insert(table, &referee->host, sizeof(entry), hash);
  if (mzk_need(referee, id)) {
    entry *added = mzk_table_item(table, id);
    added->key = *under;
    added->answer = answer;
  }
}

void mzk_forget_answers(mzk_referee *referee) {
  mzk_table_release(&referee->answers, &referee->host);
  mzk_forget_shortcuts(referee);
  memset(referee->bare_outlooks, 0, sizeof referee->bare_outlooks);
  if (referee->maze) {
    memset(referee->sites.data, 0, referee->sites.size);
    memset(referee->outlooks.data, 0, referee->outlooks.size);
  }
}

static mzk_answer ask(mzk_referee *referee, mzk_question *question, uint32_t state) {
  enum { WORK_OF_A_CALL = 100 };
  const mzk_rules *rules = &referee->rules;
  mzk_walker walker;
  if (!mzk_goes_on(referee, WORK_OF_A_CALL) || !mzk_load_walker(referee, state, &walker))
    return NO;
  uint32_t cost = MZK_FORBIDDEN;
  bool won = false;
  bool answered = question->side == MZK_WINS ? rules->wins(rules->data, question, &walker, &won)
                                             : rules->move(rules->data, question, &walker, &cost);
  if (!answered || mzk_edits_of(referee->maze) != referee->revision) {
    referee->status = answered ? MZK_STALE : MZK_RULE_FAILED;
    return NO;
  }
  state = cost == MZK_FORBIDDEN ? state : mzk_intern_walker(referee, &walker);
  return (mzk_answer){state, won ? 0 : cost, question->local};
}

mzk_answer mzk_answer_for(mzk_referee *referee, mzk_spot from, int side, mzk_room to) {
  if (!mzk_goes_on(referee, 4))
    return NO;
  if (side == MZK_WINS && !referee->rules.wins)
    return mzk_has_flag(referee, to, MZK_GOAL_ROOM) ? (mzk_answer){.state = from.state} : NO;
  key general = {from.state, mzk_label_of(referee, from.room, side, to)};
  key local = {from.state, {.from = from.room, .side = (uint32_t)side}};
  const mzk_answer *known = find(&referee->answers, &general);
  bool is_labelled = known != NULL;
  known = known && known->local ? find(&referee->local_answers, &local) : known;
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
