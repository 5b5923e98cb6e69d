#include "walk.h"

#include <math.h>

bool mzk_is_valid_travel(const mzk_maze *maze, const mzk_travel *travel) {
  double cost = travel->diagonal_cost;
  bool fits = travel->diagonal ? maze->grid.square && (cost == 0 || (cost >= 1 && cost <= 2))
                               : !travel->cut_corners && cost == 0;
  return fits && mzk_has_rooms(maze, travel->avoid, travel->avoid_count);
}

/* The denominator of the fraction nearest to a number, up to a limit: by its continued fraction. */
static uint64_t denominator_of(double number, uint64_t most) {
  uint64_t before = 0;
  uint64_t denominator = 1;
  double rest = number - floor(number);
  while (rest * (double)most > 1) {
    double term = floor(1 / rest);
    uint64_t next = (uint64_t)term * denominator + before;
    if (next > most)
      break;
    before = denominator;
    denominator = next;
    rest = 1 / rest - term;
  }
  return denominator;
}

mzk_walk mzk_walk_of(const mzk_maze *maze, const mzk_travel *travel) {
  mzk_walk walk = {.maze = maze,
                   .straight = MZK_STRAIGHT,
                   .diagonal = travel->diagonal ? MZK_ROOT_2 : 0,
                   .cut_corners = travel->cut_corners};
  if (travel->diagonal_cost != 0) {
    uint64_t units = MZK_STRAIGHT >> MZK_COST_SHIFT;
    units -= units % denominator_of(travel->diagonal_cost, units);
    walk.straight = units << MZK_COST_SHIFT;
    walk.diagonal = (mzk_key)round(travel->diagonal_cost * (double)units) << MZK_COST_SHIFT;
  }
  return walk;
}

static unsigned sides_out(const mzk_walk *walk, mzk_room room) {
  return walk->backward ? mzk_openings_in(walk->maze, room) : walk->maze->openings[room];
}

unsigned mzk_ways_out(const mzk_walk *walk, mzk_room room) {
  unsigned sides = sides_out(walk, room);
  if (!walk->diagonal)
    return sides;
  unsigned beyond[4];
  for (int side = 0; side < 4; side++)
    beyond[side] = sides >> side & 1 ? sides_out(walk, mzk_step(&walk->maze->grid, room, side)) : 0;
  return sides | mzk_diagonals(beyond, walk->cut_corners);
}
