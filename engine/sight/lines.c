/* Sight along the line between two centers, for every shape. */
#include "sight.h"

#include <math.h>
#include <stdlib.h>

mzk_room mzk_look_across(const mzk_maze *maze, mzk_room room, int side) {
  if (side < 0 || (maze->grid.layout && mzk_grid_passage(&maze->grid, room, side) != MZK_BESIDE))
    return MZK_NO_ROOM;
  if (maze->tiles)
    return mzk_maze_neighbor(maze, room, side);
  bool open = (maze->openings[room] | mzk_openings_in(maze, room)) & mzk_side_bit(side);
  return open ? mzk_step(&maze->grid, room, side) : MZK_NO_ROOM;
}

static bool lets_sight_through(const mzk_maze *maze, mzk_room room) {
  return room != MZK_NO_ROOM && mzk_is_floor(maze, room);
}

typedef struct line_trail {
  mzk_room *rooms; /* NULL if they are only counted */
  size_t count, capacity;
} line_trail;

static void add_to_trail(line_trail *trail, mzk_room room) {
  if (trail->rooms && trail->count < trail->capacity)
    trail->rooms[trail->count] = room;
  trail->count += trail->count < trail->capacity;
}

/* Steps along the line in whole numbers. `lead` is positive when the line next enters a new column,
 * and negative when it enters a new row. `nudge` is 1 or -1, and settles exact corners. */
static bool is_clear_among_squares(const mzk_maze *maze, mzk_room from, mzk_room to, int nudge,
                                   line_trail *trail) {
  mzk_position start = mzk_grid_position(&maze->grid, from);
  mzk_position end = mzk_grid_position(&maze->grid, to);
  int64_t down = abs(end.row - start.row);
  int64_t across = abs(end.col - start.col);
  int vertical = end.row > start.row ? MZK_SOUTH : MZK_NORTH;
  int horizontal = end.col > start.col ? MZK_EAST : MZK_WEST;
  int64_t lead = 2 * (across - down) + nudge;
  for (mzk_room room = from;; lead += lead > 0 ? -4 * down : 4 * across) {
    room = mzk_look_across(maze, room, lead > 0 ? horizontal : vertical);
    add_to_trail(trail, room);
    if (room == to || !lets_sight_through(maze, room))
      return room == to;
  }
}

/* A frame in which the line is the x axis. */
typedef struct sight_line {
  mzk_point origin, direction;
  double shift;
} sight_line;

static mzk_point seen_along(const sight_line *l, mzk_point point) {
  double right = point.x - l->origin.x;
  double down = point.y - l->origin.y;
  return (mzk_point){right * l->direction.x + down * l->direction.y,
                     down * l->direction.x - right * l->direction.y - l->shift};
}

/* Where the x axis leaves a room by an arc, which is less than half a circle; else infinity. */
static double exit_by_arc(mzk_point from, mzk_point to, double radius) {
  mzk_point chord = {to.x - from.x, to.y - from.y};
  double rise = sqrt(radius * radius / (chord.x * chord.x + chord.y * chord.y) - 0.25);
  rise = radius > 0 ? rise : -rise;
  mzk_point center = {(from.x + to.x) / 2 - rise * chord.y, (from.y + to.y) / 2 + rise * chord.x};
  if (fabs(center.y) >= fabs(radius))
    return INFINITY;
  double x = center.x + copysign(sqrt(radius * radius - center.y * center.y), radius);
  /* If the ends lie on opposite sides of the axis, the arc crosses it once. Deciding by the ends
   * keeps this consistent with the neighboring edges. */
  if ((from.y < 0) != (to.y < 0))
    return from.y < 0 ? x : INFINITY;
  bool is_on_arc = (chord.x * -from.y - chord.y * (x - from.x)) * radius < 0;
  return is_on_arc ? x : INFINITY;
}

static double exit_by_edge(const sight_line *l, mzk_edge edge) {
  mzk_point from = seen_along(l, edge.from);
  mzk_point to = seen_along(l, edge.to);
  if (edge.radius != 0)
    return exit_by_arc(from, to, edge.radius);
  return from.y < 0 && to.y >= 0 ? from.x + (to.x - from.x) * from.y / (from.y - to.y) : INFINITY;
}

/* The side by which the line next leaves a room, or -1. It moves `along` up to there. */
static int next_exit(const mzk_grid *grid, const sight_line *l, mzk_room room, double *along) {
  int nearest = -1;
  double least = INFINITY;
  for (mzk_outline outline = {0}; mzk_grid_next_edge(grid, room, &outline);) {
    double x = exit_by_edge(l, outline.edge);
    if (x > *along && x < least) {
      least = x;
      nearest = outline.side;
    }
  }
  *along = least;
  return nearest;
}

static bool is_clear_on_page(const mzk_maze *maze, mzk_room from, mzk_room to, int nudge,
                             line_trail *trail) {
  mzk_point start = mzk_grid_center(&maze->grid, from);
  mzk_point end = mzk_grid_center(&maze->grid, to);
  double length = hypot(end.x - start.x, end.y - start.y);
  sight_line l = {
      start, {(end.x - start.x) / length, (end.y - start.y) / length}, nudge * MZK_LINE_SHIFT};
  double along = 0;
  for (mzk_room room = from;;) {
    int side = next_exit(&maze->grid, &l, room, &along);
    if (along > length)
      return room == to;
    room = mzk_look_across(maze, room, side);
    add_to_trail(trail, room);
    if (room != to && room != from && !lets_sight_through(maze, room))
      return false;
  }
}

size_t mzk_line_of_centers(const mzk_maze *maze, mzk_room from, mzk_room to, mzk_room *rooms) {
  /* Always from the same end, so that rounding cannot favor one. */
  mzk_room first = from < to ? from : to;
  mzk_room last = from < to ? to : from;
  for (int nudge = 1; nudge >= -1; nudge -= 2) {
    line_trail trail = {rooms, 0, mzk_longest_line(&maze->grid)};
    add_to_trail(&trail, first);
    if ((mzk_has_squares(&maze->grid) ? is_clear_among_squares
                                      : is_clear_on_page)(maze, first, last, nudge, &trail)) {
      mzk_reverse_rooms(rooms, first == from ? 0 : trail.count);
      return trail.count;
    }
  }
  return 0;
}

bool mzk_line_is_clear(const mzk_maze *maze, mzk_room from, mzk_room to) {
  return from == to || mzk_line_of_centers(maze, from, to, NULL) > 0;
}
