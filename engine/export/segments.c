/* Merges walls into longer runs. Rooms are read row by row, so runs grow down, to the right and
 * clockwise, and a run that does not grow in the next row is finished. */
#include <mazekit/segments.h>

#include "joints.h"
#include "maze/maze.h"

struct mzk_segments {
  mzk_host host;
  mzk_list runs;
};

typedef struct merger {
  const mzk_maze *maze;
  mzk_segments *made;
  mzk_table ends[2]; /* of the runs that grew in this row, and in the last */
  mzk_buffer gaps;   /* a set of sides for each room, or empty */
} merger;

/* Whether this room adds the wall, so that each is added once. In a tile maze that is the floor
 * tile beside it. If the two rooms do not touch on the page, both add it. */
static bool owns_wall(const mzk_maze *maze, mzk_room room, int side, mzk_room other) {
  bool lies_apart = mzk_grid_passage(&maze->grid, room, side) != MZK_BESIDE;
  return mzk_maze_is_solid(maze, other) || /* MZK_NO_ROOM is the largest */
         ((other > room || lies_apart) && !mzk_maze_is_wrong_way(maze, room, side));
}

/* Points an edge the way that runs grow. In a polar maze, straight walls grow outward. */
static mzk_edge oriented(const mzk_grid *grid, mzk_edge edge) {
  mzk_point along = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
  bool backward = along.y < -MZK_TOUCH_DISTANCE || (along.y < MZK_TOUCH_DISTANCE && along.x < 0);
  if (edge.radius != 0)
    backward = edge.radius < 0;
  else if (grid->cols == 0)
    backward = along.x * (edge.from.x - grid->rows) + along.y * (edge.from.y - grid->rows) < 0;
  return backward ? mzk_reversed(edge) : edge;
}

static bool continues(const mzk_segment *run, const mzk_segment *next) {
  if (run->sealed != next->sealed)
    return false;
  if (run->edge.radius == 0 || next->edge.radius == 0)
    return mzk_continues_straight(run->edge, next->edge);
  mzk_point chord = {next->edge.to.x - run->edge.from.x, next->edge.to.y - run->edge.from.y};
  double quarter = 2 * run->edge.radius * run->edge.radius;
  return mzk_points_touch(run->edge.to, next->edge.from) &&
         chord.x * chord.x + chord.y * chord.y <= quarter + MZK_TOUCH_DISTANCE;
}

/* The index of the run that a wall continues, or the number of runs if there is none. */
static size_t run_for(const merger *m, const mzk_segment *wall) {
  const mzk_segment *runs = m->made->runs.items.data;
  uint32_t hash = mzk_hash_of_point(wall->edge.from);
  for (const mzk_table *ends = m->ends; ends < m->ends + 2; ends++) {
    for (uint32_t id = mzk_table_chain(ends, hash); id; id = mzk_table_next(ends, id)) {
      const mzk_joint *end = mzk_table_item(ends, id);
      if (end->chained.hash == hash && continues(runs + end->line, wall))
        return end->line;
    }
  }
  return m->made->runs.count;
}

static bool add_wall(merger *m, mzk_segment wall) {
  mzk_segments *made = m->made;
  size_t place = run_for(m, &wall);
  if (place == made->runs.count && !mzk_list_add(&made->host, &made->runs, &wall, sizeof wall))
    return false;
  ((mzk_segment *)made->runs.items.data)[place].edge.to = wall.edge.to;
  return mzk_add_joint(m->ends, &made->host, mzk_hash_of_point(wall.edge.to), (uint32_t)place);
}

static bool add_walls_of(merger *m, mzk_room room) {
  const mzk_maze *maze = m->maze;
  unsigned absent = maze->openings[room] | (m->gaps.data ? ((uint8_t *)m->gaps.data)[room] : 0U);
  for (mzk_outline at = {0}; mzk_grid_next_edge(&maze->grid, room, &at);) {
    if (at.side >= 0 && absent & mzk_side_bit(at.side))
      continue;
    mzk_room other = mzk_maze_neighbor(maze, room, at.side);
    bool sealed = other != MZK_NO_ROOM && mzk_maze_way(maze, room, at.side) == MZK_SEALED &&
                  !mzk_maze_is_wrong_way(maze, room, at.side);
    if (owns_wall(maze, room, at.side, other) &&
        !add_wall(m, (mzk_segment){oriented(&maze->grid, at.edge), sealed}))
      return false;
  }
  return true;
}

static mzk_status merge(merger *m) {
  const mzk_grid *grid = &m->maze->grid;
  mzk_pacer pacer = {.host = &m->made->host};
  mzk_room room = 0;
  for (int32_t row = 0; row < grid->rows; row++) {
    mzk_table older = m->ends[1];
    m->ends[1] = m->ends[0];
    m->ends[0] = older;
    mzk_table_clear(m->ends);
    for (mzk_room end = room + (mzk_room)mzk_grid_row_length(grid, row); room < end; room++) {
      if (mzk_is_floor(m->maze, room) && !add_walls_of(m, room))
        return MZK_NO_MEMORY;
      if (mzk_should_stop(&pacer, 16))
        return MZK_INTERRUPTED;
    }
  }
  return MZK_OK;
}

static mzk_status note_gaps(merger *m, const mzk_wall *gaps, size_t count) {
  if (!mzk_buffer_fit_filled(&m->made->host, &m->gaps, count ? m->maze->grid.size : 0, 1, 0))
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < count; i++) {
    if (!mzk_grid_side_name(&m->maze->grid, gaps[i].room, gaps[i].side))
      return MZK_BAD_ARGUMENT;
    ((uint8_t *)m->gaps.data)[gaps[i].room] |= (uint8_t)mzk_side_bit(gaps[i].side);
  }
  return MZK_OK;
}

mzk_status mzk_find_segments(const mzk_maze *maze, const mzk_wall *gaps, size_t gap_count,
                             mzk_segments **segments) {
  *segments = NULL;
  merger m = {.maze = maze, .made = mzk_allocate(&maze->host, sizeof *m.made)};
  if (!m.made)
    return MZK_NO_MEMORY;
  m.made->host = maze->host;
  mzk_status status = note_gaps(&m, gaps, gap_count);
  status = status == MZK_OK ? merge(&m) : status;
  mzk_buffer_release(&maze->host, &m.gaps);
  mzk_table_release(&m.ends[0], &maze->host);
  mzk_table_release(&m.ends[1], &maze->host);
  if (status == MZK_OK)
    *segments = m.made;
  else
    mzk_segments_free(m.made);
  return status;
}

const mzk_segment *mzk_segments_list(const mzk_segments *segments, size_t *count) {
  *count = segments->runs.count;
  return segments->runs.items.data;
}

void mzk_segments_free(mzk_segments *segments) {
  if (!segments)
    return;
  mzk_host host = segments->host;
  mzk_buffer_release(&host, &segments->runs.items);
  mzk_release(&host, segments, sizeof *segments);
}
