/* A breadth-first search with no branch that depends on the maze, as flood.h explains, for rooms
 * whose neighbors lie at different offsets.
 *
 * Until it is reached, a room's distance has its top bit set, and holds the id of its neighborhood
 * as well as its openings. So one word from memory says all about a room, where adjacency arrays
 * take three, one after another. The neighborhoods are few, and stay in cache. */
#include "base/prefetch.h"
#include "bfs.h"
#include "shapes/layout.h"

/* An entry is a room, packed with the side that it is entered by. */
enum { NO_WAY_IN = MZK_SIDE_MASK, ID_SHIFT = MZK_MAX_SIDES, SHAPE_BATCH = 2048 };

#define NOT_YET UINT32_C(0x80000000)
#define MOST_NEIGHBORHOODS (NOT_YET >> ID_SHIFT)

/* A room of a maze seldom has more ways on than this, so the test for that predicts well. */
enum { USUAL_WAYS = 3 };

typedef struct side_list {
  uint8_t sides[MZK_MAX_SIDES + 1], count;
} side_list;

typedef struct shape_search {
  const mzk_neighborhood *neighborhoods;
  const side_list *lists;
  uint32_t *steps;
  uint32_t level;
} shape_search;

static inline uint32_t if_unreached(uint32_t steps) { return 0U - (steps >> 31); }

/* Enters the rooms from `head` to `end`, and queues their neighbors from `end` on. */
static inline uint32_t *expand_any_level(shape_search s, const uint32_t *head, uint32_t *end) {
  uint32_t *tail = end;
  for (; head < end; head++) {
    uint32_t entry = *head;
    uint32_t *own = &s.steps[entry >> MZK_SIDE_BITS];
    uint32_t word = *own & if_unreached(*own) & ~NOT_YET;
    *own = s.level < *own ? s.level : *own;
    const uint32_t *moves = s.neighborhoods[word >> ID_SHIFT].moves;
    const side_list *on = &s.lists[word & MZK_ALL_SIDES & ~(1U << (entry & MZK_SIDE_MASK))];

    /* In every built-in shape the first side leads to another row, which a corridor may turn into.
     */
    ptrdiff_t a_row = (int32_t)moves[0] >> MZK_SIDE_BITS;
    mzk_prefetch_around(own, 2 * a_row * (ptrdiff_t)sizeof *own);

    uint32_t from = entry & ~(uint32_t)MZK_SIDE_MASK;
    size_t count = on->count;
    for (size_t i = 0; i < USUAL_WAYS; i++)
      tail[i] = from + moves[on->sides[i]];
    for (size_t i = USUAL_WAYS; i < count; i++)
      tail[i] = from + moves[on->sides[i]];
    tail += count;
  }
  return tail;
}

/* The most that expanding a level can add to the queue. No room pushes its sides twice. */
static size_t space_for_any_level(const mzk_maze *maze, size_t length) {
  return MZK_MAX_SIDES * (length < maze->grid.size ? length : maze->grid.size) + USUAL_WAYS;
}

/* Moving the queue back after each batch of levels keeps it in cache. */
static mzk_status drain_any_shape(const mzk_maze *maze, mzk_workspace *workspace, shape_search s,
                                  size_t length) {
  while (length > 0) {
    size_t space = length + space_for_any_level(maze, length) + SHAPE_BATCH;
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, space, sizeof(uint32_t)))
      return MZK_NO_MEMORY;
    uint32_t *queue = workspace->queue.data;
    size_t head = 0;
    for (; length > 0 && head + length + space_for_any_level(maze, length) <= space; s.level++) {
      uint32_t *end = queue + head + length;
      head += length;
      length = (size_t)(expand_any_level(s, end - length, end) - end);
    }
    memmove(queue, queue + head, length * sizeof *queue);
    if (mzk_should_stop(&workspace->pacer, head))
      return MZK_INTERRUPTED;
  }
  for (size_t room = 0, size = maze->grid.size; room < size; room++)
    s.steps[room] |= if_unreached(s.steps[room]);
  return MZK_OK;
}

/* A flat grid's neighborhoods must be listed first, which pays only if its rows are long. */
bool mzk_suits_any_shape(const mzk_maze *maze) {
  enum { FEWEST_ROOMS = 1024, SHORTEST_ROW = 16 };
  const mzk_grid *grid = &maze->grid;
  if (grid->layout)
    return grid->layout->neighborhoods.count <= MOST_NEIGHBORHOODS;
  return grid->size >= FEWEST_ROOMS && grid->size / (uint32_t)grid->rows >= SHORTEST_ROW;
}

mzk_status mzk_bfs_any_shape(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                             uint32_t *steps) {
  const mzk_layout *layout = maze->grid.layout;
  mzk_status status = layout ? MZK_OK : mzk_workspace_neighborhoods(workspace, maze, steps);
  if (status != MZK_OK)
    return status;
  const uint32_t *ids = layout ? layout->ids.data : steps;
  const uint8_t *openings = maze->openings;
  for (size_t room = 0, size = maze->grid.size; room < size; room++)
    steps[room] = NOT_YET | (ids[room] - 1) << ID_SHIFT | openings[room];

  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, sources.count, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < sources.count; i++)
    ((uint32_t *)workspace->queue.data)[i] = sources.rooms[i] << MZK_SIDE_BITS | NO_WAY_IN;
  side_list lists[MZK_ALL_SIDES + 1] = {0};
  for (unsigned set = 0; set <= MZK_ALL_SIDES; set++)
    for (unsigned sides = set; sides; sides = mzk_other_sides(sides))
      lists[set].sides[lists[set].count++] = (uint8_t)mzk_first_side(sides);
  const mzk_table *table = layout ? &layout->neighborhoods : &workspace->neighborhoods;
  shape_search s = {table->items.data, lists, steps, 0};
  return drain_any_shape(maze, workspace, s, sources.count);
}
