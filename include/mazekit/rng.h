/* Random numbers that are the same on every platform: xoshiro256**, seeded by SplitMix64. */
#ifndef MAZEKIT_RNG_H
#define MAZEKIT_RNG_H

#include "base.h"

/* A plain value: copy it to save the state. */
typedef struct mzk_rng {
  uint64_t state[4];
} mzk_rng;

/* Each stream name gives an unrelated sequence from the same seed. NULL is the same as "". */
MZK_API mzk_rng mzk_rng_seeded(uint64_t seed, const char *stream);

MZK_API uint64_t mzk_rng_next(mzk_rng *rng);
/* Uniform from 0 to bound - 1, with no bias; 0 if the bound is 0. */
MZK_API uint64_t mzk_rng_below(mzk_rng *rng, uint64_t bound);
/* Uniform in [0, 1), in steps of 2^-53. */
MZK_API double mzk_rng_float(mzk_rng *rng);

#endif
