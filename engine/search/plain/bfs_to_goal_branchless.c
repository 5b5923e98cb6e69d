/* The search for a path with no branch that depends on the maze, as bfs_branchless.c explains.
 * An entry's low bits are the side that its room is entered by. With no distance to carry, a room's
 * four neighbors fit one vector. */
#include "base/prefetch.h"
#include "bfs_to_goal.h"

enum { SIDE_FLAGS = 15 };

typedef struct goal_pushes {
  uint32_t offsets[16][4];
  uint8_t counts[16];
} goal_pushes;

static void fill_goal_pushes(goal_pushes *table, const mzk_grid *grid) {
  *table = (goal_pushes){0};
  for (int side = 0; side < 4; side++) {
    uint32_t offset = (grid->square_offsets[side] << MZK_ROOM_SHIFT) + mzk_side_bit(side ^ 2);
    for (unsigned openings = 0; openings < 16; openings++)
      if (openings & mzk_side_bit(side))
        table->offsets[openings][table->counts[openings]++] = offset;
  }
}

bool mzk_bfs_to_goal_branchless(mzk_goal_search *search, size_t limit) {
  goal_pushes table;
  fill_goal_pushes(&table, &search->maze->grid);
  const uint8_t *restrict openings = search->maze->openings;
  uint8_t *restrict flags = search->flags;
  uint32_t *restrict queue = search->queue;
  const ptrdiff_t two_rows = 2 * (ptrdiff_t)search->maze->grid.cols;
  size_t head = search->head;
  size_t tail = search->tail;
  for (; head < tail && head < limit; head++) {
    uint32_t entry = queue[head];
    mzk_room room = entry >> MZK_ROOM_SHIFT;
    mzk_prefetch_around(&openings[room], two_rows);
    mzk_prefetch_around(&flags[room], two_rows);
    unsigned flag = flags[room];
    unsigned if_new = flag & MZK_SEEN ? 0 : SIDE_FLAGS;
    flags[room] = (uint8_t)(flag | MZK_SEEN | (entry & if_new));
    if (flag & MZK_GOAL)
      break;
    unsigned open = openings[room] & ~entry & if_new;
    for (size_t i = 0; i < 4; i++)
      queue[tail + i] = (entry & ~(uint32_t)SIDE_FLAGS) + table.offsets[open][i];
    tail += table.counts[open];
  }
  search->head = head;
  search->tail = tail;
  return head < tail && head < limit;
}
