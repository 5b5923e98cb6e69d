#include "label_queue.h"

enum { SHORT_SEARCH = 1 << 16, LABEL_BUCKETS = 1024, BLOCK_LENGTH = 64, FEWEST_TO_SORT = 48 };

/* A bucket is a list of these. They are numbered from 1, and those not in use make a list too. */
typedef struct label_block {
  uint32_t older, count;
  mzk_cost_label labels[BLOCK_LENGTH];
} label_block;

typedef struct mzk_label_ring {
  uint64_t level; /* of the present bucket */
  uint32_t newest[LABEL_BUCKETS];
  uint32_t unused;
  size_t waiting;
  mzk_list blocks;
  mzk_list sorted; /* the present bucket */
  size_t taken;
  mzk_buffer spare;
} label_ring;

static bool label_precedes(const void *first, const void *second) {
  const mzk_cost_label *a = first;
  const mzk_cost_label *b = second;
  return (a->key < b->key) | ((a->key == b->key) & (a->spent < b->spent));
}

static label_block *block_of(const label_ring *ring, uint32_t number) {
  return (label_block *)ring->blocks.items.data + (number - 1);
}

static bool push_on_heap(const mzk_label_queue *queue, mzk_cost_label label) {
  mzk_list *heap = &queue->workspace->heap;
  if (!mzk_buffer_grow(&queue->workspace->host, &heap->items, heap->count + 1, sizeof label))
    return false;
  mzk_sift_up(heap->items.data, heap->count++, &label, sizeof label, label_precedes);
  return true;
}

static bool add_block(const mzk_label_queue *queue, uint32_t *newest) {
  label_ring *ring = queue->ring;
  uint32_t number = ring->unused;
  if (number) {
    ring->unused = block_of(ring, number)->older;
  } else if (ring->blocks.count < UINT32_MAX &&
             mzk_buffer_grow(&queue->workspace->host, &ring->blocks.items, ring->blocks.count + 1,
                             sizeof(label_block))) {
    number = (uint32_t)++ring->blocks.count;
  } else {
    return false;
  }
  block_of(ring, number)->older = *newest;
  block_of(ring, number)->count = 0;
  *newest = number;
  return true;
}

static uint64_t level_on_heap(const mzk_label_queue *queue) {
  const mzk_list *heap = &queue->workspace->heap;
  return heap->count > 0
             ? mzk_whole_steps(((const mzk_cost_label *)heap->items.data)->key, queue->straight)
             : UINT64_MAX;
}

bool mzk_push_label(mzk_label_queue *queue, mzk_key key, uint32_t spent, mzk_room room,
                    const mzk_cost_label *from) {
  const mzk_cost_label label = {key, spent, room, from->waypoint, from->steps + 1};
  label_ring *ring = queue->ring;
  uint64_t level = ring ? mzk_whole_steps(label.key, queue->straight) : 0;
  if (!ring || level == ring->level || level - ring->level >= LABEL_BUCKETS)
    return push_on_heap(queue, label);
  uint32_t *newest = &ring->newest[level % LABEL_BUCKETS];
  if ((!*newest || block_of(ring, *newest)->count == BLOCK_LENGTH) && !add_block(queue, newest))
    return false;
  label_block *block = block_of(ring, *newest);
  block->labels[block->count++] = label;
  ring->waiting++;
  return true;
}

/* Moves the present bucket's labels to `sorted`, unless they are beaten. */
static bool empty_bucket(const mzk_label_queue *queue) {
  label_ring *ring = queue->ring;
  uint32_t *newest = &ring->newest[ring->level % LABEL_BUCKETS];
  size_t kept = 0;
  while (*newest) {
    if (!mzk_buffer_grow(&queue->workspace->host, &ring->sorted.items, kept + BLOCK_LENGTH,
                         sizeof(mzk_cost_label)))
      return false;
    mzk_cost_label *sorted = ring->sorted.items.data;
    uint32_t number = *newest;
    label_block *block = block_of(ring, number);
    for (size_t i = 0, count = block->count; i < count; i++) {
      sorted[kept] = block->labels[i];
      kept += block->labels[i].spent < queue->least_spent[block->labels[i].room];
    }
    ring->waiting -= block->count;
    *newest = block->older;
    block->older = ring->unused;
    block->count = 0;
    ring->unused = number;
  }
  ring->sorted.count = kept;
  ring->taken = 0;
  return true;
}

static uint64_t order_in_bucket(const mzk_cost_label *label, mzk_key first_key) {
  return (label->key - first_key) >> MZK_COST_SHIFT << 32 | label->spent;
}

/* It skips the digits that all share, so whole costs and few powers take one pass. */
static bool sort_bucket(const mzk_label_queue *queue) {
  label_ring *ring = queue->ring;
  const size_t count = ring->sorted.count;
  if (!mzk_buffer_grow(&queue->workspace->host, &ring->spare, count, sizeof(mzk_cost_label)))
    return false;
  const mzk_key first_key = ring->level * queue->straight;
  const mzk_cost_label *labels = ring->sorted.items.data;
  uint64_t differing = 0;
  for (size_t i = 1; i < count; i++)
    differing |= order_in_bucket(labels + i, first_key) ^ order_in_bucket(labels, first_key);
  for (int shift = 0; shift < 64; shift += 8) {
    if ((differing >> shift & 255) == 0)
      continue;
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
      starts[(order_in_bucket(labels + i, first_key) >> shift & 255) + 1]++;
    for (size_t digit = 1; digit < 256; digit++)
      starts[digit] += starts[digit - 1];
    mzk_buffer into = ring->spare;
    for (size_t i = 0; i < count; i++)
      ((mzk_cost_label *)
           into.data)[starts[order_in_bucket(labels + i, first_key) >> shift & 255]++] = labels[i];
    ring->spare = ring->sorted.items;
    ring->sorted.items = into;
    labels = into.data;
  }
  return true;
}

/* Moves on to the next level that has a label, in a bucket or in the heap. */
static bool turn_ring(const mzk_label_queue *queue) {
  label_ring *ring = queue->ring;
  const uint64_t last = level_on_heap(queue);
  if (ring->waiting == 0)
    ring->level = last;
  while (ring->level < last && !ring->newest[ring->level % LABEL_BUCKETS])
    ring->level++;
  if (!empty_bucket(queue))
    return false;
  if (ring->sorted.count >= FEWEST_TO_SORT)
    return sort_bucket(queue);
  bool has_memory = true;
  while (has_memory && ring->taken < ring->sorted.count)
    has_memory =
        push_on_heap(queue, ((const mzk_cost_label *)ring->sorted.items.data)[ring->taken++]);
  return has_memory;
}

/* Sees to it that the next label is first in the heap or in `sorted`. */
static bool bring_on_next(mzk_label_queue *queue) {
  if (!queue->ring) {
    queue->ring = mzk_allocate(&queue->workspace->host, sizeof *queue->ring);
    if (!queue->ring)
      return false;
    queue->ring->level = level_on_heap(queue);
  }
  label_ring *ring = queue->ring;
  while (ring->taken == ring->sorted.count && level_on_heap(queue) > ring->level &&
         ring->waiting + queue->workspace->heap.count > 0)
    if (!turn_ring(queue))
      return false;
  return true;
}

bool mzk_pop_label(mzk_label_queue *queue, mzk_cost_label *label) {
  enum { AHEAD = 4 };
  mzk_list *heap = &queue->workspace->heap;
  queue->is_out_of_memory =
      (queue->ring || ++queue->popped > SHORT_SEARCH) && !bring_on_next(queue);
  if (queue->is_out_of_memory)
    return false;
  label_ring *ring = queue->ring;
  if (ring && ring->taken < ring->sorted.count) {
    const mzk_cost_label *next = (const mzk_cost_label *)ring->sorted.items.data + ring->taken;
    queue->soon = next[ring->taken + AHEAD < ring->sorted.count ? AHEAD : 0].room;
    if (heap->count == 0 || !label_precedes(heap->items.data, next)) {
      *label = *next;
      ring->taken++;
      return true;
    }
  }
  if (heap->count == 0)
    return false;
  *label = *(const mzk_cost_label *)heap->items.data;
  mzk_sift_down(heap->items.data, --heap->count, sizeof *label, label_precedes);
  return true;
}

static void renumber_labels(mzk_cost_label *labels, size_t first, size_t end,
                            const uint32_t *numbers) {
  for (size_t i = first; i < end; i++)
    labels[i].waypoint = numbers[labels[i].waypoint];
}

void mzk_renumber_waypoints(const mzk_label_queue *queue, const uint32_t *numbers) {
  const label_ring *ring = queue->ring;
  renumber_labels(queue->workspace->heap.items.data, 0, queue->workspace->heap.count, numbers);
  if (!ring)
    return;
  renumber_labels(ring->sorted.items.data, ring->taken, ring->sorted.count, numbers);
  for (uint32_t number = 1; number <= ring->blocks.count; number++)
    renumber_labels(block_of(ring, number)->labels, 0, block_of(ring, number)->count, numbers);
}

void mzk_clear_labels(mzk_label_queue *queue) {
  const mzk_host *host = &queue->workspace->host;
  queue->workspace->heap.count = 0;
  if (!queue->ring)
    return;
  mzk_buffer_release(host, &queue->ring->blocks.items);
  mzk_buffer_release(host, &queue->ring->sorted.items);
  mzk_buffer_release(host, &queue->ring->spare);
  mzk_release(host, queue->ring, sizeof *queue->ring);
  queue->ring = NULL;
}
