/* The generator's step, inline for carving loops. Every seed's maze depends on these bits. */
#ifndef MZK_RNG_H
#define MZK_RNG_H

#include <mazekit/rng.h>

static inline uint64_t mzk_rotate(uint64_t bits, int by) { return bits << by | bits >> (64 - by); }

static inline uint64_t mzk_draw(mzk_rng *rng) {
  uint64_t *s = rng->state;
  uint64_t result = mzk_rotate(s[1] * 5, 7) * 9;
  uint64_t shifted = s[1] << 17;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = mzk_rotate(s[3], 45);
  return result;
}

/* Lemire's method: scale 32 bits by the bound, and redraw the few that would bias the result. */
static inline uint32_t mzk_draw_below(mzk_rng *rng, uint32_t bound) {
  for (;;) {
    uint64_t scaled = (mzk_draw(rng) >> 32) * bound;
    uint32_t fraction = (uint32_t)scaled;
    if (fraction >= bound || fraction >= (0U - bound) % bound)
      return (uint32_t)(scaled >> 32);
  }
}

#endif
