/* The search for a path that leans on branch prediction, as flood_halls.c explains. */
#include "scout.h"

bool mzk_scout_halls(mzk_scout *scout, size_t limit) {
  const uint8_t *restrict all_openings = scout->maze->openings;
  uint8_t *restrict marks = scout->marks;
  uint32_t *restrict queue = scout->queue;
  const uint32_t cols = (uint32_t)scout->maze->grid.cols;
  const uint32_t offsets[4] = {0U - cols, 1, cols, 0U - 1};
  size_t head = scout->head;
  size_t tail = scout->tail;
  marks[queue[0] >> MZK_ROOM_SHIFT] |= MZK_SEEN;
  for (; head < tail && head < limit; head++) {
    mzk_room room = queue[head] >> MZK_ROOM_SHIFT;
    if (marks[room] & MZK_GOAL)
      break;
    unsigned openings = all_openings[room];
    for (int side = 0; side < 4; side++) {
      mzk_room next = room + offsets[side];
      if ((openings & mzk_side_bit(side)) && !(marks[next] & MZK_SEEN)) {
        marks[next] |= (uint8_t)(MZK_SEEN | mzk_side_bit(side ^ 2));
        queue[tail++] = next << MZK_ROOM_SHIFT;
      }
    }
  }
  scout->head = head;
  scout->tail = tail;
  return head < tail && head < limit;
}
