/* The search for a path with no branch that depends on the maze, as flood.h explains.
 * An entry's low bits are the side that its room is entered by. It serves every grid of squares,
 * since the rooms at links, wraps and tunnels are few. */
#include "base/inline.h"
#include "base/prefetch.h"
#include "bfs_to_goal.h"
#include "shapes/layout.h"

enum { SIDE_FLAGS = 15, BY_LINK = 12 };

typedef struct goal_pushes {
  _Alignas(16) uint32_t offsets[16][4];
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

/* Whether each of a neighborhood's first four sides leads where it would on a flat grid, or with
 * `may_lack`, nowhere. */
static bool has_flat_moves(const mzk_grid *grid, uint32_t id, bool may_lack) {
  const mzk_neighborhood *around = mzk_table_item(&grid->layout->neighborhoods, id);
  for (int side = 0; side < 4; side++)
    if (around->moves[side] !=
            mzk_move_between(0, (mzk_wall){grid->square_offsets[side], side ^ 2}) &&
        (!may_lack || around->moves[side] != 0))
      return false;
  return may_lack || (around->moves[4] | around->moves[5]) == 0;
}

/* The id of the neighborhood that most rooms have, or 0 if links alone make rooms unusual. The ones
 * that the shape gives come first in the table. */
static uint32_t usual_neighborhood(const mzk_grid *grid, bool needs_id) {
  enum { MOST_TRIED = 64 };
  const uint32_t count = grid->layout->neighborhoods.count;
  uint32_t id = 1;
  while (id <= count && id <= MOST_TRIED && has_flat_moves(grid, id, true))
    id++;
  if (id > count && !needs_id)
    return 0;
  for (id = 1; id <= count && id <= MOST_TRIED && !has_flat_moves(grid, id, false);)
    id++;
  return id <= count && id <= MOST_TRIED ? id : UINT32_MAX;
}

/* Enters a room at an edge, a link or a tunnel, and returns the new tail. A link's side does not
 * fit in an entry, so there it is shifted down by four bits and marked BY_LINK. */
static size_t enter_unusual_room(const mzk_goal_search *search, uint32_t entry, size_t tail) {
  mzk_room room = entry >> MZK_ROOM_SHIFT;
  if (search->flags[room] & MZK_SEEN)
    return tail;
  unsigned way_in = (entry & BY_LINK) == BY_LINK ? (entry & 3) << 4 : entry & SIDE_FLAGS;
  search->flags[room] |= (uint8_t)(MZK_SEEN | way_in);
  const mzk_neighborhood *around = mzk_neighborhood_of(search->maze->grid.layout, room);
  for (unsigned sides = search->maze->openings[room] & ~way_in; sides;
       sides = mzk_other_sides(sides)) {
    unsigned back = mzk_side_bit(mzk_back_in(around, mzk_first_side(sides)));
    search->queue[tail++] = mzk_neighbor_in(around, room, mzk_first_side(sides)) << MZK_ROOM_SHIFT |
                            (back > SIDE_FLAGS ? BY_LINK | back >> 4 : back);
  }
  return tail;
}

/* If `usual` is 0, a room is unusual only if it has a link open. */
static MZK_SPECIALIZED bool expand_toward_goal(mzk_goal_search *search, size_t limit, bool is_flat,
                                               const uint32_t *ids, uint32_t usual) {
  goal_pushes table;
  fill_goal_pushes(&table, &search->maze->grid);
  const uint8_t *openings = search->maze->openings;
  uint8_t *flags = search->flags;
  uint32_t *queue = search->queue;
  const ptrdiff_t two_rows = 2 * (ptrdiff_t)search->maze->grid.cols;
  const unsigned stops = MZK_GOAL | search->other_stops;
  size_t head = search->head;
  size_t tail = search->tail;
  unsigned flag = 0;
  for (; head < tail && head < limit; head++) {
    uint32_t entry = queue[head];
    mzk_room room = entry >> MZK_ROOM_SHIFT;
    mzk_prefetch_around(&openings[room], two_rows);
    mzk_prefetch_around(&flags[room], two_rows);
    flag = flags[room];
    if (!is_flat && (usual ? ids[room] != usual : openings[room] > SIDE_FLAGS)) {
      tail = enter_unusual_room(search, entry, tail);
      if (flag & stops)
        break;
    } else {
      unsigned if_new = flag & MZK_SEEN ? 0 : SIDE_FLAGS;
      flags[room] = (uint8_t)(flag | MZK_SEEN | (entry & if_new));
      if (flag & stops)
        break;
      unsigned open = openings[room] & ~entry & if_new;
      mzk_store_sums(queue + tail, entry & ~(uint32_t)SIDE_FLAGS, table.offsets[open]);
      tail += table.counts[open];
    }
  }
  search->head = head;
  search->tail = tail;
  search->met = flag;
  return head < tail && head < limit;
}

bool mzk_bfs_to_goal_branchless(mzk_goal_search *search, size_t limit) {
  const mzk_grid *grid = &search->maze->grid;
  if (grid->square)
    return expand_toward_goal(search, limit, true, NULL, 0);
  /* A link out of a solid source is not open from its other end. */
  bool is_solid = !mzk_is_floor(search->maze, *search->queue >> MZK_ROOM_SHIFT);
  uint32_t usual = usual_neighborhood(grid, is_solid);
  return usual ? expand_toward_goal(search, limit, false, grid->layout->ids.data, usual)
               : expand_toward_goal(search, limit, false, NULL, 0);
}
