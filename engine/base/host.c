#include "host.h"

#include <stdlib.h>
#include <string.h>

static void *reallocate_with_libc(void *data, void *block, size_t old_size, size_t new_size) {
  (void)data;
  (void)old_size;
  if (new_size > 0)
    return realloc(block, new_size);
  free(block);
  return NULL;
}

static bool never_stop(void *data) {
  (void)data;
  return false;
}

mzk_host mzk_host_complete(const mzk_host *host) {
  mzk_host complete = host ? *host : (mzk_host){0};
  if (!complete.reallocate)
    complete.reallocate = reallocate_with_libc;
  if (!complete.poll)
    complete.poll = never_stop;
  return complete;
}

void *mzk_allocate(const mzk_host *host, size_t size) {
  void *block = host->reallocate(host->data, NULL, 0, size);
  return block ? memset(block, 0, size) : NULL;
}

void mzk_release(const mzk_host *host, void *block, size_t size) {
  if (block)
    host->reallocate(host->data, block, size, 0);
}

bool mzk_buffer_fit(const mzk_host *host, mzk_buffer *buffer, size_t count, size_t item_size) {
  if (count > SIZE_MAX / item_size)
    return false;
  size_t size = count * item_size;
  if (size <= buffer->size)
    return true;
  void *data = host->reallocate(host->data, buffer->data, buffer->size, size);
  if (!data)
    return false;
  *buffer = (mzk_buffer){data, size};
  return true;
}

bool mzk_buffer_fit_filled(const mzk_host *host, mzk_buffer *buffer, size_t count, size_t item_size,
                           int fill) {
  size_t old_size = buffer->size;
  if (!mzk_buffer_fit(host, buffer, count, item_size))
    return false;
  if (buffer->size > old_size)
    memset((char *)buffer->data + old_size, fill, buffer->size - old_size);
  return true;
}

void mzk_buffer_release(const mzk_host *host, mzk_buffer *buffer) {
  mzk_release(host, buffer->data, buffer->size);
  *buffer = (mzk_buffer){0};
}

bool mzk_fill(mzk_pacer *pacer, void *block, int byte, size_t size) {
  enum { CHUNK = 1 << 20, BYTES_PER_ROOM_OF_WORK = 32 };
  for (size_t done = 0; done < size; done += CHUNK) {
    size_t length = size - done < CHUNK ? size - done : CHUNK;
    memset((char *)block + done, byte, length);
    if (mzk_should_stop(pacer, length / BYTES_PER_ROOM_OF_WORK))
      return false;
  }
  return true;
}
