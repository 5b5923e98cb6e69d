/* A breadth-first search with no branch that depends on the maze.
 *
 * In a maze the plain search spends most of its time mispredicting "is there an opening?" and "have
 * I been there?". This one asks neither. A table holds, for each of the 16 sets of openings, what
 * to add to a queue entry to get its neighbors' entries; all four are stored, and the tail moves
 * past the real ones. Until it is reached, a room's distance is a huge number that ends in its
 * openings, so a room that was queued twice expands to nothing the second time.
 *
 * What is left is waiting for memory. A narrow front gives the queue nothing to look ahead to, so
 * the rows that a corridor may turn into are fetched as well. */
#include <string.h>

#include "bfs.h"
#include "prefetch.h"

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
    for (unsigned openings = 0; openings < 16; openings++)
      if (openings & mzk_side_bit(side))
        table->offsets[openings][table->counts[openings]++] = offset;
  }
}

/* All ones if the room has not been reached, or else zero. */
static uint32_t if_unreached(uint32_t steps) { return 0U - (steps >> 31); }

/* Expands up to `limit` entries from the front of the queue, and returns how many it did. */
static size_t expand(const push_table *restrict table, entry *restrict queue, size_t *length,
                     size_t limit, ptrdiff_t cols, uint32_t *restrict steps) {
  size_t head = 0;
  size_t tail = *length;
  for (; head < tail && head < limit; head++) {
    entry e = queue[head];
    uint32_t *own = &steps[room_of(e)];
    mzk_prefetch_around(own, 2 * cols * (ptrdiff_t)sizeof *own);
    /* Past the tail lie stale entries, which do no harm as hints. */
    mzk_prefetch_beyond(steps, (ptrdiff_t)(room_of(queue[head + PREFETCH_AHEAD]) * sizeof *own));

    unsigned open = *own & if_unreached(*own) & (unsigned)e & SIDES;
    uint32_t distance = (uint32_t)(e >> STEPS_SHIFT);
    *own = distance < *own ? distance : *own;
    for (size_t i = 0; i < 4; i++)
      queue[tail + i] = (e & ~(entry)SIDES) + table->offsets[open][i];
    tail += table->counts[open];
  }
  *length = tail;
  return head;
}

static mzk_status drain_queue(const mzk_maze *maze, mzk_workspace *workspace, size_t length,
                              uint32_t *steps) {
  push_table table;
  fill_table(&table, &maze->grid);
  /* Moving the queue back after each batch keeps it in cache. */
  while (length > 0) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue,
                         length + 4 * (size_t)BATCH + PREFETCH_AHEAD, sizeof(entry)))
      return MZK_NO_MEMORY;
    size_t space = (workspace->queue.size / sizeof(entry) - length - PREFETCH_AHEAD) / 4;
    size_t limit = length + BATCH < space ? length + BATCH : space;
    entry *queue = workspace->queue.data;
    size_t done = expand(&table, queue, &length, limit, maze->grid.cols, steps);
    length -= done;
    memmove(queue, queue + done, length * sizeof(entry));
    if (mzk_should_stop(&workspace->pacer, done))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_bfs_branchless(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                              uint32_t *steps) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, sources.count, sizeof(entry)))
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < sources.count; i++)
    ((entry *)workspace->queue.data)[i] = (entry)sources.rooms[i] << ROOM_SHIFT | SIDES;
  const uint8_t *openings = maze->openings;
  const size_t size = maze->grid.size;
  for (size_t room = 0; room < size; room++)
    steps[room] = ~(uint32_t)SIDES | openings[room];
  mzk_status status = drain_queue(maze, workspace, sources.count, steps);
  for (size_t room = 0; room < size; room++)
    steps[room] |= if_unreached(steps[room]);
  return status;
}
