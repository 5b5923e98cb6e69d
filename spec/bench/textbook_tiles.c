/* Dijkstra's search and A* as a careful programmer writes them. A tile that improves is pushed
 * again, and its older entry skipped. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "baselines.h"

#define ROOT_2 1.41421356237309505

#define DEFINE_HEAP(entry, push, pop, precedes)                                                    \
  static inline void push(entry heap[], size_t *size, entry added) {                               \
    size_t at = (*size)++;                                                                         \
    for (; at > 0 && precedes(added, heap[(at - 1) / 2]); at = (at - 1) / 2)                       \
      heap[at] = heap[(at - 1) / 2];                                                               \
    heap[at] = added;                                                                              \
  }                                                                                                \
  static inline entry pop(entry heap[], size_t *size) {                                            \
    entry least = heap[0];                                                                         \
    entry last = heap[--*size];                                                                    \
    size_t at = 0;                                                                                 \
    for (size_t child = 1; child < *size; at = child, child = 2 * at + 1) {                        \
      if (child + 1 < *size && precedes(heap[child + 1], heap[child]))                             \
        child++;                                                                                   \
      if (!precedes(heap[child], last))                                                            \
        break;                                                                                     \
      heap[at] = heap[child];                                                                      \
    }                                                                                              \
    heap[at] = last;                                                                               \
    return least;                                                                                  \
  }

typedef struct whole_entry {
  uint32_t key;
  int32_t tile;
} whole_entry;

typedef struct real_entry {
  double key;
  int32_t tile;
} real_entry;

#define HAS_LOWER_KEY(a, b) ((a).key < (b).key)
DEFINE_HEAP(whole_entry, push_whole, pop_whole, HAS_LOWER_KEY)
DEFINE_HEAP(real_entry, push_real, pop_real, HAS_LOWER_KEY)

static size_t size_of(const plain_tiles *tiles) {
  return (size_t)tiles->rows * (size_t)tiles->cols;
}

/* The stamps serve as its distances. */
static void search_four_ways(plain_tiles *tiles, int32_t from) {
  const uint8_t *restrict costs = tiles->costs;
  uint32_t *restrict distances = memset(tiles->stamps, 0xFF, size_of(tiles) * sizeof *distances);
  const int32_t offsets[4] = {-tiles->cols, 1, tiles->cols, -1};
  whole_entry *heap = tiles->heap;
  size_t size = 0;
  push_whole(heap, &size, (whole_entry){distances[from] = 0, from});
  while (size > 0) {
    whole_entry at = pop_whole(heap, &size);
    for (int way = 0; way < 4 && at.key == distances[at.tile]; way++) {
      int32_t next = at.tile + offsets[way];
      if (costs[next] && at.key + costs[next] < distances[next])
        push_whole(heap, &size, (whole_entry){distances[next] = at.key + costs[next], next});
    }
  }
}

static inline double estimate(int32_t cols, int32_t from, int32_t to) {
  int32_t down = abs(from / cols - to / cols);
  int32_t across = abs(from % cols - to % cols);
  return down + across - (2 - ROOT_2) * (down < across ? down : across);
}

/* The tile that a straight way or a diagonal leads to, or 0 if that is shut. */
static inline int32_t tile_beyond(const plain_tiles *tiles, int32_t tile, int way) {
  const uint8_t *costs = tiles->costs;
  const int32_t offsets[5] = {-tiles->cols, 1, tiles->cols, -1, -tiles->cols};
  int32_t one = tile + offsets[way % 4];
  int32_t other = tile + offsets[way % 4 + 1];
  if (way < 4)
    return costs[one] ? one : 0;
  return costs[one] && costs[other] && costs[one + other - tile] ? one + other - tile : 0;
}

static void search_eight_ways(const plain_tiles *shared, int32_t from) {
  const plain_tiles tiles = *shared;
  double *restrict distances = tiles.distances;
  real_entry *heap = tiles.heap;
  size_t size = 0;
  for (size_t tile = 0; tile < size_of(&tiles); tile++)
    distances[tile] = INFINITY;
  push_real(heap, &size, (real_entry){distances[from] = 0, from});
  while (size > 0) {
    real_entry at = pop_real(heap, &size);
    if (at.key > distances[at.tile])
      continue;
    for (int way = 0; way < 8; way++) {
      int32_t next = tile_beyond(&tiles, at.tile, way);
      double distance = at.key + tiles.costs[next] * (way < 4 ? 1 : ROOT_2);
      if (next && distance < distances[next])
        push_real(heap, &size, (real_entry){distances[next] = distance, next});
    }
  }
}

void textbook_dijkstra(plain_tiles *tiles, int32_t from, bool diagonal) {
  if (diagonal)
    search_eight_ways(tiles, from);
  else
    search_four_ways(tiles, from);
}

double textbook_distance(const plain_tiles *tiles, int32_t tile, bool diagonal) {
  if (diagonal)
    return isinf(tiles->distances[tile]) ? -1 : tiles->distances[tile];
  return tiles->stamps[tile] == UINT32_MAX ? -1 : (double)tiles->stamps[tile];
}

/* Only distances under the present stamps count, so that a short search stays short. */
double textbook_astar(plain_tiles *shared, int32_t from, int32_t to) {
  const uint32_t open = shared->stamp += 2;
  const plain_tiles tiles = *shared;
  double *restrict distances = tiles.distances;
  uint32_t *restrict stamps = tiles.stamps;
  real_entry *heap = tiles.heap;
  size_t size = 0;
  stamps[from] = open;
  push_real(heap, &size, (real_entry){distances[from] = 0, from});
  while (size > 0) {
    int32_t tile = pop_real(heap, &size).tile;
    if (tile == to)
      return distances[to];
    if (stamps[tile] != open)
      continue;
    stamps[tile] = open + 1;
    for (int way = 0; way < 8; way++) {
      int32_t next = tile_beyond(&tiles, tile, way);
      double distance = distances[tile] + (way < 4 ? 1 : ROOT_2);
      if (next && (stamps[next] < open || (stamps[next] == open && distance < distances[next]))) {
        distances[next] = distance;
        stamps[next] = open;
        push_real(heap, &size, (real_entry){distance + estimate(tiles.cols, next, to), next});
      }
    }
  }
  return -1;
}
