/* Why a search under rules is as fast as one written for them.
 *
 * In most rooms nothing happens: each step is forbidden, or costs 1 and leaves the state as it is.
 * A shortcut is one byte that says so, for a state and all rooms of one signature, and gives the
 * sides that are allowed. With it a room takes two look-ups, in tables small enough to stay in
 * cache. */
#ifndef MZK_SHORTCUTS_H
#define MZK_SHORTCUTS_H

#include "referee.h"

/* A shortcut is 0 if not yet known, MZK_EVENTFUL, or MZK_QUIET with the sides allowed. */
enum { MZK_EVENTFUL = 0x40, MZK_QUIET = 0x80 };

unsigned mzk_learn_shortcut(mzk_referee *referee, mzk_spot spot);

/* The referee's tables of shortcuts, valid until the rules are next asked. */
typedef struct mzk_shortcuts {
  const uint32_t *signatures;
  const mzk_buffer *rows;
  size_t row_count;
} mzk_shortcuts;

static inline mzk_shortcuts mzk_shortcuts_of(const mzk_referee *referee) {
  return (mzk_shortcuts){referee->signatures.data, referee->shortcuts.data,
                         referee->shortcuts.size / sizeof(mzk_buffer)};
}

static inline unsigned mzk_known_shortcut(const mzk_shortcuts *tables, mzk_spot spot) {
  uint32_t signature = tables->signatures[spot.room];
  if (spot.state >= tables->row_count || signature >= tables->rows[spot.state].size)
    return 0;
  return ((const uint8_t *)tables->rows[spot.state].data)[signature];
}

#endif
