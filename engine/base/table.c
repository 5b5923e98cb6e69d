#include "table.h"

#include <string.h>

static mzk_chained *head_of(const mzk_table *table, uint32_t id) {
  return mzk_table_item(table, id);
}

static uint32_t *bucket_of(const mzk_table *table, uint32_t hash) {
  return (uint32_t *)table->buckets.data + (hash & (table->bucket_count - 1));
}

/* The link in a chain that holds `id`. With 0, that is the chain's end. */
static uint32_t *link_to(const mzk_table *table, uint32_t hash, uint32_t id) {
  uint32_t *link = bucket_of(table, hash);
  while (*link != id)
    link = &head_of(table, *link)->next;
  return link;
}

uint32_t mzk_table_after(const mzk_table *table, uint32_t id) {
  const uint32_t *buckets = table->buckets.data;
  uint32_t next = id ? mzk_table_next(table, id) : 0;
  uint32_t bucket = id ? (head_of(table, id)->hash & (table->bucket_count - 1)) + 1 : 0;
  for (; !next && bucket < table->bucket_count; bucket++)
    next = buckets[bucket];
  return next;
}

/* Each chain splits in two by one more bit of the hash. */
static bool double_buckets(mzk_table *table, const mzk_host *host) {
  uint32_t half = table->bucket_count;
  uint32_t count = half ? 2 * half : 8;
  if (!mzk_buffer_fit_filled(host, &table->buckets, count, sizeof(uint32_t), 0))
    return false;
  table->bucket_count = count;
  uint32_t *buckets = table->buckets.data;
  for (uint32_t bucket = 0; bucket < half; bucket++) {
    uint32_t *ends[2] = {&buckets[bucket], &buckets[bucket + half]};
    for (uint32_t id = buckets[bucket]; id; id = mzk_table_next(table, id)) {
      uint32_t **end = &ends[(head_of(table, id)->hash & half) != 0];
      **end = id;
      *end = &head_of(table, id)->next;
    }
    *ends[0] = *ends[1] = 0;
  }
  return true;
}

uint32_t mzk_table_insert(mzk_table *table, const mzk_host *host, size_t item_size, uint32_t hash) {
  table->item_size = item_size;
  if (table->count == INT32_MAX ||
      (table->count == table->bucket_count && !double_buckets(table, host)) ||
      !mzk_buffer_grow(host, &table->items, (size_t)table->count + 1, item_size))
    return 0;
  uint32_t id = table->first_free ? table->first_free : ++table->highest;
  table->first_free = table->first_free ? mzk_table_next(table, id) : 0;
  table->count++;
  *link_to(table, hash, 0) = id;
  memset(head_of(table, id), 0, item_size);
  head_of(table, id)->hash = hash;
  return id;
}

void mzk_table_remove(mzk_table *table, uint32_t id) {
  mzk_chained *item = head_of(table, id);
  *link_to(table, item->hash, id) = item->next;
  item->next = table->first_free;
  table->first_free = id;
  table->count--;
}

bool mzk_table_copy(const mzk_table *table, const mzk_host *host, mzk_table *copy) {
  *copy = (mzk_table){0};
  if (table->count == 0)
    return true;
  mzk_table made = *table;
  made.items = made.buckets = (mzk_buffer){0};
  if (!mzk_buffer_fit(host, &made.items, table->highest, table->item_size) ||
      !mzk_buffer_fit(host, &made.buckets, table->bucket_count, sizeof(uint32_t))) {
    mzk_table_release(&made, host);
    return false;
  }
  memcpy(made.items.data, table->items.data, made.items.size);
  memcpy(made.buckets.data, table->buckets.data, made.buckets.size);
  *copy = made;
  return true;
}

void mzk_table_clear(mzk_table *table) {
  if (table->highest > 0)
    memset(table->buckets.data, 0, table->buckets.size);
  table->count = table->highest = table->first_free = 0;
}

void mzk_table_release(mzk_table *table, const mzk_host *host) {
  mzk_buffer_release(host, &table->items);
  mzk_buffer_release(host, &table->buckets);
  *table = (mzk_table){0};
}
