/* A subgoal graph, after Uras, Koenig and Hernandez, for steps in four directions.
 *
 * On open floor, east then north is as short as north then east. So a shortest path can be split
 * into legs that each cross an empty rectangle. The legs meet at corners: rooms with two openings
 * at a right angle, and an obstacle between them. Two corners get an arc if such a rectangle lies
 * between them. */
#include "index.h"
#include "search/costs/walk.h"

bool mzk_is_corner(const mzk_maze *maze, mzk_room room) {
  if (!mzk_is_floor(maze, room))
    return false;
  unsigned ways = mzk_ways_out(&(mzk_walk){.maze = maze, .diagonal = MZK_ROOT_2}, room);
  unsigned sides = ways & 15;
  unsigned right_angles = sides & (sides >> 1 | sides << 3);
  return right_angles != ways >> MZK_NORTHEAST;
}

static mzk_clearance *clearance_of(const mzk_index *index, mzk_room room) {
  return (mzk_clearance *)index->clearances.data + room;
}

static uint32_t clearance_toward(const mzk_index *index, mzk_room room, int side) {
  const mzk_maze *maze = index->maze;
  if (!(maze->openings[room] & mzk_side_bit(side)))
    return 0;
  const mzk_clearance *next = clearance_of(index, mzk_step(&maze->grid, room, side));
  return 1 + (next->corner != MZK_NONE ? 0 : side == MZK_NORTH ? next->north : next->south);
}

static bool fill_clearances(mzk_index *index, mzk_pacer *pacer) {
  const mzk_maze *maze = index->maze;
  for (mzk_room room = 0; room < maze->grid.size; room++) {
    clearance_of(index, room)->corner =
        mzk_is_corner(maze, room) ? index->corner_count++ : MZK_NONE;
    clearance_of(index, room)->north = clearance_toward(index, room, MZK_NORTH);
    if (mzk_should_stop(pacer, 2))
      return false;
  }
  for (mzk_room room = maze->grid.size; room-- > 0;) {
    clearance_of(index, room)->south = clearance_toward(index, room, MZK_SOUTH);
    if (mzk_should_stop(pacer, 1))
      return false;
  }
  return true;
}

typedef struct scan {
  const mzk_index *index;
  const mzk_host *host;
  mzk_list *arcs;
  mzk_room other;
  bool meets_other, has_memory;
} scan;

static bool link_if_corner(scan *s, mzk_room room, uint32_t length) {
  uint32_t corner = clearance_of(s->index, room)->corner;
  if (corner != MZK_NONE)
    s->has_memory &= mzk_add_arc(s->host, s->arcs, (mzk_arc){corner, length});
  return corner != MZK_NONE;
}

/* Looks up or down a column, no farther than `reach`. Returns the reach left for the next. */
static uint32_t scan_column(scan *s, mzk_room room, int side, uint32_t across, uint32_t reach) {
  const mzk_grid *grid = &s->index->maze->grid;
  const mzk_clearance *clearance = clearance_of(s->index, room);
  uint32_t run = side == MZK_NORTH ? clearance->north : clearance->south;
  uint32_t apart = side == MZK_NORTH ? room - s->other : s->other - room;
  uint32_t cols = (uint32_t)grid->cols;
  s->meets_other |= apart <= (run < reach ? run : reach) * cols && apart % cols == 0;
  if (run > reach || run == 0)
    return run < reach ? run : reach;
  return run - link_if_corner(s, room + run * grid->square_offsets[side], across + run);
}

bool mzk_list_corners(const mzk_index *index, const mzk_host *host, mzk_room room, mzk_room other,
                      mzk_list *arcs, bool *meets_other) {
  const mzk_maze *maze = index->maze;
  scan s = {index, host, arcs, other, .has_memory = true};
  uint32_t first_north = scan_column(&s, room, MZK_NORTH, 0, MZK_MAX_ROOMS);
  uint32_t first_south = scan_column(&s, room, MZK_SOUTH, 0, MZK_MAX_ROOMS);
  for (int side = MZK_EAST; side <= MZK_WEST; side += 2) {
    uint32_t north = first_north;
    uint32_t south = first_south;
    mzk_room at = room;
    for (uint32_t across = 1; maze->openings[at] & mzk_side_bit(side) && !s.meets_other; across++) {
      at = mzk_step(&maze->grid, at, side);
      if (link_if_corner(&s, at, across))
        break;
      north = scan_column(&s, at, MZK_NORTH, across, north);
      south = scan_column(&s, at, MZK_SOUTH, across, south);
    }
  }
  *meets_other = s.meets_other;
  return s.has_memory;
}

mzk_status mzk_link_corners(mzk_index *index, mzk_workspace *workspace, mzk_list *arcs) {
  enum { MAX_ARCS_PER_ROOM = 4 };
  const mzk_host *host = &index->host;
  uint32_t size = index->maze->grid.size;
  if (!mzk_buffer_fit(host, &index->clearances, size, sizeof(mzk_clearance)))
    return MZK_NO_MEMORY;
  if (!fill_clearances(index, &workspace->pacer))
    return MZK_INTERRUPTED;
  if (!mzk_buffer_fit(host, &index->corners, index->corner_count, sizeof(mzk_corner)))
    return MZK_NO_MEMORY;
  mzk_corner *corner = index->corners.data;
  for (mzk_room room = 0; room < size; room++) {
    uint32_t first = (uint32_t)arcs->count;
    if (clearance_of(index, room)->corner == MZK_NONE)
      continue;
    if (!mzk_list_corners(index, host, room, 2 * MZK_MAX_ROOMS, arcs, &(bool){false}))
      return MZK_NO_MEMORY;
    *corner++ = (mzk_corner){.arcs = {first, (uint32_t)arcs->count - first}};
    if (arcs->count / MAX_ARCS_PER_ROOM > size)
      return MZK_TOO_LARGE;
    if (mzk_should_stop(&workspace->pacer, 16))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}
