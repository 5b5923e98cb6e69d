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
#include "base/prefetch.h"
#include "bfs.h"
#include "branchless.h"

/* Steps in the high half; then the room; then, in the low four bits, every side but the way in. */
enum { ALL_FOUR = 15, ROOM_SHIFT = 4 };

typedef struct square_pushes {
  mzk_queued offsets[16][4];
  uint8_t counts[16];
  ptrdiff_t cols;
} square_pushes;

static mzk_room room_of_entry(mzk_queued e) { return (uint32_t)e >> ROOM_SHIFT; }

static void fill_square_pushes(square_pushes *table, const mzk_grid *grid) {
  *table = (square_pushes){.cols = grid->cols};
  for (int side = 3; side >= 0; side--) {
    mzk_queued move = (mzk_queued)(int64_t)(int32_t)grid->square_offsets[side] << ROOM_SHIFT;
    mzk_queued offset =
        ((mzk_queued)1 << MZK_STEPS_SHIFT) + move + (ALL_FOUR ^ mzk_side_bit(side ^ 2));
    for (unsigned openings = 0; openings < 16; openings++)
      if (openings & mzk_side_bit(side))
        table->offsets[openings][table->counts[openings]++] = offset;
  }
}

static size_t expand_squares(const void *context, mzk_queued *restrict queue, size_t *length,
                             size_t limit, uint32_t *restrict steps) {
  const square_pushes *restrict table = context;
  const ptrdiff_t cols = table->cols;
  size_t head = 0;
  size_t tail = *length;
  for (; head < tail && head < limit; head++) {
    mzk_queued e = queue[head];
    uint32_t *own = &steps[room_of_entry(e)];
    mzk_prefetch_around(own, 2 * cols * (ptrdiff_t)sizeof *own);
    /* Past the tail lie stale entries, which do no harm as hints. */
    mzk_prefetch_beyond(
        steps, (ptrdiff_t)(room_of_entry(queue[head + MZK_QUEUE_LOOKAHEAD]) * sizeof *own));

    unsigned open = *own & mzk_if_unreached(*own) & (unsigned)e & ALL_FOUR;
    uint32_t distance = (uint32_t)(e >> MZK_STEPS_SHIFT);
    *own = distance < *own ? distance : *own;
    for (size_t i = 0; i < 4; i++)
      queue[tail + i] = (e & ~(mzk_queued)ALL_FOUR) + table->offsets[open][i];
    tail += table->counts[open];
  }
  *length = tail;
  return head;
}

mzk_status mzk_bfs_branchless(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                              uint32_t *steps) {
  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, sources.count, sizeof(mzk_queued)))
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < sources.count; i++)
    ((mzk_queued *)workspace->queue.data)[i] =
        (mzk_queued)sources.rooms[i] << ROOM_SHIFT | ALL_FOUR;
  const uint8_t *openings = maze->openings;
  const size_t size = maze->grid.size;
  for (size_t room = 0; room < size; room++)
    steps[room] = ~(uint32_t)ALL_FOUR | openings[room];
  square_pushes table;
  fill_square_pushes(&table, &maze->grid);
  return mzk_drain_queue(maze, workspace, sources.count, expand_squares, &table, steps);
}
