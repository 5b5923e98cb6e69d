/* Vector code is plain loops that the compiler vectorizes. A MZK_WIDE function compiles all that it
 * calls once more, for wider vectors than every processor of its kind has. */
#ifndef MZK_VECTORS_H
#define MZK_VECTORS_H

#include <stdbool.h>

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define MZK_WIDE __attribute__((target("avx2"), flatten))
static inline bool mzk_has_wide_vectors(void) { return __builtin_cpu_supports("avx2"); }
#else
#define MZK_WIDE
static inline bool mzk_has_wide_vectors(void) { return false; }
#endif

#endif
