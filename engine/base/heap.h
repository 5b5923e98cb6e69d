/* Binary min-heaps. The two sift functions work on any type of entry. They are inline, so that the
 * size and the comparison become constants. */
#ifndef MZK_HEAP_H
#define MZK_HEAP_H

#include <string.h>

#include "host.h"

typedef bool mzk_order(const void *first, const void *second);

/* Adds an entry to a heap of `count`, which has space for it. */
static inline void mzk_sift_up(void *heap, size_t count, const void *added, size_t size,
                               mzk_order *precedes) {
  char *entries = heap;
  size_t at = count;
  for (; at > 0 && precedes(added, entries + (at - 1) / 2 * size); at = (at - 1) / 2)
    memcpy(entries + at * size, entries + (at - 1) / 2 * size, size);
  memcpy(entries + at * size, added, size);
}

/* Removes the first entry, which leaves `count`. The last entry stays just past the end until it is
 * placed, so it is safe to read a missing right child. */
static inline void mzk_sift_down(void *heap, size_t count, size_t size, mzk_order *precedes) {
  char *entries = heap;
  const char *last = entries + count * size;
  size_t at = 0;
  for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
    child += precedes(entries + (child + 1) * size, entries + child * size);
    if (!precedes(entries + child * size, last))
      break;
    memcpy(entries + at * size, entries + child * size, size);
  }
  memmove(entries + at * size, last, size);
}

/* Most searches use an mzk_list of these as their heap. */
typedef struct mzk_heap_entry {
  uint64_t key;
  uint32_t rank; /* breaks ties between equal keys */
  uint32_t item;
} mzk_heap_entry;

static inline bool mzk_precedes(const void *first, const void *second) {
  const mzk_heap_entry *a = first;
  const mzk_heap_entry *b = second;
  return (a->key < b->key) | ((a->key == b->key) & (a->rank < b->rank));
}

static inline bool mzk_heap_push(const mzk_host *host, mzk_list *heap, mzk_heap_entry added) {
  if (!mzk_buffer_grow(host, &heap->items, heap->count + 1, sizeof added))
    return false;
  mzk_sift_up(heap->items.data, heap->count++, &added, sizeof added, mzk_precedes);
  return true;
}

/* For these two the heap must not be empty. */
static inline mzk_heap_entry mzk_heap_least(const mzk_list *heap) {
  return *(const mzk_heap_entry *)heap->items.data;
}

static inline mzk_heap_entry mzk_heap_pop(mzk_list *heap) {
  mzk_heap_entry least = mzk_heap_least(heap);
  mzk_sift_down(heap->items.data, --heap->count, sizeof least, mzk_precedes);
  return least;
}

#endif
