/* A file in memory. A library's callback that writes to it may not raise a Lua error, so
 * this is malloc's, and its owner frees it. All zeros is an empty one. */
#ifndef MZL_OUTPUT_H
#define MZL_OUTPUT_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct mzl_output {
  char *bytes;
  size_t length, capacity;
} mzl_output;

static inline bool mzl_reserve_output(mzl_output *out, size_t capacity) {
  char *grown = realloc(out->bytes, capacity);
  if (grown) {
    out->bytes = grown;
    out->capacity = capacity;
  }
  return grown;
}

static inline bool mzl_write_output(mzl_output *out, const void *bytes, size_t length) {
  size_t needed = out->length + length;
  if (needed >= out->capacity && !mzl_reserve_output(out, 2 * needed + 1))
    return false;
  memcpy(out->bytes + out->length, bytes, length);
  out->length += length;
  return true;
}

#endif
