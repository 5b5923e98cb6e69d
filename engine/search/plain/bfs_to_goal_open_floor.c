/* The search for a path that leans on branch prediction. On open floor nearly every opening is
 * there and the wave moves in straight fronts, so the tests predict well, and testing before
 * queueing beats queueing every room three times. */
#include "bfs_to_goal.h"

bool mzk_bfs_to_goal_open_floor(mzk_goal_search *search, size_t limit) {
  const uint8_t *restrict all_openings = search->maze->openings;
  uint8_t *restrict flags = search->flags;
  uint32_t *restrict queue = search->queue;
  const uint32_t cols = (uint32_t)search->maze->grid.cols;
  const uint32_t offsets[4] = {0U - cols, 1, cols, 0U - 1};
  size_t head = search->head;
  size_t tail = search->tail;
  flags[queue[0] >> MZK_ROOM_SHIFT] |= MZK_SEEN;
  for (; head < tail && head < limit; head++) {
    mzk_room room = queue[head] >> MZK_ROOM_SHIFT;
    if (flags[room] & MZK_GOAL)
      break;
    unsigned openings = all_openings[room];
    for (int side = 0; side < 4; side++) {
      mzk_room next = room + offsets[side];
      if ((openings & mzk_side_bit(side)) && !(flags[next] & MZK_SEEN)) {
        flags[next] |= (uint8_t)(MZK_SEEN | mzk_side_bit(side ^ 2));
        queue[tail++] = next << MZK_ROOM_SHIFT;
      }
    }
  }
  search->head = head;
  search->tail = tail;
  return head < tail && head < limit;
}
