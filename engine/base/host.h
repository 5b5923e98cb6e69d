/* Allocation and polling for interruptions, through the caller's mzk_host. */
#ifndef MZK_HOST_H
#define MZK_HOST_H

#include <mazekit/base.h>
#include <string.h>

/* The caller's host with the defaults filled in. */
mzk_host mzk_host_complete(const mzk_host *host);

/* Zeroed memory, or NULL. */
void *mzk_allocate(const mzk_host *host, size_t size);
void mzk_release(const mzk_host *host, void *block, size_t size);

/* A block that only grows. All zeros is an empty one. */
typedef struct mzk_buffer {
  void *data;
  size_t size;
} mzk_buffer;

/* Makes space for `count` items, keeping the contents. Added bytes are undefined. */
bool mzk_buffer_fit(const mzk_host *host, mzk_buffer *buffer, size_t count, size_t item_size);
/* The same, but added bytes are set to `fill`. */
bool mzk_buffer_fit_filled(const mzk_host *host, mzk_buffer *buffer, size_t count, size_t item_size,
                           int fill);
void mzk_buffer_release(const mzk_host *host, mzk_buffer *buffer);

/* For lists: leaves slack, so that appending takes constant time on average. */
static inline bool mzk_buffer_grow(const mzk_host *host, mzk_buffer *buffer, size_t count,
                                   size_t item_size) {
  return count <= buffer->size / item_size ||
         mzk_buffer_fit(host, buffer, count + count / 2 + 16, item_size);
}

/* A growing array. All zeros is an empty one. */
typedef struct mzk_list {
  mzk_buffer items;
  size_t count;
} mzk_list;

/* Appends a copy of the item. False if there is no memory. */
static inline bool mzk_list_add(const mzk_host *host, mzk_list *list, const void *item,
                                size_t item_size) {
  if (!mzk_buffer_grow(host, &list->items, list->count + 1, item_size))
    return false;
  memcpy((char *)list->items.data + list->count++ * item_size, item, item_size);
  return true;
}

/* About a millisecond of work, counted in rooms. */
enum { MZK_POLL_INTERVAL = 1 << 16 };

/* Spaces out the calls to a host's poll. */
typedef struct mzk_pacer {
  const mzk_host *host;
  size_t work;
} mzk_pacer;

/* Counts work done, and polls the host now and then. True if the host asks to stop. */
static inline bool mzk_should_stop(mzk_pacer *pacer, size_t work) {
  pacer->work += work;
  if (pacer->work < MZK_POLL_INTERVAL)
    return false;
  pacer->work = 0;
  return pacer->host->poll(pacer->host->data);
}

/* A memset that polls, since filling gigabytes takes a while. False if interrupted. */
bool mzk_fill(mzk_pacer *pacer, void *block, int byte, size_t size);

#endif
