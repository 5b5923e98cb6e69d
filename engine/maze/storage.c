/* Allocating a maze, and its simplest accessors. */
#include "maze.h"

mzk_maze *mzk_allocate_maze(const mzk_host *host, const mzk_grid *grid, bool tiles) {
  mzk_maze *maze = mzk_allocate(host, mzk_maze_bytes(grid));
  if (!maze)
    return NULL;
  uint8_t *planes = (uint8_t *)(maze + 1);
  *maze = (mzk_maze){
      .openings = planes,
      .walls = planes + grid->size,
      .room_count = grid->size,
      .tiles = tiles,
      .ever_sealed = grid->layout != NULL,
      .start = MZK_NO_ROOM,
      .host = *host,
  };
  mzk_grid_assign(&maze->grid, grid);
  return maze;
}

const mzk_grid *mzk_maze_grid(const mzk_maze *maze) { return &maze->grid; }
bool mzk_maze_has_tiles(const mzk_maze *maze) { return maze->tiles; }
uint32_t mzk_maze_room_count(const mzk_maze *maze) { return maze->room_count; }

bool mzk_maze_has_room(const mzk_maze *maze, mzk_room room) {
  return room < maze->grid.size && !(maze->walls[room] & MZK_CUT);
}

bool mzk_has_rooms(const mzk_maze *maze, const mzk_room *rooms, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!mzk_maze_has_room(maze, rooms[i]))
      return false;
  return true;
}
