#include "walk.h"

#include <math.h>

bool mzk_is_valid_travel(const mzk_maze *maze, const mzk_travel *travel) {
  double cost = travel->diagonal_cost;
  bool fits = travel->diagonal ? maze->grid.square && (cost == 0 || (cost >= 1 && cost <= 2))
                               : !travel->cut_corners && cost == 0;
  return fits && mzk_has_rooms(maze, travel->avoid, travel->avoid_count);
}

mzk_walk mzk_walk_of(const mzk_maze *maze, const mzk_travel *travel) {
  mzk_key diagonal = MZK_ROOT_2;
  if (travel->diagonal_cost != 0)
    diagonal = (mzk_key)round(travel->diagonal_cost * (double)(MZK_STRAIGHT >> MZK_COST_SHIFT))
               << MZK_COST_SHIFT;
  return (mzk_walk){.maze = maze,
                    .diagonal = travel->diagonal ? diagonal : 0,
                    .cut_corners = travel->cut_corners};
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
