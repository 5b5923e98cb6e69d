/* A random generator's userdata. */
#ifndef MZL_RNG_H
#define MZL_RNG_H

#include <mazekit/rng.h>

typedef struct mzl_rng {
  mzk_rng *rng; /* points at `state` */
  mzk_rng state;
} mzl_rng;

#endif
