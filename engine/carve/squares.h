/* What the loops that carve many rooms of a flat square maze share. Each does just what its plain
 * primitive would, draw for draw, but on a copy of the state that can stay in registers. */
#ifndef MZK_SQUARES_H
#define MZK_SQUARES_H

#include "carver.h"

typedef struct mzk_squares {
  uint8_t *states, *openings, *walls;
  ptrdiff_t cols;
  mzk_rng rng;
  unsigned edges; /* MZK_AT_EDGE if a seal or a cut may lie anywhere, or else 0 */
} mzk_squares;

/* Whether nothing needs to hear of each wall as it is opened. */
static inline bool mzk_suits_squares(const mzk_carver *carver) {
  return carver->maze->grid.square && !mzk_is_biased(carver) && !carver->keeps_journal &&
         !carver->maze->is_watched;
}

static inline mzk_squares mzk_begin_squares(const mzk_carver *carver) {
  const mzk_maze *maze = carver->maze;
  return (mzk_squares){carver->states, maze->openings,
                       maze->walls,    (ptrdiff_t)carver->margin,
                       *carver->rng,   maze->ever_sealed ? MZK_AT_EDGE : 0};
}

/* All that was carved counts as one edit. */
static inline void mzk_end_squares(mzk_carver *carver, const mzk_squares *s, bool has_carved) {
  *carver->rng = s->rng;
  if (has_carved)
    mzk_before_edit(carver->maze, MZK_EDIT_WALLS, MZK_EVERY_ROOM);
}

/* Nearly always it need not wait for the maze's planes. */
static inline unsigned mzk_passable_square(const mzk_squares *s, size_t room) {
  return (s->states[room] | s->edges) & MZK_AT_EDGE ? (s->openings[room] | s->walls[room]) & 15U
                                                    : 15;
}

/* The sides behind which a visited room lies, passable or not. */
static inline unsigned mzk_visited_around(const mzk_squares *s, size_t room) {
  const uint8_t *at = s->states + room;
  return (at[-s->cols] & MZK_VISITED) + 2U * (at[1] & MZK_VISITED) +
         4U * (at[s->cols] & MZK_VISITED) + 8U * (at[-1] & MZK_VISITED);
}

/* The move that mzk_pick_side would give. A roll of twelve settles it for any number of sides, so
 * it is worked out before the sides are known. mzk_draw_below draws again only for a 0 among three.
 */
static inline mzk_square_move mzk_pick_move(const mzk_carver *carver, mzk_squares *s,
                                            unsigned sides) {
  uint64_t draw = mzk_draw(&s->rng) >> 32;
  while (draw == 0 && mzk_side_count(sides) == 3)
    draw = mzk_draw(&s->rng) >> 32;
  return carver->square_moves[draw * MZK_ROLLS >> 32][sides];
}

static inline void mzk_open_square(const mzk_squares *s, mzk_room room, mzk_room other,
                                   unsigned side) {
  static const uint8_t BITS[6] = {1, 2, 4, 8, 1, 2};
  const uint8_t out = BITS[side];
  const uint8_t back = BITS[side + 2];
  s->openings[room] |= out;
  s->walls[room] &= (uint8_t)~out;
  s->openings[other] |= back;
  s->walls[other] &= (uint8_t)~back;
}

/* Makes space in a list for so many more rooms. */
static inline bool mzk_carver_reserve(mzk_carver *carver, mzk_room_list *list, size_t count) {
  return mzk_buffer_grow(&carver->host, &list->buffer, list->count + count, sizeof(mzk_room)) ||
         mzk_carver_fail(carver, MZK_NO_MEMORY);
}

/* The most rooms that such a loop takes between checks of memory and polls. */
enum { MZK_SQUARES_BATCH = 1024 };

#endif
