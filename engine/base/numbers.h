#ifndef MZK_NUMBERS_H
#define MZK_NUMBERS_H

#include <stdint.h>

static inline int64_t mzk_min64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t mzk_max64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline uint32_t mzk_min32(uint32_t a, uint32_t b) { return a < b ? a : b; }
static inline uint32_t mzk_max32(uint32_t a, uint32_t b) { return a > b ? a : b; }
/* `by` is positive. */
static inline int64_t mzk_divide_down(int64_t number, int64_t by) {
  return number / by - (number % by < 0);
}

#endif
