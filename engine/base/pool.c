#include "pool.h"

#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
  return hash ^ hash >> 32;
}

uint32_t mzk_hash_bytes(const void *bytes, size_t size, uint32_t seed) {
  const unsigned char *at = bytes;
  uint64_t hash = seed;
  uint64_t word = 0;
  for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
    memcpy(&word, at, sizeof word);
    hash = mix(hash, word);
  }
  for (word = 1; size > 0; size--)
    word = word << 8 | *at++;
  return (uint32_t)mix(hash, word);
}

static uint32_t find_hashed(const mzk_table *pool, uint32_t hash, const void *bytes, size_t size,
                            uint32_t tag) {
  uint32_t id = mzk_table_chain(pool, hash);
  for (; id; id = mzk_table_next(pool, id)) {
    const mzk_pooled *entry = mzk_pool_entry(pool, id);
    if (entry->chained.hash == hash && entry->size == size && entry->tag == tag &&
        (size == 0 || memcmp(entry->bytes, bytes, size) == 0))
      break;
  }
  return id;
}

uint32_t mzk_pool_find(const mzk_table *pool, const void *bytes, size_t size, uint32_t tag) {
  return find_hashed(pool, mzk_hash_bytes(bytes, size, tag), bytes, size, tag);
}

static char *duplicate(const mzk_host *host, const void *bytes, size_t size) {
  char *copy = mzk_allocate(host, size + 1);
  return copy && size > 0 ? memcpy(copy, bytes, size) : copy;
}

uint32_t mzk_pool_add(mzk_table *pool, const mzk_host *host, size_t item_size, const void *bytes,
                      size_t size, uint32_t tag) {
  uint32_t hash = mzk_hash_bytes(bytes, size, tag);
  uint32_t id = find_hashed(pool, hash, bytes, size, tag);
  if (id)
    return id;
  char *copy = duplicate(host, bytes, size);
  id = copy ? mzk_table_insert(pool, host, item_size, hash) : 0;
  if (id)
    *mzk_pool_entry(pool, id) = (mzk_pooled){mzk_pool_entry(pool, id)->chained, copy, size, tag};
  else
    mzk_release(host, copy, size + 1);
  return id;
}

void mzk_pool_remove(mzk_table *pool, const mzk_host *host, uint32_t id) {
  mzk_pooled *entry = mzk_pool_entry(pool, id);
  mzk_release(host, entry->bytes, entry->size + 1);
  entry->bytes = NULL;
  mzk_table_remove(pool, id);
}

bool mzk_pool_copy(const mzk_table *pool, const mzk_host *host, mzk_table *copy) {
  bool copied = mzk_table_copy(pool, host, copy);
  for (uint32_t id = 1; id <= copy->highest; id++) {
    mzk_pooled *entry = mzk_pool_entry(copy, id);
    if (entry->bytes) { /* after a failure the rest become NULL, and so are not freed below */
      entry->bytes = copied ? duplicate(host, entry->bytes, entry->size) : NULL;
      copied = entry->bytes != NULL;
    }
  }
  if (!copied)
    mzk_pool_release(copy, host);
  return copied;
}

void mzk_pool_release(mzk_table *pool, const mzk_host *host) {
  for (uint32_t id = 1; id <= pool->highest; id++)
    mzk_release(host, mzk_pool_entry(pool, id)->bytes, mzk_pool_entry(pool, id)->size + 1);
  mzk_table_release(pool, host);
}

size_t mzk_pool_bytes(const mzk_table *pool) {
  size_t bytes = pool->items.size + pool->buckets.size;
  for (uint32_t id = 1; id <= pool->highest; id++)
    bytes += mzk_pool_entry(pool, id)->bytes ? mzk_pool_entry(pool, id)->size + 1 : 0;
  return bytes;
}
