/* One question to the rules: what they read of the position, and the moves that they offer.
 *
 * The rules change an overlay, and never the position itself. A room that the overlay does not know
 * is read from the position, and the read is recorded. So the record is all that the answer depends
 * on, and no read is in it twice. */
#ifndef MZK_TURN_H
#define MZK_TURN_H

#include "lineup.h"

/* The ways to read a position. The subject of the first two is a room. That of the third is a
 * placement, and its value is the next one of that kind, or 0. */
typedef enum mzk_sense { MZK_IS_TAKEN, MZK_WHO_IS_IN, MZK_WHO_IS_NEXT, MZK_NO_SENSE } mzk_sense;

typedef struct mzk_reading {
  unsigned sense : 2, subject : 30;
  uint32_t value;
} mzk_reading;

/* What a move does to one piece. A placement of 0 means that it is added, or removed. */
typedef struct mzk_shift {
  mzk_placement was, now;
} mzk_shift;

/* Offers lie end to end, and one whose cost is MZK_FORBIDDEN follows the last. */
typedef struct mzk_offer {
  uint32_t cost;
  uint32_t steps; /* that the watched piece had taken */
  uint32_t count;
  mzk_shift shifts[];
} mzk_offer;

static inline bool mzk_is_offer(const mzk_offer *offer) { return offer->cost != MZK_FORBIDDEN; }

static inline const mzk_offer *mzk_next_offer(const mzk_offer *offer) {
  return (const void *)(offer->shifts + offer->count);
}

typedef struct mzk_request {
  mzk_topic topic;
  mzk_placement piece; /* 0 but for MZK_MOVE_ONE */
  int heading;         /* 0 if the topic has no side */
} mzk_request;

struct mzk_turn {
  mzk_solver *solver;
  mzk_request request;
  mzk_buffer overlay; /* a number a room; see turn.c */
  mzk_list touched;   /* the rooms that it knows */
  mzk_list met;       /* the pieces, by handle */
  uint32_t listed;    /* the kinds of which all have been met */
  bool recasts;       /* a piece has been added, or has changed its kind */
  mzk_list readings;
  size_t read; /* how many of them have been made */
  mzk_buffer offers;
  size_t offer_bytes; /* without the one that ends them */

  /* Set by the caller. When the turn `supposes`, it reads no position: it takes the values that
   * `readings` holds already, and then zeros. */
  bool supposes;
  mzk_placement watched;
  mzk_list *trail; /* gets the room that each step of the watched piece leads to */
};

/* Asks about the solver's scene. The offers last until the next call. After a failure there are
 * none. */
const mzk_offer *mzk_ask(mzk_solver *solver, mzk_request request);

void mzk_release_turn(mzk_turn *turn, const mzk_host *host);

#endif
