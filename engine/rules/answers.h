/* The rules' answers: remembered, or else asked for. */
#ifndef MZK_ANSWERS_H
#define MZK_ANSWERS_H

#include "referee.h"

typedef struct mzk_answer {
  uint32_t state; /* after the step */
  uint32_t cost;  /* or MZK_FORBIDDEN; for MZK_WINS, anything else means yes */
  bool local;     /* it holds for this step alone, not for all with its label */
} mzk_answer;

/* `side` may be MZK_WAIT or MZK_WINS, with `to` the spot's own room. */
mzk_answer mzk_answer_for(mzk_referee *referee, mzk_spot from, int side, mzk_room to);

/* Forgets the shortcuts, and all answers but the local ones, which do not depend on labels. */
void mzk_forget_answers(mzk_referee *referee);

#endif
