#ifndef MZK_NUMBERS_H
#define MZK_NUMBERS_H

#include <stdint.h>

static inline int64_t mzk_min64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t mzk_max64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline uint32_t mzk_min32(uint32_t a, uint32_t b) { return a < b ? a : b; }
static inline uint32_t mzk_max32(uint32_t a, uint32_t b) { return a > b ? a : b; }

/* The number is positive. */
static inline int mzk_floor_log2(uint32_t number) {
#if defined(__GNUC__)
  return 31 - __builtin_clz(number);
#else
  int log = 0;
  while (number >>= 1)
    log++;
  return log;
#endif
}

/* `by` is positive. */
static inline int64_t mzk_divide_down(int64_t number, int64_t by) {
  return number / by - (number % by < 0);
}

#endif
