/* A referee's storage: zeroed arrays, interned strings, and the walkers' states. */
#include <string.h>

#include "referee.h"

void *mzk_fit_zeroed(mzk_referee *referee, mzk_buffer *buffer, size_t count, size_t item_size) {
  size_t old_size = buffer->size;
  if (count <= old_size / item_size)
    return buffer->data;
  count += old_size / item_size / 2;
  if (!mzk_check_allocation(referee, mzk_buffer_fit(&referee->host, buffer, count, item_size)))
    return NULL;
  if (mzk_fill(&referee->pacer, (char *)buffer->data + old_size, 0, buffer->size - old_size))
    return buffer->data;
  memset((char *)buffer->data + old_size, 0, buffer->size - old_size); /* it may hold pointers */
  referee->status = MZK_INTERRUPTED;
  return NULL;
}

uint32_t mzk_intern(mzk_referee *referee, mzk_table *pool, const void *bytes, size_t size,
                    uint32_t tag) {
  uint32_t id = mzk_pool_add(pool, &referee->host, sizeof(mzk_pooled), bytes, size, tag);
  return mzk_check_allocation(referee, id) ? id : 0;
}

uint32_t mzk_intern_name(mzk_referee *referee, const char *name) {
  return mzk_intern(referee, &referee->descriptions, name, strlen(name), 0);
}

uint32_t mzk_intern_walker(mzk_referee *referee, const mzk_walker *walker) {
  uint32_t going = walker->going ? mzk_intern_name(referee, walker->going) : 0;
  if (referee->status != MZK_OK)
    return 0;
  return mzk_intern(referee, &referee->states, walker->state, walker->size, going);
}

static mzk_walker walker_of(const mzk_referee *referee, uint32_t state) {
  const mzk_pooled *entry = mzk_pool_entry(&referee->states, state);
  const char *going = entry->tag ? mzk_pool_entry(&referee->descriptions, entry->tag)->bytes : NULL;
  return (mzk_walker){entry->bytes, entry->size, going};
}

bool mzk_load_walker(mzk_referee *referee, uint32_t state, mzk_walker *walker) {
  *walker = walker_of(referee, state);
  if (!mzk_check_allocation(
          referee, mzk_buffer_grow(&referee->host, &referee->scratch, walker->size + 1, 1)))
    return false;
  walker->state = memcpy(referee->scratch.data, walker->state, walker->size);
  return true;
}

mzk_walker mzk_referee_newest(const mzk_referee *referee) {
  uint32_t count = referee->states.count;
  return count ? walker_of(referee, count) : (mzk_walker){0};
}
