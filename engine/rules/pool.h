/* Interned bytes: each different string, with a tag, gets a small id. All zeros is an empty pool.
 */
#ifndef MZK_POOL_H
#define MZK_POOL_H

#include "table.h"

typedef struct mzk_pool {
  mzk_table entries;
  mzk_buffer bytes;
  size_t used;
} mzk_pool;

typedef struct mzk_pooled {
  mzk_chained chained;
  size_t offset, size;
  uint32_t tag;
} mzk_pooled;

uint32_t mzk_hash_bytes(const void *bytes, size_t size, uint32_t seed);

/* Ids count from 1, and 0 means no memory. `bytes` must not lie in the pool. */
uint32_t mzk_pool_add(mzk_pool *pool, const mzk_host *host, const void *bytes, size_t size,
                      uint32_t tag);

static inline const mzk_pooled *mzk_pool_entry(const mzk_pool *pool, uint32_t id) {
  return mzk_table_item(&pool->entries, id);
}

/* They last until the next addition. */
static inline char *mzk_pool_bytes(const mzk_pool *pool, uint32_t id) {
  return (char *)pool->bytes.data + mzk_pool_entry(pool, id)->offset;
}

void mzk_pool_release(mzk_pool *pool, const mzk_host *host);

#endif
