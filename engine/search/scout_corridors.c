/* The search for a path with no branch that depends on the maze, as flood_corridors.c explains.
 * An entry's low bits are the side that its room is entered by. With no distance to carry, a room's
 * four neighbors fit one vector. */
#include "prefetch.h"
#include "scout.h"

enum { SIDES = 15 };

typedef struct push_table {
  uint32_t offsets[16][4];
  uint8_t counts[16];
} push_table;

static void fill_table(push_table *table, const mzk_grid *grid) {
  *table = (push_table){0};
  for (int side = 0; side < 4; side++) {
    uint32_t offset = (grid->square_offsets[side] << MZK_ROOM_SHIFT) + mzk_side_bit(side ^ 2);
    for (unsigned openings = 0; openings < 16; openings++)
      if (openings & mzk_side_bit(side))
        table->offsets[openings][table->counts[openings]++] = offset;
  }
}

bool mzk_scout_corridors(mzk_scout *scout, size_t limit) {
  push_table table;
  fill_table(&table, &scout->maze->grid);
  const uint8_t *restrict openings = scout->maze->openings;
  uint8_t *restrict marks = scout->marks;
  uint32_t *restrict queue = scout->queue;
  const ptrdiff_t two_rows = 2 * (ptrdiff_t)scout->maze->grid.cols;
  size_t head = scout->head;
  size_t tail = scout->tail;
  for (; head < tail && head < limit; head++) {
    uint32_t entry = queue[head];
    mzk_room room = entry >> MZK_ROOM_SHIFT;
    mzk_prefetch_around(&openings[room], two_rows);
    mzk_prefetch_around(&marks[room], two_rows);
    unsigned mark = marks[room];
    unsigned if_new = mark & MZK_SEEN ? 0 : SIDES;
    marks[room] = (uint8_t)(mark | MZK_SEEN | (entry & if_new));
    if (mark & MZK_GOAL)
      break;
    unsigned open = openings[room] & ~entry & if_new;
    for (size_t i = 0; i < 4; i++)
      queue[tail + i] = (entry & ~(uint32_t)SIDES) + table.offsets[open][i];
    tail += table.counts[open];
  }
  scout->head = head;
  scout->tail = tail;
  return head < tail && head < limit;
}
