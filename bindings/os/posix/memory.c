#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#include "os/os.h"

void mzl_prefer_large_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
  /* All of malloc's mapping is advised, header and tail too, since realloc could not move one that
   * the advice had split. */
  size_t before = (uintptr_t)block % (uintptr_t)sysconf(_SC_PAGESIZE);
  (void)madvise((char *)block - before, before + size + sizeof(size_t), MADV_HUGEPAGE);
#else
  (void)block;
  (void)size;
#endif
}
