/* A host that fails one allocation, or stops at one poll, and counts the bytes held. */
#ifndef SPEC_FAILING_HOST_H
#define SPEC_FAILING_HOST_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct trial {
  long allocations_left, polls_left; /* the one that takes it to 0 fails */
  size_t bytes;
} trial;

static inline void *reallocate(void *data, void *block, size_t old_size, size_t new_size) {
  trial *t = data;
  if (new_size > 0 && --t->allocations_left == 0)
    return NULL;
  t->bytes += new_size - old_size;
  if (new_size > 0)
    return realloc(block, new_size);
  free(block);
  return NULL;
}

static inline bool poll(void *data) { return --((trial *)data)->polls_left == 0; }

#endif
