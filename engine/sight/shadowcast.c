/* Symmetric shadowcasting. Each quarter of the view is swept outward a line of tiles at a time, by
 * beams that lie between two slopes. A solid tile, taken as the diamond between the middles of its
 * sides, narrows a beam or splits it. Slopes are fractions, so nothing depends on rounding. */
#include "shadowcast.h"

#include <math.h>
#include <stdlib.h>

typedef struct slope {
  int64_t across, out; /* `out` is positive */
} slope;

typedef struct beam {
  int64_t depth;
  slope low, high;
} beam;

typedef struct quarter {
  const mzk_maze *maze;
  mzk_workspace *workspace; /* its queue is a stack of beams */
  mzk_window window;
  mzk_position origin, outward, sideways;
  int64_t depth, first, last; /* how far it goes out, and to either side */
  int64_t radius_squared;
  size_t waiting;
} quarter;

static quarter quarter_of(const mzk_maze *maze, mzk_room from, int side) {
  static const mzk_position OUTWARD[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
  const mzk_grid *grid = &maze->grid;
  mzk_position at = mzk_grid_position(grid, from);
  const int32_t to_border[4] = {at.row, grid->cols - 1 - at.col, grid->rows - 1 - at.row, at.col};
  return (quarter){.maze = maze,
                   .origin = at,
                   .outward = OUTWARD[side],
                   .sideways = OUTWARD[(side + 1) % 4],
                   .depth = to_border[side],
                   .first = -to_border[(side + 3) % 4],
                   .last = to_border[(side + 1) % 4],
                   .radius_squared = INT64_MAX};
}

static int64_t divide_down(int64_t number, int64_t by) { return number / by - (number % by < 0); }

/* The slope to the edge of a tile on its lower side. */
static slope edge_of(int64_t depth, int64_t place) { return (slope){2 * place - 1, 2 * depth}; }

static bool push(quarter *q, beam next) {
  mzk_workspace *workspace = q->workspace;
  if (next.depth > q->depth)
    return true;
  if (!mzk_buffer_grow(&workspace->host, &workspace->queue, q->waiting + 1, sizeof next))
    return false;
  ((beam *)workspace->queue.data)[q->waiting++] = next;
  return true;
}

/* Shows what a beam meets in its line, and stacks the parts of it that go on. Returns the tiles
 * looked at, or -1 if there is no memory. */
static int64_t sweep(quarter *shared, beam b) {
  const quarter q = *shared; /* a copy, which no store to the window can change */
  const uint8_t *walls = q.maze->walls;
  const int64_t cols = q.maze->grid.cols;
  /* A tile that the beam only touches is left out. */
  int64_t first = divide_down(2 * b.depth * b.low.across + b.low.out, 2 * b.low.out);
  int64_t last = -divide_down(b.high.out - 2 * b.depth * b.high.across, 2 * b.high.out);
  first = first < q.first ? q.first : first;
  last = last > q.last ? q.last : last;
  bool lit = false;
  for (int64_t place = first; place <= last; place++) {
    mzk_position at = {(int32_t)(q.origin.row + b.depth * q.outward.row + place * q.sideways.row),
                       (int32_t)(q.origin.col + b.depth * q.outward.col + place * q.sideways.col)};
    unsigned kind = walls[at.row * cols + at.col] & (MZK_SOLID | MZK_CUT);
    if (kind && lit && !push(shared, (beam){b.depth + 1, b.low, edge_of(b.depth, place)}))
      return -1;
    if (!kind && !lit && place > first)
      b.low = edge_of(b.depth, place);
    lit = !kind;
    bool shows = kind ? kind == MZK_SOLID
                      : place * b.low.out >= b.depth * b.low.across &&
                            place * b.high.out <= b.depth * b.high.across;
    uint8_t *seen = mzk_window_at(&q.window, at);
    if (shows && seen && b.depth * b.depth + place * place <= q.radius_squared)
      *seen = 1;
  }
  if (lit && !push(shared, (beam){b.depth + 1, b.low, b.high}))
    return -1;
  return last < first ? 0 : last - first + 1;
}

static mzk_status cast(quarter *q, slope low, slope high) {
  if (!push(q, (beam){1, low, high}))
    return MZK_NO_MEMORY;
  while (q->waiting > 0) {
    int64_t tiles = sweep(q, ((const beam *)q->workspace->queue.data)[--q->waiting]);
    if (tiles < 0)
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&q->workspace->pacer, (size_t)tiles + 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_cast_all_round(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              double radius, const mzk_window *window) {
  mzk_status status = MZK_OK;
  for (int side = 0; side < 4 && status == MZK_OK; side++) {
    quarter q = quarter_of(maze, from, side);
    q.workspace = workspace;
    q.window = *window;
    q.depth = radius < (double)q.depth ? (int64_t)radius : q.depth;
    q.radius_squared = (int64_t)floor(radius * radius);
    status = cast(&q, (slope){-1, 1}, (slope){1, 1});
  }
  return status;
}

/* One beam, a little wider than the tile. A tile on a diagonal lies in two quarters. */
mzk_status mzk_cast_toward(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                           mzk_room to, bool *seen) {
  mzk_position target = mzk_grid_position(&maze->grid, to);
  uint8_t shown = 0;
  mzk_status status = MZK_OK;
  for (int side = 0; side < 4 && status == MZK_OK; side++) {
    quarter q = quarter_of(maze, from, side);
    mzk_position offset = {target.row - q.origin.row, target.col - q.origin.col};
    int32_t place = offset.row * q.sideways.row + offset.col * q.sideways.col;
    q.depth = offset.row * q.outward.row + offset.col * q.outward.col;
    q.workspace = workspace;
    q.window = (mzk_window){target.row, target.col, 1, 1, &shown};
    if (q.depth >= abs(place))
      status = cast(&q, place - 1 > -q.depth ? edge_of(q.depth, place - 1) : (slope){-1, 1},
                    place + 1 < q.depth ? edge_of(q.depth, place + 2) : (slope){1, 1});
  }
  *seen = shown;
  return status;
}
