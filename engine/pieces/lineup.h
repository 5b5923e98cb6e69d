/* A position is the placements of its pieces in ascending order, so pieces that are alike have no
 * order of their own. To store it, they are packed into 64-bit words, with zeros after the last. */
#ifndef MZK_LINEUP_H
#define MZK_LINEUP_H

#include "playfield.h"

typedef struct mzk_lineup {
  int count;
  mzk_placement at[MZK_MAX_PIECES];
} mzk_lineup;

typedef struct mzk_packing {
  int bits; /* of a placement */
  int capacity;
  size_t words;
  uint8_t word[MZK_MAX_PIECES], shift[MZK_MAX_PIECES]; /* where each piece lies */
} mzk_packing;

enum { MZK_MOST_WORDS = (MZK_MAX_PIECES + 1) / 2 };

/* With space for at least so many pieces. */
mzk_packing mzk_packing_for(const mzk_playfield *field, int count);

void mzk_pack(const mzk_packing *packing, const mzk_lineup *lineup, uint64_t *words);

static inline void mzk_unpack(const mzk_packing *packing, const uint64_t *words,
                              mzk_lineup *lineup) {
  int count = 0;
  int bits = packing->bits;
  for (size_t i = 0; i < packing->words; i++)
    for (uint64_t rest = words[i]; rest; rest >>= bits)
      lineup->at[count++] = (mzk_placement)(rest & ((UINT64_C(1) << bits) - 1));
  lineup->count = count;
}

/* Drops the zeros too. */
void mzk_sort_lineup(mzk_lineup *lineup);

/* `words` hold `lineup`. Changes them as if the piece at `slot` had moved, which seldom takes it
 * past more than one other in the order. */
static inline void mzk_move_packed(const mzk_packing *packing, const mzk_lineup *lineup, int slot,
                                   mzk_placement to, uint64_t *words) {
  const mzk_placement *at = lineup->at;
  for (; slot > 0 && at[slot - 1] > to; slot--)
    words[packing->word[slot]] ^= (uint64_t)(at[slot] ^ at[slot - 1]) << packing->shift[slot];
  for (; slot + 1 < lineup->count && at[slot + 1] < to; slot++)
    words[packing->word[slot]] ^= (uint64_t)(at[slot] ^ at[slot + 1]) << packing->shift[slot];
  words[packing->word[slot]] ^= (uint64_t)(at[slot] ^ to) << packing->shift[slot];
}

/* These two are loops, since a call of memcmp or memcpy costs more than a word or two. */
static inline bool mzk_same_words(const uint64_t *one, const uint64_t *other, size_t count) {
  uint64_t difference = one[0] ^ other[0];
  for (size_t i = 1; i < count; i++)
    difference |= one[i] ^ other[i];
  return difference == 0;
}

static inline void mzk_copy_words(uint64_t *into, const uint64_t *from, size_t count) {
  into[0] = from[0];
  for (size_t i = 1; i < count; i++)
    into[i] = from[i];
}

static inline uint64_t mzk_hash_words(const uint64_t *words, size_t count) {
  const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
  uint64_t hash = words[0] * odd;
  for (size_t i = 1; i < count; i++)
    hash = (hash ^ hash >> 32 ^ words[i]) * odd;
  return (hash ^ hash >> 29) * odd;
}

#endif
