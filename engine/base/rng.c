#include "rng.h"

static uint64_t split_mix(uint64_t *counter) {
  uint64_t bits = *counter += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

mzk_rng mzk_rng_seeded(uint64_t seed, const char *stream) {
  for (; stream && *stream; stream++)
    seed = split_mix(&seed) ^ (unsigned char)*stream;
  mzk_rng rng;
  for (int i = 0; i < 4; i++)
    rng.state[i] = split_mix(&seed);
  return rng;
}

uint64_t mzk_rng_next(mzk_rng *rng) { return mzk_draw(rng); }

uint64_t mzk_rng_below(mzk_rng *rng, uint64_t bound) {
  if (bound <= UINT32_MAX)
    return mzk_draw_below(rng, (uint32_t)bound);
  uint64_t biased = (0U - bound) % bound;
  for (;;) {
    uint64_t bits = mzk_draw(rng);
    if (bits >= biased)
      return bits % bound;
  }
}

double mzk_rng_float(mzk_rng *rng) { return (double)(mzk_draw(rng) >> 11) * 0x1p-53; }
