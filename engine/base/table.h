/* A hash table with chaining, whose items keep their ids for life.
 *
 * Ids start at 1, so 0 is none, and all zeros is an empty table. A chain keeps its items in the
 * order that they were inserted. */
#ifndef MZK_TABLE_H
#define MZK_TABLE_H

#include "host.h"

/* Every item starts with this. */
typedef struct mzk_chained {
  uint32_t hash;
  uint32_t next; /* in its chain, or in the list of free items */
} mzk_chained;

typedef struct mzk_table {
  mzk_buffer items, buckets;
  size_t item_size;
  uint32_t bucket_count; /* 0, or a power of two */
  uint32_t count, highest, first_free;
} mzk_table;

static inline void *mzk_table_item(const mzk_table *table, uint32_t id) {
  return (char *)table->items.data + (size_t)(id - 1) * table->item_size;
}

/* The first item of the chain for a hash. The chain may also hold items with other hashes. */
static inline uint32_t mzk_table_chain(const mzk_table *table, uint32_t hash) {
  return table->count ? ((const uint32_t *)table->buckets.data)[hash & (table->bucket_count - 1)]
                      : 0;
}

static inline uint32_t mzk_table_next(const mzk_table *table, uint32_t id) {
  return ((const mzk_chained *)mzk_table_item(table, id))->next;
}

/* Iterates over all items: pass 0 to get the first, and get 0 after the last. */
uint32_t mzk_table_after(const mzk_table *table, uint32_t id);

/* Adds an item, zeroed but for its mzk_chained, and returns its id, or 0 if there is no memory. The
 * other items may move. */
uint32_t mzk_table_insert(mzk_table *table, const mzk_host *host, size_t item_size, uint32_t hash);
void mzk_table_remove(mzk_table *table, uint32_t id);

/* `copy` is overwritten. On failure it is empty. */
bool mzk_table_copy(const mzk_table *table, const mzk_host *host, mzk_table *copy);
/* Empties it, and keeps its memory. */
void mzk_table_clear(mzk_table *table);
void mzk_table_release(mzk_table *table, const mzk_host *host);

#endif
