#ifndef MZK_NUMBERS_H
#define MZK_NUMBERS_H

#include <stdint.h>

static inline int64_t mzk_smaller(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t mzk_larger(int64_t a, int64_t b) { return a > b ? a : b; }

#endif
