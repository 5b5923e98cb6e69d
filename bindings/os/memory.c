#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "os/os.h"

void *mzl_reallocate(void *data, void *block, size_t old_size, size_t new_size) {
  (void)data;
  (void)old_size;
  if (new_size > 0)
    return realloc(block, new_size);
  free(block);
  return NULL;
}

#if defined(MADV_HUGEPAGE) && defined(MREMAP_MAYMOVE)

enum { LARGE_PAGE = 2 << 20, LEAST_MAPPED = LARGE_PAGE / 4 };

static size_t in_pages(size_t size) { return (size + LARGE_PAGE - 1) / LARGE_PAGE * LARGE_PAGE; }

static void *allocate(size_t size) {
  if (size < LEAST_MAPPED)
    return malloc(size);
  void *block =
      mmap(NULL, in_pages(size), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED)
    return NULL;
  (void)madvise(block, in_pages(size), MADV_HUGEPAGE);
  return block;
}

void *mzl_reallocate_on_large_pages(void *block, size_t old_size, size_t new_size) {
  if (new_size > SIZE_MAX - LARGE_PAGE)
    return NULL;
  if (old_size >= LEAST_MAPPED && new_size >= LEAST_MAPPED) {
    void *moved = mremap(block, in_pages(old_size), in_pages(new_size), MREMAP_MAYMOVE);
    return moved == MAP_FAILED ? NULL : moved;
  }
  if (old_size < LEAST_MAPPED && new_size < LEAST_MAPPED && new_size > 0)
    return realloc(block, new_size);
  void *moved = new_size > 0 ? allocate(new_size) : NULL;
  if (new_size > 0 && !moved)
    return NULL;
  if (block && moved)
    memcpy(moved, block, old_size < new_size ? old_size : new_size);
  if (old_size >= LEAST_MAPPED)
    (void)munmap(block, in_pages(old_size));
  else
    free(block);
  return moved;
}

#else

void *mzl_reallocate_on_large_pages(void *block, size_t old_size, size_t new_size) {
  return mzl_reallocate(NULL, block, old_size, new_size);
}

#endif
