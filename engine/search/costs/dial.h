/* Dial's search: Dijkstra's, with a ring of buckets in place of the heap.
 *
 * A bucket is one straight step wide. No move is shorter, so no room in a bucket can improve on
 * another, and they may be expanded in any order. Aimed at a goal it is A*; a room may then improve
 * within its bucket, and is simply expanded again.
 *
 * Every improvement is added to a log, and a bucket is a list linked through that. So the buckets
 * need no memory of their own, and the log tells afterward which rooms were touched. */
#ifndef MZK_DIAL_H
#define MZK_DIAL_H

#include "walk.h"

/* A* takes this many rooms at a time from the newest in its bucket. */
enum { MZK_AIMED_BATCH = 8 };

typedef struct mzk_logged {
  mzk_room room;
  uint32_t older; /* in its bucket; the log counts from 1 */
} mzk_logged;

typedef struct mzk_dial {
  mzk_walk walk;
  mzk_workspace *workspace;
  mzk_key *keys; /* by room */
  mzk_key limit;
  /* The rooms' flags, or NULL. An avoided room is not expanded, and a goal ends the search. If
   * `inside` is set, only rooms flagged MZK_INSIDE are expanded and keep their keys. */
  const uint8_t *flags;
  bool inside;
  uint32_t patience; /* it gives MZK_TOO_LARGE once the log is longer than this; 0 for never */

  mzk_logged *log;
  uint32_t log_end;
  mzk_room goal; /* the one reached, or MZK_NO_ROOM */
} mzk_dial;

/* Sources wait in the workspace's heap until the search has come to their cost. */
bool mzk_dial_add_source(const mzk_dial *dial, mzk_room room, mzk_key cost);

/* The caller sets the members up to `patience`. Whatever the result, the log then lists every room
 * that has a key, some more than once. Those within the limit are no longer MZK_PENDING. */
mzk_status mzk_dial_search(mzk_dial *dial);

/* Lowers a room's key to `offer` and logs the room if that is cheaper, with no branch. Returns the
 * log's new end. */
static inline mzk_logged *mzk_relax(mzk_key *keys, mzk_logged *tail, mzk_room room, mzk_key offer) {
  mzk_key old = keys[room];
  keys[room] = offer < old ? offer : old;
  tail->room = room;
  return tail + ((offer | MZK_LOW_BITS) < old);
}

/* The tuned kernel for square mazes. It cannot search backward through one-way passages. */
mzk_logged *mzk_dial_expand_square(const mzk_dial *dial, const mzk_room *rooms, size_t count,
                                   mzk_logged *tail);

#endif
