/* A breadth-first search with no branch that depends on the maze.
 *
 * In a maze the plain search spends most of its time mispredicting "is there a door?" and "have I
 * been there?". This one asks neither. A table holds, for each of the 16 sets of doors, what to add
 * to a queue entry to get its neighbors' entries; all four are stored, and the tail moves past the
 * real ones. Expanding a room zeroes its doors in a scratch copy, so a room that was queued twice
 * expands to nothing the second time. */
#include <string.h>

#include "flood.h"

/* Steps in the high half; then the room; then, in the low four bits, every side but the way in. */
typedef uint64_t entry;
enum { SIDES = 15, ROOM_SHIFT = 4, STEPS_SHIFT = 32 };

enum { BATCH = 1024, PREFETCH_AHEAD = 12 };

typedef struct push_table {
  entry offsets[16][4];
  uint8_t counts[16];
} push_table;

static mzk_room room_of(entry e) { return (uint32_t)e >> ROOM_SHIFT; }

static void fill_table(push_table *table, const mzk_grid *grid) {
  memset(table, 0, sizeof *table);
  for (int side = 3; side >= 0; side--) {
    entry move = (entry)(int64_t)(int32_t)grid->square_offsets[side] << ROOM_SHIFT;
    entry offset = ((entry)1 << STEPS_SHIFT) + move + (SIDES ^ mzk_side_bit(side ^ 2));
    for (unsigned doors = 0; doors < 16; doors++)
      if (doors & mzk_side_bit(side))
        table->offsets[doors][table->counts[doors]++] = offset;
  }
}

/* Expands up to `limit` entries from the front of the queue, and returns how many it did. */
static size_t expand(const push_table *restrict table, entry *restrict queue, size_t *length,
                     size_t limit, uint8_t *restrict doors, uint32_t *restrict steps) {
  size_t head = 0;
  size_t tail = *length;
  for (; head < tail && head < limit; head++) {
    mzk_room soon = room_of(queue[head + PREFETCH_AHEAD < tail ? head + PREFETCH_AHEAD : head]);
    MZK_PREFETCH(&doors[soon]);
    MZK_PREFETCH(&steps[soon]);

    entry e = queue[head];
    mzk_room room = room_of(e);
    unsigned open = doors[room] & (unsigned)e;
    doors[room] = 0;
    uint32_t distance = (uint32_t)(e >> STEPS_SHIFT);
    steps[room] = distance < steps[room] ? distance : steps[room];
    for (size_t i = 0; i < 4; i++)
      queue[tail + i] = (e & ~(entry)SIDES) + table->offsets[open][i];
    tail += table->counts[open];
  }
  *length = tail;
  return head;
}

mzk_status mzk_flood_corridors(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                               uint32_t *steps) {
  const mzk_host *host = &workspace->host;
  if (!mzk_buffer_fit(host, &workspace->scratch, maze->grid.size, 1) ||
      !mzk_buffer_fit(host, &workspace->queue, sources.count, sizeof(entry)))
    return MZK_NO_MEMORY;
  uint8_t *doors = memcpy(workspace->scratch.data, maze->doors, maze->grid.size);
  push_table table;
  fill_table(&table, &maze->grid);

  for (size_t i = 0; i < sources.count; i++)
    ((entry *)workspace->queue.data)[i] = (entry)sources.rooms[i] << ROOM_SHIFT | SIDES;
  /* Moving the queue back after each batch keeps it in cache. */
  for (size_t length = sources.count; length > 0;) {
    if (!mzk_buffer_grow(host, &workspace->queue, length + 4 * (size_t)BATCH, sizeof(entry)))
      return MZK_NO_MEMORY;
    size_t space = (workspace->queue.size / sizeof(entry) - length) / 4;
    size_t limit = length + BATCH < space ? length + BATCH : space;
    entry *queue = workspace->queue.data;
    size_t done = expand(&table, queue, &length, limit, doors, steps);
    length -= done;
    memmove(queue, queue + done, length * sizeof(entry));
    if (mzk_should_stop(&workspace->pacer, done))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}
