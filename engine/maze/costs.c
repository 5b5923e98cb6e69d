/* What entering each room costs. The array is allocated when a room first costs more than 1. */
#include <string.h>

#include "edits.h"

bool mzk_maze_has_costs(const mzk_maze *maze) { return maze->costly_rooms > 0; }

int mzk_maze_cost(const mzk_maze *maze, mzk_room room) {
  return mzk_maze_has_room(maze, room) ? (int)mzk_cost_of(maze, room) : 0;
}

static bool make_plane(mzk_maze *maze) {
  return mzk_buffer_fit_filled(&maze->host, &maze->costs, maze->grid.size, 1, 1);
}

static void store_cost(mzk_maze *maze, mzk_room room, uint8_t cost) {
  uint8_t *stored = (uint8_t *)maze->costs.data + room;
  if (*stored != cost)
    mzk_before_edit(maze, MZK_EDIT_COSTS, room);
  maze->costly_rooms += (uint32_t)((cost > 1) - (*stored > 1));
  *stored = cost;
}

mzk_status mzk_maze_set_cost(mzk_maze *maze, mzk_room room, int cost) {
  if (!mzk_maze_has_room(maze, room) || cost < 1 || cost > MZK_MAX_COST)
    return MZK_BAD_ARGUMENT;
  if (cost == mzk_maze_cost(maze, room))
    return MZK_OK;
  if (!make_plane(maze))
    return MZK_NO_MEMORY;
  store_cost(maze, room, (uint8_t)cost);
  return MZK_OK;
}

mzk_status mzk_maze_set_costs(mzk_maze *maze, const uint8_t *costs) {
  if (!costs) {
    if (maze->costly_rooms > 0)
      mzk_before_edit(maze, MZK_EDIT_COSTS, MZK_EVERY_ROOM);
    maze->costly_rooms = 0;
    mzk_buffer_release(&maze->host, &maze->costs);
    return MZK_OK;
  }
  if (memchr(costs, 0, maze->grid.size))
    return MZK_BAD_ARGUMENT;
  if (!make_plane(maze))
    return MZK_NO_MEMORY;
  for (mzk_room room = 0; room < maze->grid.size; room++)
    store_cost(maze, room, maze->walls[room] & MZK_CUT ? 1 : costs[room]);
  return MZK_OK;
}
