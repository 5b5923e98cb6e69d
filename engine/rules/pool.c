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

uint32_t mzk_pool_add(mzk_pool *pool, const mzk_host *host, const void *bytes, size_t size,
                      uint32_t tag) {
  bytes = size > 0 ? bytes : "";
  uint32_t hash = mzk_hash_bytes(bytes, size, tag);
  uint32_t id = mzk_table_chain(&pool->entries, hash);
  for (; id; id = mzk_table_next(&pool->entries, id)) {
    const mzk_pooled *entry = mzk_pool_entry(pool, id);
    if (entry->chained.hash == hash && entry->size == size && entry->tag == tag &&
        memcmp(mzk_pool_bytes(pool, id), bytes, size) == 0)
      return id;
  }
  if (!mzk_buffer_grow(host, &pool->bytes, pool->used + size + 1, 1))
    return 0;
  id = mzk_table_insert(&pool->entries, host, sizeof(mzk_pooled), hash);
  if (id) {
    mzk_pooled *entry = mzk_table_item(&pool->entries, id);
    *entry = (mzk_pooled){entry->chained, pool->used, size, tag};
    memcpy(mzk_pool_bytes(pool, id), bytes, size);
    pool->used += size;
  }
  return id;
}

void mzk_pool_release(mzk_pool *pool, const mzk_host *host) {
  mzk_table_release(&pool->entries, host);
  mzk_buffer_release(host, &pool->bytes);
  pool->used = 0;
}
