/* A limit on the memory of one search. */
#ifndef MZK_QUOTA_H
#define MZK_QUOTA_H

#include "host.h"

typedef struct mzk_quota {
  mzk_host outer; /* the caller's, which does the allocating */
  size_t bytes, peak_bytes;
  uint64_t limit;
  mzk_status *status; /* becomes MZK_TOO_MANY_STATES at the limit, if it was MZK_OK */
} mzk_quota;

/* A host that allocates within the quota, which must stay where it is. It cannot poll. */
mzk_host mzk_host_within(mzk_quota *quota);

#endif
