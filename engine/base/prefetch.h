/* Hints that memory will soon be read. They never fault, wherever they point. */
#ifndef MZK_PREFETCH_H
#define MZK_PREFETCH_H

#include <stddef.h>
#include <stdint.h>

static inline void mzk_prefetch(const void *address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#else
  (void)address;
#endif
}

/* The sum is taken as an integer, since a pointer may not leave its array. */
static inline void mzk_prefetch_beyond(const void *address, ptrdiff_t bytes) {
  mzk_prefetch((const void *)((uintptr_t)address + (uintptr_t)bytes)); // NOLINT(*-no-int-to-ptr)
}

static inline void mzk_prefetch_around(const void *address, ptrdiff_t bytes) {
  mzk_prefetch_beyond(address, -bytes);
  mzk_prefetch_beyond(address, bytes);
}

#endif
