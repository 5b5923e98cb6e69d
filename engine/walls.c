/* Reading and editing a maze's planes, with the two sides of every wall kept in step. */
#include "maze.h"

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
  mzk_before_edit(maze, room);
  maze->openings[room] = (uint8_t)((maze->openings[room] & ~bit) | (way == MZK_OPEN ? bit : 0));
  maze->walls[room] = (uint8_t)((maze->walls[room] & ~bit) | (way == MZK_WALL ? bit : 0));
}

mzk_status mzk_maze_set_way(mzk_maze *maze, mzk_room room, int side, mzk_way way) {
  mzk_room other = mzk_maze_neighbor(maze, room, side);
  if (other == MZK_NO_ROOM || (unsigned)way > MZK_SEALED)
    return MZK_BAD_ARGUMENT;
  set_from_one_side(maze, room, side, other, way);
  set_from_one_side(maze, other, mzk_side_back(&maze->grid, room, side), room, way);
  maze->ever_sealed |= way == MZK_SEALED;
  return MZK_OK;
}

static void set_passable_ways(mzk_maze *maze, mzk_room room, mzk_way way) {
  for (unsigned sides = mzk_passable(maze, room); sides; sides = mzk_other_sides(sides))
    mzk_maze_set_way(maze, room, mzk_first_side(sides), way);
}

mzk_status mzk_maze_set_solid(mzk_maze *maze, mzk_room room, bool solid) {
  if (!maze->tiles || !mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  if (solid != mzk_maze_is_solid(maze, room)) {
    mzk_before_edit(maze, room);
    maze->walls[room] ^= MZK_SOLID;
    set_passable_ways(maze, room, MZK_OPEN);
  }
  return MZK_OK;
}

mzk_status mzk_maze_cut(mzk_maze *maze, mzk_room room) {
  if (!mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  mzk_vacate(maze, room);
  mzk_before_edit(maze, room);
  set_passable_ways(maze, room, MZK_SEALED);
  maze->walls[room] = MZK_CUT;
  maze->room_count--;
  return MZK_OK;
}
