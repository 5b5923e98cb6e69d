/* What the rules allow. A step gets a label, a label gets an answer, and steps make up a move. */
#ifndef MZK_MOVES_H
#define MZK_MOVES_H

#include "referee.h"

/* The first four members are ids in the referee's `descriptions`, or 0 if unused. */
typedef struct mzk_label {
  uint32_t from, to, wall_marks, side;
  uint32_t way; /* an mzk_way, MZK_WAIT or MZK_WINS */
} mzk_label;

/* A step's label. `side` may be MZK_WAIT or MZK_WINS, with `to` the same as `from`. */
mzk_label mzk_label_of(mzk_referee *referee, mzk_room from, int side, mzk_room to);

/* The id of a room's signature: the labels of all the questions that can be asked in it. 0 on
 * failure. */
uint32_t mzk_signature_of(mzk_referee *referee, mzk_room room);

/* The id of the name of a side that the room has. */
uint32_t mzk_side_id(mzk_referee *referee, mzk_room room, int side);

typedef struct mzk_answer {
  uint32_t state; /* after the step */
  uint32_t cost;  /* or MZK_FORBIDDEN; for MZK_WINS, anything else means yes */
  bool local;     /* it holds for this step only, and not for others with the same label */
} mzk_answer;

/* Recalls the answer for a step, or asks the rules. `side` and `to` are as for mzk_label_of. */
mzk_answer mzk_ruling_on(mzk_referee *referee, mzk_spot from, int side, mzk_room to);
/* The same, but that a step into an avoided room is forbidden. */
mzk_answer mzk_answer_for(mzk_referee *referee, mzk_spot from, int side, mzk_room to);

/* Forgets the shortcuts and the answers. Local answers stay, since they do not depend on labels. */
void mzk_forget_answers(mzk_referee *referee);

typedef struct mzk_landing {
  mzk_spot spot;
  uint64_t cost;
} mzk_landing;

/* In place of a side: the diagonals, clockwise from the northeast. */
enum { MZK_FIRST_CORNER = MZK_WAIT + 1, MZK_LAST_CORNER = MZK_FIRST_CORNER + 3 };

static inline int mzk_last_move(const mzk_referee *referee) {
  return referee->walk.diagonal ? MZK_LAST_CORNER : MZK_WAIT;
}

/* Adds a move's cost to a total. With diagonals, totals are in the units of walk.h. */
uint64_t mzk_add_move_cost(mzk_referee *referee, uint64_t total, int side, uint64_t cost);

/* The landing's cost is that of a straight step. */
bool mzk_follow_diagonal(mzk_referee *referee, mzk_spot from, int corner, mzk_landing *landing);

/* Follows a move from one place of rest to the next. It begins by `side`, up to mzk_last_move.
 * False if there is no such move. If `trail` is not NULL, each step is appended as an mzk_wall. */
bool mzk_follow_move(mzk_referee *referee, mzk_spot from, int side, mzk_landing *landing,
                     mzk_list *trail);

bool mzk_has_won(mzk_referee *referee, mzk_spot spot);

#endif
