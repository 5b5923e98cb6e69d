/* A binary heap, whose least entry comes out first. All zeros is an empty one. */
#ifndef MZK_HEAP_H
#define MZK_HEAP_H

#include "host.h"

typedef struct mzk_heap_entry {
  uint64_t key;
  uint32_t rank; /* among equal keys */
  uint32_t item;
} mzk_heap_entry;

typedef struct mzk_heap {
  mzk_buffer entries;
  size_t count;
} mzk_heap;

static inline bool mzk_precedes(mzk_heap_entry a, mzk_heap_entry b) {
  return (a.key < b.key) | ((a.key == b.key) & (a.rank < b.rank));
}

static inline bool mzk_heap_push(const mzk_host *host, mzk_heap *heap, mzk_heap_entry added) {
  if (!mzk_buffer_grow(host, &heap->entries, heap->count + 1, sizeof added))
    return false;
  mzk_heap_entry *entries = heap->entries.data;
  size_t at = heap->count++;
  for (; at > 0 && mzk_precedes(added, entries[(at - 1) / 2]); at = (at - 1) / 2)
    entries[at] = entries[(at - 1) / 2];
  entries[at] = added;
  return true;
}

/* These two need an entry. */
static inline mzk_heap_entry mzk_heap_least(const mzk_heap *heap) {
  return *(const mzk_heap_entry *)heap->entries.data;
}

static inline mzk_heap_entry mzk_heap_pop(mzk_heap *heap) {
  mzk_heap_entry *entries = heap->entries.data;
  mzk_heap_entry least = entries[0];
  size_t count = --heap->count;
  mzk_heap_entry last = entries[count];
  size_t at = 0;
  for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
    child += mzk_precedes(entries[child + 1], entries[child]); /* past the end lies `last` */
    if (!mzk_precedes(entries[child], last))
      break;
    entries[at] = entries[child];
  }
  entries[at] = last;
  return least;
}

#endif
