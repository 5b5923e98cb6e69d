/* The search of bfs_branchless.c, for rooms whose neighbors lie at different offsets.
 *
 * Until it is reached, a room's distance holds the id of its neighborhood as well as its openings.
 * So one word from memory says all about a room, where adjacency arrays take three, one after
 * another. The neighborhoods are few, and stay in cache. */
#include "base/prefetch.h"
#include "bfs.h"
#include "branchless.h"
#include "shapes/layout.h"

/* An entry's low half is its room, packed with the side that it is entered by. */
enum { NO_WAY_IN = MZK_SIDE_MASK, ID_SHIFT = MZK_MAX_SIDES };

#define NOT_YET UINT32_C(0x80000000)
#define MOST_NEIGHBORHOODS (NOT_YET >> ID_SHIFT)

/* A room of a maze seldom has more ways on than this, so the test for that predicts well. */
enum { USUAL_WAYS = 3 };

typedef struct side_list {
  uint8_t sides[MZK_MAX_SIDES + 1], count;
} side_list;

typedef struct shape_pushes {
  const mzk_neighborhood *neighborhoods;
  side_list lists[MZK_ALL_SIDES + 1];
} shape_pushes;

static mzk_room room_of_move(mzk_queued entry) { return (uint32_t)entry >> MZK_SIDE_BITS; }

static inline mzk_queued moved(mzk_queued entry, uint32_t move) {
  return ((entry >> MZK_STEPS_SHIFT) + 1) << MZK_STEPS_SHIFT |
         (((uint32_t)entry & ~(uint32_t)MZK_SIDE_MASK) + move);
}

static size_t expand_by_table(const void *context, mzk_queued *restrict queue, size_t *length,
                              size_t limit, uint32_t *restrict steps) {
  const shape_pushes *restrict table = context;
  size_t head = 0;
  size_t tail = *length;
  for (; head < tail && head < limit; head++) {
    mzk_queued entry = queue[head];
    uint32_t *own = &steps[room_of_move(entry)];
    uint32_t word = *own & mzk_if_unreached(*own) & ~NOT_YET;
    uint32_t distance = (uint32_t)(entry >> MZK_STEPS_SHIFT);
    *own = distance < *own ? distance : *own;
    const uint32_t *moves = table->neighborhoods[word >> ID_SHIFT].moves;
    const side_list *on = &table->lists[word & MZK_ALL_SIDES & ~(1U << (entry & MZK_SIDE_MASK))];

    /* In every built-in shape the first side leads to another row, which a corridor may turn into.
     */
    ptrdiff_t a_row = (int32_t)(moves[0] & ~(uint32_t)MZK_SIDE_MASK) / (1 << MZK_SIDE_BITS);
    mzk_prefetch_around(own, 2 * a_row * (ptrdiff_t)sizeof *own);
    mzk_prefetch_beyond(steps,
                        (ptrdiff_t)(room_of_move(queue[head + MZK_QUEUE_LOOKAHEAD]) * sizeof *own));

    for (size_t i = 0; i < USUAL_WAYS; i++)
      queue[tail + i] = moved(entry, moves[on->sides[i]]);
    for (size_t i = USUAL_WAYS; i < on->count; i++)
      queue[tail + i] = moved(entry, moves[on->sides[i]]);
    tail += on->count;
  }
  *length = tail;
  return head;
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

  if (!mzk_buffer_fit(&workspace->host, &workspace->queue, sources.count, sizeof(mzk_queued)))
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < sources.count; i++)
    ((mzk_queued *)workspace->queue.data)[i] = sources.rooms[i] << MZK_SIDE_BITS | NO_WAY_IN;
  shape_pushes table = {
      .neighborhoods = (layout ? &layout->neighborhoods : &workspace->neighborhoods)->items.data};
  for (unsigned set = 0; set <= MZK_ALL_SIDES; set++)
    for (unsigned sides = set; sides; sides = mzk_other_sides(sides))
      table.lists[set].sides[table.lists[set].count++] = (uint8_t)mzk_first_side(sides);
  return mzk_drain_queue(maze, workspace, sources.count, expand_by_table, &table, steps);
}
