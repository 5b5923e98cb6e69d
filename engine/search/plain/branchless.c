#include "branchless.h"

#include <string.h>

enum { QUEUE_BATCH = 1024 };

mzk_status mzk_drain_queue(const mzk_maze *maze, mzk_workspace *workspace, size_t length,
                           mzk_expander *expand, const void *context, uint32_t *steps) {
  const size_t sides = maze->grid.square ? 4 : MZK_MAX_SIDES;
  /* Moving the queue back after each batch keeps it in cache. */
  while (length > 0) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue,
                         length + sides * QUEUE_BATCH + MZK_QUEUE_LOOKAHEAD, sizeof(mzk_queued)))
      return MZK_NO_MEMORY;
    mzk_queued *queue = workspace->queue.data;
    size_t space = (workspace->queue.size / sizeof *queue - length - MZK_QUEUE_LOOKAHEAD) / sides;
    size_t done = expand(context, queue, &length,
                         length + QUEUE_BATCH < space ? length + QUEUE_BATCH : space, steps);
    length -= done;
    memmove(queue, queue + done, length * sizeof *queue);
    if (mzk_should_stop(&workspace->pacer, done))
      return MZK_INTERRUPTED;
  }
  for (size_t room = 0, size = maze->grid.size; room < size; room++)
    steps[room] |= mzk_if_unreached(steps[room]);
  return MZK_OK;
}
