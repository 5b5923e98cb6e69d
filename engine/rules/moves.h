/* What the rules allow. A step gets a label, a label gets an answer, and steps make up a move. */
#ifndef MZK_MOVES_H
#define MZK_MOVES_H

#include "referee.h"

/* The first four are ids of descriptions, or 0 for nothing. */
typedef struct mzk_label {
  uint32_t from, to, wall_marks, side;
  uint32_t way; /* an mzk_way, MZK_WAIT or MZK_WINS */
} mzk_label;

/* `side` may be MZK_WAIT or MZK_WINS, with `to` the same as `from`. */
mzk_label mzk_label_of(mzk_referee *referee, mzk_room from, int side, mzk_room to);

/* The id of a room's signature: the labels of all the questions that can be asked in it. 0 on
 * failure. */
uint32_t mzk_signature_of(mzk_referee *referee, mzk_room room);

/* The id of the name of a side that the room has. */
uint32_t mzk_side_id(mzk_referee *referee, mzk_room room, int side);

typedef struct mzk_answer {
  uint32_t state; /* after the step */
  uint32_t cost;  /* or MZK_FORBIDDEN; for MZK_WINS, anything else means yes */
  bool local;     /* it holds for this step alone, not for all with its label */
} mzk_answer;

/* `side` may be MZK_WAIT or MZK_WINS, with `to` the spot's own room. */
mzk_answer mzk_answer_for(mzk_referee *referee, mzk_spot from, int side, mzk_room to);

/* Forgets the shortcuts, and all answers but the local ones, which do not depend on labels. */
void mzk_forget_answers(mzk_referee *referee);

typedef struct mzk_landing {
  mzk_spot spot;
  uint64_t cost;
} mzk_landing;

/* Follows the move that begins by a side, or MZK_WAIT; false if there is none. If `trail` is not
 * NULL, each step is appended to it as an mzk_wall. */
bool mzk_follow_move(mzk_referee *referee, mzk_spot from, int side, mzk_landing *landing,
                     mzk_list *trail);

bool mzk_has_won(mzk_referee *referee, mzk_spot spot);

#endif
