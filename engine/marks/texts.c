#include "texts.h"

#include <string.h>

static mzk_text measured(mzk_text text) {
  if (!text.bytes)
    return (mzk_text){"", 0};
  return (mzk_text){text.bytes, text.length ? text.length : strlen(text.bytes)};
}

/* FNV-1a, with the high bits folded into the low ones that pick a bucket. */
static uint32_t hash_of(mzk_text text) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < text.length; i++)
    hash = (hash ^ (unsigned char)text.bytes[i]) * 16777619U;
  return hash ^ hash >> 16;
}

static char *duplicate(const mzk_host *host, const char *bytes, size_t length) {
  char *copy = mzk_allocate(host, length + 1);
  return copy ? memcpy(copy, bytes, length) : NULL;
}

uint32_t mzk_find_text(const mzk_table *texts, mzk_text text) {
  text = measured(text);
  uint32_t id = mzk_table_chain(texts, hash_of(text));
  for (; id; id = mzk_table_next(texts, id)) {
    const mzk_interned *held = mzk_interned_at(texts, id);
    if (held->length == text.length && memcmp(held->bytes, text.bytes, text.length) == 0)
      break;
  }
  return id;
}

static uint32_t add_text(mzk_table *texts, const mzk_host *host, mzk_text text) {
  char *bytes = duplicate(host, text.bytes, text.length);
  uint32_t id = bytes ? mzk_table_insert(texts, host, sizeof(mzk_interned), hash_of(text)) : 0;
  if (!id) {
    mzk_release(host, bytes, text.length + 1);
    return 0;
  }
  mzk_interned_at(texts, id)->bytes = bytes;
  mzk_interned_at(texts, id)->length = text.length;
  return id;
}

uint32_t mzk_hold_text(mzk_table *texts, const mzk_host *host, mzk_text text) {
  uint32_t id = mzk_find_text(texts, text);
  id = id ? id : add_text(texts, host, measured(text));
  if (id)
    mzk_interned_at(texts, id)->uses++;
  return id;
}

void mzk_drop_text(mzk_table *texts, const mzk_host *host, uint32_t id) {
  mzk_interned *held = id ? mzk_interned_at(texts, id) : NULL;
  if (held && --held->uses == 0) {
    mzk_release(host, held->bytes, held->length + 1);
    held->bytes = NULL;
    mzk_table_remove(texts, id);
  }
}

bool mzk_copy_texts(const mzk_table *texts, const mzk_host *host, mzk_table *copy) {
  bool copied = mzk_table_copy(texts, host, copy);
  for (uint32_t id = 1; id <= copy->highest; id++) {
    mzk_interned *held = mzk_interned_at(copy, id);
    if (held->bytes) { /* after a failure the rest become NULL, and so are not freed below */
      held->bytes = copied ? duplicate(host, held->bytes, held->length) : NULL;
      copied = held->bytes != NULL;
    }
  }
  if (!copied)
    mzk_release_texts(copy, host);
  return copied;
}

void mzk_release_texts(mzk_table *texts, const mzk_host *host) {
  for (uint32_t id = 1; id <= texts->highest; id++)
    mzk_release(host, mzk_interned_at(texts, id)->bytes, mzk_interned_at(texts, id)->length + 1);
  mzk_table_release(texts, host);
}

size_t mzk_texts_bytes(const mzk_table *texts) {
  size_t bytes = texts->items.size + texts->buckets.size;
  for (uint32_t id = 1; id <= texts->highest; id++)
    bytes += mzk_interned_at(texts, id)->bytes ? mzk_interned_at(texts, id)->length + 1 : 0;
  return bytes;
}
