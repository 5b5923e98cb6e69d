#include "shortcuts.h"

#include "moves.h"

static unsigned classify(mzk_referee *referee, mzk_spot spot) {
  mzk_answer wins = mzk_answer_for(referee, spot, MZK_WINS, spot.room);
  if (wins.cost != MZK_FORBIDDEN || wins.local || referee->rules.waits)
    return MZK_EVENTFUL;
  unsigned allowed = 0;
  for (int side = 0; side < MZK_MAX_SIDES && referee->status == MZK_OK; side++) {
    mzk_room to = mzk_maze_neighbor(referee->maze, spot.room, side);
    if (to == MZK_NO_ROOM)
      continue;
    mzk_answer step = mzk_answer_for(referee, spot, side, to);
    step.cost = step.cost == MZK_USUAL_COST ? 1 : step.cost; /* the maze has no costs */
    if (step.local || (step.cost != MZK_FORBIDDEN && (step.cost != 1 || step.state != spot.state)))
      return MZK_EVENTFUL;
    allowed |= step.cost == 1 ? mzk_side_bit(side) : 0;
  }
  return MZK_QUIET | allowed;
}

static uint8_t *slot_of(mzk_referee *referee, mzk_spot spot) {
  uint32_t *signature = (uint32_t *)referee->signatures.data + spot.room;
  *signature = *signature ? *signature : mzk_signature_of(referee, spot.room);
  mzk_buffer *rows =
      mzk_fit_zeroed(referee, &referee->shortcuts, (size_t)spot.state + 1, sizeof *rows);
  uint8_t *row =
      rows ? mzk_fit_zeroed(referee, &rows[spot.state], (size_t)*signature + 1, 1) : NULL;
  return row && referee->status == MZK_OK ? &row[*signature] : NULL;
}

unsigned mzk_learn_shortcut(mzk_referee *referee, mzk_spot spot) {
  uint8_t *slot = slot_of(referee, spot);
  if (!slot || *slot)
    return slot ? *slot : MZK_EVENTFUL;
  unsigned shortcut = classify(referee, spot);
  /* If the rules read a new kind of fact, the shortcuts were dropped, so find the slot again. */
  slot = referee->status == MZK_OK ? slot_of(referee, spot) : NULL;
  if (!slot)
    return MZK_EVENTFUL;
  *slot = (uint8_t)shortcut;
  return shortcut;
}
