/* Moves: from one place of rest to the next. */
#ifndef MZK_MOVES_H
#define MZK_MOVES_H

#include "referee.h"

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
