/* The referee stands between a search and the rules, so that the rules are seldom called.
 *
 * It notes which kinds of fact the rules have read so far: marks, exits, the side, and so on. A
 * step's label holds just those facts, and an answer is remembered under the walker's state and the
 * label. Keys and doors thus ask a dozen questions for each set of keys, however large the maze.
 * When the rules read a new kind of fact, the labels no longer tell steps apart, and all is
 * forgotten. The answers already acted on stay right, so the search goes on.
 *
 * A position is not one of those kinds, since rules often read it in a few rooms only. An answer
 * that read one is remembered for that very step, and the entry under its label only says to look
 * among those local answers.
 *
 * Failure is sticky: it sets `status`, after which every step is forbidden and loops wind down. */
#ifndef MZK_REFEREE_H
#define MZK_REFEREE_H

#include <mazekit/rules.h>

#include "base/pool.h"
#include "base/quota.h"
#include "maze/maze.h"
#include "search/costs/walk.h"

/* Kinds of fact, as bits. The first four exist once for each mzk_step_part; see mzk_read_at. */
enum {
  MZK_READ_MARKS = 1,
  MZK_READ_EXITS = 2,
  MZK_READ_GOAL = 4,
  MZK_READ_COST = 8,
  MZK_FACT_BITS = 4,
  MZK_READ_SIDE = 1 << 3 * MZK_FACT_BITS
};

static inline unsigned mzk_read_at(unsigned facts, mzk_step_part place) {
  return facts << MZK_FACT_BITS * place;
}

/* In place of a side: whether the walker has won. */
enum { MZK_WINS = MZK_WAIT + 1 };

struct mzk_question {
  mzk_referee *referee;
  mzk_room rooms[2]; /* from and to */
  int side;
  unsigned read;
  bool local; /* a position has been read */
};

struct mzk_referee {
  mzk_rules rules;
  mzk_status status;
  mzk_quota quota;
  mzk_host host; /* within the quota */
  size_t max_bytes;
  mzk_pacer pacer;
  mzk_buffer scratch;

  /* Kept between searches. */
  unsigned read;
  bool weighted;          /* some move or room has cost other than 1 */
  mzk_table states;       /* a pool; the tag is the name of the side that the walker is going by */
  mzk_table descriptions; /* a pool too, of sides, marks and rooms */
  uint32_t square_sides[4];
  uint32_t plain_signatures[16]; /* of inner squares near no feature, by their openings */
  mzk_table answers;
  mzk_buffer shortcuts; /* an mzk_buffer for each state; see shortcuts.h */

  /* Of one search. */
  const mzk_maze *maze; /* not read after a failure, since the rule that failed may have freed it */
  mzk_walk walk;        /* for its diagonals */
  uint32_t rooms;
  uint64_t revision;
  mzk_buffer flags; /* a byte a room */
  /* Ids in `descriptions`, or 0 until they are worked out. */
  mzk_buffer views;      /* two a room: as the rules see it as MZK_FROM, and as MZK_TO */
  mzk_buffer signatures; /* one a room */
  mzk_table local_answers;
};

/* Sets MZK_NO_MEMORY unless `got`, or a status is set already. Returns `got`. */
static inline bool mzk_check_allocation(mzk_referee *referee, bool got) {
  if (!got && referee->status == MZK_OK)
    referee->status = MZK_NO_MEMORY;
  return got;
}

/* Counts work done, and says whether the search may go on. */
static inline bool mzk_poll_referee(mzk_referee *referee, size_t work) {
  if (referee->status == MZK_OK && mzk_should_stop(&referee->pacer, work))
    referee->status = MZK_INTERRUPTED;
  return referee->status == MZK_OK;
}

/* Makes space for so many items, and zeroes what it adds. NULL on failure. */
void *mzk_fit_zeroed(mzk_referee *referee, mzk_buffer *buffer, size_t count, size_t item_size);

/* As mzk_list_add, but a failure also sets `status`. */
static inline bool mzk_append(mzk_referee *referee, mzk_list *list, const void *item,
                              size_t item_size) {
  return mzk_check_allocation(referee, mzk_list_add(&referee->host, list, item, item_size));
}

/* A room's flags. MZK_NEAR_FEATURE means that it or a neighbor is a goal or has a mark, in the room
 * or on a wall. */
enum { MZK_GOAL_ROOM = 1, MZK_NEAR_FEATURE = 2, MZK_AVOIDED_ROOM = 4 };

static inline bool mzk_has_flag(const mzk_referee *referee, mzk_room room, unsigned flag) {
  return ((const uint8_t *)referee->flags.data)[room] & flag;
}

/* A room, and the id of a state. */
typedef struct mzk_spot {
  mzk_room room;
  uint32_t state;
} mzk_spot;

/* Call these before and after every search. The first returns the start, unless it sets
 * `status`. */
mzk_spot mzk_begin_search(mzk_referee *referee, const mzk_maze *maze, const mzk_rules_query *query);
mzk_status mzk_end_search(mzk_referee *referee);

/* Each returns an id, or 0 on failure. */
uint32_t mzk_intern(mzk_referee *referee, mzk_table *pool, const void *bytes, size_t size,
                    uint32_t tag);
uint32_t mzk_intern_name(mzk_referee *referee, const char *name);
uint32_t mzk_intern_walker(mzk_referee *referee, const mzk_walker *walker);

/* The id of the name of the side that the walker must take next, or 0 if it is at rest. */
static inline uint32_t mzk_going(const mzk_referee *referee, uint32_t state) {
  return mzk_pool_entry(&referee->states, state)->tag;
}

/* Copies a state into `scratch`, where the rules may change it. False on failure. */
bool mzk_load_walker(mzk_referee *referee, uint32_t state, mzk_walker *walker);

#endif
