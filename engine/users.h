/* A count of the users of something that threads may share. */
#ifndef MZK_USERS_H
#define MZK_USERS_H

#if defined(_MSC_VER) && !defined(__clang__)
long _InterlockedExchangeAdd(long volatile *, long);
#pragma intrinsic(_InterlockedExchangeAdd)
typedef volatile long mzk_users;
#define MZK_FETCH_ADD _InterlockedExchangeAdd
#else
#include <stdatomic.h>
typedef atomic_long mzk_users;
#define MZK_FETCH_ADD atomic_fetch_add
#endif

/* Returns the new count. */
static inline long mzk_add_users(mzk_users *users, long change) {
  return MZK_FETCH_ADD(users, change) + change;
}

#endif
