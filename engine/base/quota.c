#include "quota.h"

static void *reallocate_within_quota(void *data, void *block, size_t old_size, size_t new_size) {
  mzk_quota *quota = data;
  if (new_size > old_size && (uint64_t)quota->bytes - old_size + new_size > quota->limit) {
    *quota->status = *quota->status == MZK_OK ? MZK_TOO_MANY_STATES : *quota->status;
    return NULL;
  }
  void *moved = quota->outer.reallocate(quota->outer.data, block, old_size, new_size);
  if (moved || new_size == 0)
    quota->bytes += new_size - old_size;
  if (quota->bytes > quota->peak_bytes)
    quota->peak_bytes = quota->bytes;
  return moved;
}

mzk_host mzk_host_within(mzk_quota *quota) {
  return (mzk_host){.reallocate = reallocate_within_quota, .data = quota};
}
