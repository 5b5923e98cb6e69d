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
  for (uint32_t room = 0, corners = 0; room < maze->grid.size; room++) {
    clearance_of(index, room)->corner = mzk_is_corner(maze, room) ? corners++ : MZK_NONE;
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
  mzk_list *exits;
  mzk_room other;
  bool meets_other, has_memory;
} scan;

static bool link_if_corner(scan *s, mzk_room room, uint32_t length) {
  uint32_t corner = clearance_of(s->index, room)->corner;
  if (corner != MZK_NONE)
    s->has_memory &= mzk_list_add(s->host, s->exits, &(mzk_exit){length, corner}, sizeof(mzk_exit));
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

/* Adds an exit to each corner that lies across an empty rectangle from `room`. Sets `meets_other`
 * if `other` lies so too. False if there is no memory. */
static bool list_corners(const mzk_index *index, const mzk_host *host, mzk_room room,
                         mzk_room other, mzk_list *exits, bool *meets_other) {
  const mzk_maze *maze = index->maze;
  scan s = {index, host, exits, other, .has_memory = true};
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

/* It lists the exits in the workspace's queue. */
static bool link_corner(mzk_index *index, mzk_workspace *workspace, mzk_room room) {
  mzk_list exits = {workspace->queue, 0};
  bool has_memory =
      mzk_add_vertex(&index->graph) &&
      list_corners(index, &workspace->host, room, 2 * MZK_MAX_ROOMS, &exits, &(bool){false});
  workspace->queue = exits.items;
  for (size_t i = 0; has_memory && i < exits.count; i++) {
    mzk_exit exit = ((const mzk_exit *)exits.items.data)[i];
    has_memory = mzk_add_arc(&index->graph, exit.node, exit.length, exit.length);
  }
  return has_memory;
}

mzk_status mzk_link_corners(mzk_index *index, mzk_workspace *workspace) {
  enum { MAX_ARCS_PER_ROOM = 4 };
  uint32_t size = index->maze->grid.size;
  if (!mzk_buffer_fit(&index->host, &index->clearances, size, sizeof(mzk_clearance)))
    return MZK_NO_MEMORY;
  if (!fill_clearances(index, &workspace->pacer))
    return MZK_INTERRUPTED;
  for (mzk_room room = 0; room < size; room++) {
    if (clearance_of(index, room)->corner == MZK_NONE)
      continue;
    if (!link_corner(index, workspace, room))
      return MZK_NO_MEMORY;
    if (index->graph.arcs.count / MAX_ARCS_PER_ROOM > size)
      return MZK_TOO_LARGE;
    if (mzk_should_stop(&workspace->pacer, 16))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static bool list_exits(const mzk_index *index, const mzk_host *host, mzk_room room, mzk_room other,
                       mzk_list *exits, bool *meets_other) {
  uint32_t corner = clearance_of(index, room)->corner;
  return corner == MZK_NONE ? list_corners(index, host, room, other, exits, meets_other)
                            : mzk_list_add(host, exits, &(mzk_exit){0, corner}, sizeof(mzk_exit));
}

mzk_status mzk_steps_by_corners(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                mzk_room to, uint32_t *steps) {
  mzk_list exits = {workspace->queue, 0};
  bool meets = false;
  bool has_memory = list_exits(index, &workspace->host, from, to, &exits, &meets);
  size_t middle = exits.count;
  has_memory =
      has_memory && (meets || list_exits(index, &workspace->host, to, from, &exits, &meets));
  workspace->queue = exits.items;
  *steps = mzk_manhattan(&index->maze->grid, from, to);
  if (!has_memory || meets || middle == 0)
    return !has_memory ? MZK_NO_MEMORY : meets ? MZK_OK : MZK_NO_PATH;
  const mzk_exit *items = exits.items.data;
  uint64_t length = MZK_ENDLESS;
  mzk_status status =
      mzk_cross_hierarchy(&index->graph, workspace, (mzk_exits){items, middle},
                          (mzk_exits){items + middle, exits.count - middle}, &length);
  *steps = (uint32_t)length;
  return status;
}
