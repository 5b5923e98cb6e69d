/* A file that a library writes to memory. Such a library's callback may not raise a Lua error, so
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

static inline bool mzl_write_output(mzl_output *out, const void *bytes, size_t length) {
  if (out->length + length >= out->capacity) {
    char *grown = realloc(out->bytes, 2 * (out->length + length) + 1);
    if (!grown)
      return false;
    out->bytes = grown;
    out->capacity = 2 * (out->length + length) + 1;
  }
  memcpy(out->bytes + out->length, bytes, length);
  out->length += length;
  return true;
}

#endif
