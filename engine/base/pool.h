/* Interned strings: each different one, with a tag, is stored once under a small id.
 *
 * A pool is a table whose items begin with an mzk_pooled, so its owner can keep more with each
 * string. Ids count from 1, and all zeros is an empty pool. */
#ifndef MZK_POOL_H
#define MZK_POOL_H

#include "table.h"

typedef struct mzk_pooled {
  mzk_chained chained;
  char *bytes; /* followed by a zero; they never move */
  size_t size;
  uint32_t tag;
} mzk_pooled;

static inline mzk_pooled *mzk_pool_entry(const mzk_table *pool, uint32_t id) {
  return mzk_table_item(pool, id);
}

uint32_t mzk_hash_bytes(const void *bytes, size_t size, uint32_t seed);

/* 0 if it is not there. */
uint32_t mzk_pool_find(const mzk_table *pool, const void *bytes, size_t size, uint32_t tag);
/* Finds or else adds it. 0 if there is no memory. */
uint32_t mzk_pool_add(mzk_table *pool, const mzk_host *host, size_t item_size, const void *bytes,
                      size_t size, uint32_t tag);
void mzk_pool_remove(mzk_table *pool, const mzk_host *host, uint32_t id);

/* `copy` is overwritten. On failure it is empty. */
bool mzk_pool_copy(const mzk_table *pool, const mzk_host *host, mzk_table *copy);
void mzk_pool_release(mzk_table *pool, const mzk_host *host);
/* All the memory that it holds. */
size_t mzk_pool_bytes(const mzk_table *pool);

#endif
