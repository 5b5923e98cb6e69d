#include "adjacency.h"

#include <string.h>

/* The search copies this many neighbors from every list, however short the list is. */
enum { COPY_WIDTH = 8 };

mzk_status mzk_list_adjacency(const mzk_maze *maze, mzk_workspace *workspace, mzk_reached part,
                              const uint32_t *nodes, mzk_adjacency *lists) {
  uint64_t length = COPY_WIDTH + 1;
  for (uint32_t node = 0; node < part.count; node++)
    length += (uint64_t)mzk_side_count(maze->openings[part.rooms[node]]);
  size_t count = (size_t)part.count + 1;
  uint64_t total = 5 * (uint64_t)count + 2 * length;
  if (total != (size_t)total ||
      !mzk_buffer_fit(&workspace->host, &workspace->lists, (size_t)total, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  uint32_t *first = workspace->lists.data;
  *lists = (mzk_adjacency){.count = part.count,
                           .first = first,
                           .steps = first + count,
                           .order = first + 2 * count,
                           .spare = first + 3 * count,
                           .neighbors = first + 5 * count,
                           .queue = first + 5 * count + length};
  first[0] = 0;
  for (uint32_t node = 0, end = 0; node < part.count; first[++node] = end) {
    mzk_room room = part.rooms[node];
    for (unsigned openings = maze->openings[room]; openings; openings = mzk_other_sides(openings))
      lists->neighbors[end++] = nodes[mzk_step(&maze->grid, room, mzk_first_side(openings))];
    if (mzk_should_stop(&workspace->pacer, 4))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

bool mzk_bfs_by_lists(const mzk_adjacency *shared, mzk_pacer *pacer, uint32_t from) {
  const mzk_adjacency lists = *shared; /* a local copy can stay in registers */
  if (!mzk_fill(pacer, lists.steps, 0xFF, lists.count * sizeof from))
    return false;
  lists.queue[0] = from;
  for (uint32_t head = 0, tail = 1, level = 0, reached = 0; head < tail; level++) {
    if (mzk_should_stop(pacer, tail - head))
      return false;
    for (uint32_t end = tail; head < end; head++) {
      uint32_t node = lists.queue[head];
      uint32_t known = lists.steps[node];
      uint32_t is_new = known == MZK_UNREACHED;
      lists.steps[node] = level < known ? level : known;
      lists.order[reached] = node;
      reached += is_new;
      memcpy(lists.queue + tail, lists.neighbors + lists.first[node], COPY_WIDTH * sizeof node);
      tail += (lists.first[node + 1] - lists.first[node]) & (0U - is_new);
    }
  }
  return true;
}
