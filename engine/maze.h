/* Maze storage: two planes of a byte a room, each a set of sides.
 *
 * A side is in `openings` if leaving by it is free, in `walls` if that takes a power, and in
 * neither if nothing passes. The border, masks, seals and solid rooms all reduce to this, so no
 * search knows of them. A side is passable from both its rooms or from neither, but next to a solid
 * room the two directions differ in price. */
#ifndef MZK_MAZE_H
#define MZK_MAZE_H

#include <mazekit/maze.h>

#include "grid.h"
#include "host.h"

/* Flags, above the sides in `walls`. */
enum { MZK_CUT = 0x40, MZK_SOLID = 0x80 };

struct mzk_maze {
  mzk_grid grid;
  uint8_t *openings, *walls;
  uint32_t room_count;
  uint64_t revision; /* changes with every edit to the planes */
  bool tiles;
  bool ever_sealed; /* if not, all the rooms are known to be in one piece */
  mzk_room start;
  mzk_buffer goals;
  size_t goal_count;
  mzk_host host;
};

static inline unsigned mzk_walls(const mzk_maze *maze, mzk_room room) {
  return maze->walls[room] & MZK_ALL_SIDES;
}

/* The sides that a walker with powers can leave by. */
static inline unsigned mzk_passable(const mzk_maze *maze, mzk_room room) {
  return maze->openings[room] | mzk_walls(maze, room);
}

/* Whether a walker can stand here without having spent a power. */
static inline bool mzk_is_floor(const mzk_maze *maze, mzk_room room) {
  return !(maze->walls[room] & (MZK_CUT | MZK_SOLID));
}

/* The sides by which coming in takes a power. Among tiles the room entered sets the price. */
static inline unsigned mzk_walls_in(const mzk_maze *maze, mzk_room room) {
  if (!maze->tiles)
    return mzk_walls(maze, room);
  return mzk_is_floor(maze, room) ? 0 : mzk_passable(maze, room);
}

#endif
