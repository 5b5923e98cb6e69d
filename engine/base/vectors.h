/* Vector code is written as plain loops for the compiler to vectorize. A function marked MZK_WIDE
 * is compiled for AVX2, with all that it calls inlined. Call it only if mzk_has_wide_vectors. */
#ifndef MZK_VECTORS_H
#define MZK_VECTORS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define MZK_WIDE __attribute__((target("avx2"), flatten))
static inline bool mzk_has_wide_vectors(void) { return __builtin_cpu_supports("avx2"); }
#else
#define MZK_WIDE
static inline bool mzk_has_wide_vectors(void) { return false; }
#endif

/* Writes `base` plus each of four offsets. The copy shows the compiler that one vector will do. */
static inline void mzk_store_sums(uint32_t *to, uint32_t base, const uint32_t offsets[4]) {
  uint32_t sums[4];
  for (size_t i = 0; i < 4; i++)
    sums[i] = base + offsets[i];
  memcpy(to, sums, sizeof sums);
}

#endif
