/* Labels: two steps have the same one if they agree in every kind of fact that the rules have read.
 * A label is made of what is there, not of where, so it means the same in any maze. */
#ifndef MZK_LABELS_H
#define MZK_LABELS_H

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

#endif
