/* Reading and editing a maze's planes, with the two sides of every wall kept in step. */
#include "edits.h"
#include "floor_bits.h"

static bool is_side(int side) { return side >= 0 && side < MZK_MAX_SIDES; }

mzk_way mzk_maze_way(const mzk_maze *maze, mzk_room room, int side) {
  if (room >= maze->grid.size || !is_side(side))
    return MZK_SEALED;
  if (maze->openings[room] & mzk_side_bit(side))
    return MZK_OPEN;
  return maze->walls[room] & mzk_side_bit(side) ? MZK_WALL : MZK_SEALED;
}

mzk_room mzk_maze_neighbor(const mzk_maze *maze, mzk_room room, int side) {
  if (mzk_maze_way(maze, room, side) != MZK_SEALED)
    return mzk_step(&maze->grid, room, side);
  mzk_room other = mzk_grid_neighbor(&maze->grid, room, side);
  return mzk_maze_has_room(maze, room) && mzk_maze_has_room(maze, other) ? other : MZK_NO_ROOM;
}

bool mzk_maze_is_solid(const mzk_maze *maze, mzk_room room) {
  return room < maze->grid.size && (maze->walls[room] & MZK_SOLID);
}

static void set_from_one_side(mzk_maze *maze, mzk_room room, int side, mzk_room other,
                              mzk_way way) {
  if (maze->tiles && way != MZK_SEALED)
    way = mzk_maze_is_solid(maze, other) ? MZK_WALL : MZK_OPEN;
  unsigned bit = mzk_side_bit(side);
  mzk_before_edit(maze, MZK_EDIT_WALLS, room);
  maze->openings[room] = (uint8_t)((maze->openings[room] & ~bit) | (way == MZK_OPEN ? bit : 0));
  maze->walls[room] = (uint8_t)((maze->walls[room] & ~bit) | (way == MZK_WALL ? bit : 0));
}

static bool can_pass(const mzk_maze *maze, mzk_room room, int side) {
  return mzk_passable(maze, room) & mzk_side_bit(side);
}

/* Adds a wall to the barriers' counts, or with a change of -1 takes it off them. */
static void count_barrier(mzk_maze *maze, mzk_wall out, mzk_wall back, int change) {
  int directions = can_pass(maze, out.room, out.side) + can_pass(maze, back.room, back.side);
  maze->barriers.one_ways += directions == 1 ? (uint32_t)change : 0;
  maze->barriers.seals += directions == 0 ? (uint32_t)change : 0;
}

static mzk_status set_wall(mzk_maze *maze, mzk_wall out, mzk_way way_out, mzk_way way_back) {
  mzk_room other = mzk_maze_neighbor(maze, out.room, out.side);
  if (other == MZK_NO_ROOM || (unsigned)way_out > MZK_SEALED)
    return MZK_BAD_ARGUMENT;
  mzk_wall back = {other, mzk_side_back(&maze->grid, out.room, out.side)};
  count_barrier(maze, out, back, -1);
  set_from_one_side(maze, out.room, out.side, other, way_out);
  set_from_one_side(maze, other, back.side, out.room, way_back);
  count_barrier(maze, out, back, 1);
  maze->ever_sealed |= way_back == MZK_SEALED;
  return MZK_OK;
}

mzk_status mzk_maze_set_way(mzk_maze *maze, mzk_room room, int side, mzk_way way) {
  return set_wall(maze, (mzk_wall){room, side}, way, way);
}

mzk_status mzk_maze_set_one_way(mzk_maze *maze, mzk_room room, int side) {
  return set_wall(maze, (mzk_wall){room, side}, MZK_OPEN, MZK_SEALED);
}

bool mzk_maze_has_one_ways(const mzk_maze *maze) { return maze->barriers.one_ways > 0; }

bool mzk_maze_is_one_way(const mzk_maze *maze, mzk_room room, int side) {
  return mzk_maze_has_one_ways(maze) && mzk_maze_way(maze, room, side) != MZK_SEALED &&
         !can_pass(maze, mzk_step(&maze->grid, room, side), mzk_side_back(&maze->grid, room, side));
}

bool mzk_maze_is_wrong_way(const mzk_maze *maze, mzk_room room, int side) {
  mzk_room other = mzk_maze_has_one_ways(maze) ? mzk_maze_neighbor(maze, room, side) : MZK_NO_ROOM;
  return other != MZK_NO_ROOM &&
         mzk_maze_is_one_way(maze, other, mzk_side_back(&maze->grid, room, side));
}

/* The sides by which a walker with powers can come in. */
static unsigned passable_in(const mzk_maze *maze, mzk_room room) {
  if (!mzk_maze_has_one_ways(maze))
    return mzk_passable(maze, room);
  const mzk_grid *grid = &maze->grid;
  unsigned sides = 0;
  for (int side = 0; side < (grid->square ? 4 : MZK_MAX_SIDES); side++) {
    /* Stepping off the end of a square row lands in a room whose facing side is the border, so the
     * column needs no test. */
    mzk_room other = mzk_step(grid, room, side);
    if (other < grid->size && can_pass(maze, other, mzk_side_back(grid, room, side)))
      sides |= mzk_side_bit(side);
  }
  return sides;
}

unsigned mzk_openings_in(const mzk_maze *maze, mzk_room room) {
  if (!mzk_maze_has_one_ways(maze))
    return maze->openings[room];
  unsigned open = passable_in(maze, room) & ~mzk_walls(maze, room);
  for (unsigned sides = maze->tiles ? open : 0; sides; sides = mzk_other_sides(sides))
    if (!mzk_is_floor(maze, mzk_step(&maze->grid, room, mzk_first_side(sides))))
      open &= ~mzk_side_bit(mzk_first_side(sides));
  return open;
}

mzk_status mzk_maze_set_solid(mzk_maze *maze, mzk_room room, bool solid) {
  if (!maze->tiles || !mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  if (solid == mzk_maze_is_solid(maze, room))
    return MZK_OK;
  mzk_before_edit(maze, MZK_EDIT_WALLS, room);
  maze->walls[room] ^= MZK_SOLID;
  for (unsigned sides = passable_in(maze, room); sides; sides = mzk_other_sides(sides)) {
    int side = mzk_first_side(sides);
    set_from_one_side(maze, mzk_step(&maze->grid, room, side),
                      mzk_side_back(&maze->grid, room, side), room, MZK_OPEN);
  }
  mzk_update_floor_bits(maze, room);
  return MZK_OK;
}
