#include "walk.h"

#include <math.h>

#include "shapes/layout.h"

bool mzk_is_valid_travel(const mzk_maze *maze, const mzk_travel *travel) {
  double cost = travel->diagonal_cost;
  bool fits = travel->diagonal
                  ? mzk_has_squares(&maze->grid) && (cost == 0 || (cost >= 1 && cost <= 2))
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

mzk_room mzk_corner_neighbor(const mzk_grid *grid, mzk_room room, int corner) {
  mzk_floor_place place = mzk_place_on_floor(grid, room);
  int32_t cols = place.grid->cols;
  int32_t row = place.at.row + (corner == 1 || corner == 2 ? 1 : -1);
  int32_t col = place.at.col + (corner < 2 ? 1 : -1);
  row = mzk_grid_wrap(grid) & MZK_WRAP_VERTICAL ? (row + grid->rows) % grid->rows : row;
  col = mzk_grid_wrap(grid) & MZK_WRAP_HORIZONTAL ? (col + cols) % cols : col;
  return col >= 0 && col < cols ? mzk_grid_room(grid, row, place.floor * cols + col) : MZK_NO_ROOM;
}

/* The open sides that lead to the square beside, and not along a link or a tunnel. */
static unsigned compass_sides_out(const mzk_walk *walk, mzk_room room) {
  unsigned sides = sides_out(walk, room);
  for (int side = 0; side < 4; side++)
    if (mzk_grid_passage(&walk->maze->grid, room, side) > MZK_WRAPPED)
      sides &= ~mzk_side_bit(side);
  return sides;
}

/* Two rooms have one way between them at most, so a link takes the place of a diagonal. */
static unsigned diagonals_in_layout(const mzk_walk *walk, mzk_room room) {
  const mzk_grid *grid = &walk->maze->grid;
  unsigned sides = compass_sides_out(walk, room);
  unsigned beyond[4];
  for (int side = 0; side < 4; side++)
    beyond[side] = sides >> side & 1 ? compass_sides_out(walk, mzk_step(grid, room, side)) : 0;
  unsigned diagonals = mzk_diagonals(beyond, walk->cut_corners) << MZK_PAST_LINKS;
  for (unsigned ways = grid->layout->link_count > 0 ? diagonals : 0; ways;
       ways = mzk_other_sides(ways))
    if (mzk_grid_side_toward(grid, room, mzk_move_to(grid, room, mzk_first_side(ways))) >= 0)
      diagonals &= ~mzk_side_bit(mzk_first_side(ways));
  return diagonals;
}

unsigned mzk_ways_out(const mzk_walk *walk, mzk_room room) {
  unsigned sides = sides_out(walk, room);
  if (!walk->diagonal)
    return sides;
  if (!walk->maze->grid.square)
    return sides | diagonals_in_layout(walk, room);
  unsigned beyond[4];
  for (int side = 0; side < 4; side++)
    beyond[side] = sides >> side & 1 ? sides_out(walk, mzk_step(&walk->maze->grid, room, side)) : 0;
  return sides | mzk_diagonals(beyond, walk->cut_corners);
}

const char *mzk_diagonal_name(int corner) {
  static const char *const NAMES[] = {"northeast", "southeast", "southwest", "northwest"};
  return corner >= 0 && corner < 4 ? NAMES[corner] : NULL;
}

mzk_status mzk_diagonal_steps(const mzk_maze *maze, mzk_room room, bool cut_corners,
                              mzk_room steps[4]) {
  if (!mzk_has_squares(&maze->grid) || !mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  mzk_walk walk = mzk_walk_of(maze, &(mzk_travel){.diagonal = true, .cut_corners = cut_corners});
  unsigned diagonals = mzk_ways_out(&walk, room) >> mzk_first_diagonal(&maze->grid);
  for (int corner = 0; corner < 4; corner++)
    steps[corner] =
        diagonals >> corner & 1 ? mzk_corner_neighbor(&maze->grid, room, corner) : MZK_NO_ROOM;
  return MZK_OK;
}
