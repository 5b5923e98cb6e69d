/* Why a search under rules is as fast as one written for them.
 *
 * In most rooms nothing happens: each step is forbidden, or costs 1 and leaves the state as it is.
 * A shortcut is one byte that says so, for a state and all rooms of one outlook, and gives the sides
 * that are allowed. With it a room takes two look-ups, in tables small enough to stay in cache. */
#ifndef MZK_SHORTCUTS_H
#define MZK_SHORTCUTS_H

#include "referee.h"

/* A shortcut is 0 if not yet known, MZK_EVENTFUL, or MZK_QUIET with the sides allowed. */
enum { MZK_EVENTFUL = 0x40, MZK_QUIET = 0x80 };

unsigned mzk_learn_shortcut(mzk_referee *referee, mzk_spot spot);
void mzk_forget_shortcuts(mzk_referee *referee);

static inline unsigned mzk_shortcut(mzk_referee *referee, mzk_spot spot) {
  uint32_t outlook = ((const uint32_t *)referee->outlooks.data)[spot.room];
  if (spot.state < referee->shortcuts.size / sizeof(mzk_buffer)) {
    const mzk_buffer *row = (const mzk_buffer *)referee->shortcuts.data + spot.state;
    if (outlook < row->size && ((const uint8_t *)row->data)[outlook])
      return ((const uint8_t *)row->data)[outlook];
  }
  return mzk_learn_shortcut(referee, spot);
}

#endif
