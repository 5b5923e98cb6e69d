/* The journal of changes, from which a generator's work can be replayed a step at a time. */
#include "carver.h"

/* An entry is a packed room and side, with the top bit set if the wall was built. A cut room has
 * the side CUT_SIDE, which no wall has. */
enum { CUT_SIDE = MZK_SIDE_MASK };
#define BUILT_BIT (UINT32_C(1) << 31)

void mzk_carver_keep_journal(mzk_carver *carver) { carver->keeps_journal = true; }

void mzk_record(mzk_carver *carver, mzk_change change) {
  if (!carver->keeps_journal)
    return;
  uint32_t side = change.kind == MZK_CUT_AWAY ? CUT_SIDE : (uint32_t)change.wall.side;
  uint32_t built = change.kind == MZK_BUILT ? BUILT_BIT : 0;
  mzk_carver_append(carver, &carver->journal, built | change.wall.room << MZK_SIDE_BITS | side);
}

bool mzk_carver_next_change(mzk_carver *carver, mzk_change *change) {
  if (carver->journal_read == carver->journal.count) {
    carver->journal_read = carver->journal.count = 0;
    return false;
  }
  uint32_t entry = mzk_items(&carver->journal)[carver->journal_read++];
  mzk_room room = (entry & ~BUILT_BIT) >> MZK_SIDE_BITS;
  int side = (int)(entry & MZK_SIDE_MASK);
  if (side == CUT_SIDE)
    *change = (mzk_change){MZK_CUT_AWAY, {room, 0}};
  else
    *change = (mzk_change){entry & BUILT_BIT ? MZK_BUILT : MZK_CARVED, {room, side}};
  return true;
}
