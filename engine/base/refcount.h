/* A reference count for something that threads may share. */
#ifndef MZK_REFCOUNT_H
#define MZK_REFCOUNT_H

#if defined(_MSC_VER) && !defined(__clang__)
long _InterlockedExchangeAdd(long volatile *, long);
#pragma intrinsic(_InterlockedExchangeAdd)
typedef volatile long mzk_refcount;
#define MZK_FETCH_ADD _InterlockedExchangeAdd
#else
#include <stdatomic.h>
typedef atomic_long mzk_refcount;
#define MZK_FETCH_ADD atomic_fetch_add
#endif

/* Returns the new count. */
static inline long mzk_add_refs(mzk_refcount *refs, long change) {
  return MZK_FETCH_ADD(refs, change) + change;
}

#endif
