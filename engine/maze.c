#include "maze.h"

#include <string.h>

/* The planes follow the struct in one block. */
static size_t block_size(const mzk_grid *grid) { return sizeof(mzk_maze) + 2 * (size_t)grid->size; }

static mzk_maze *allocate_maze(const mzk_host *host, const mzk_grid *grid, bool tiles) {
  mzk_maze *maze = mzk_allocate(host, block_size(grid));
  if (!maze)
    return NULL;
  uint8_t *planes = (uint8_t *)(maze + 1);
  *maze = (mzk_maze){
      .grid = *grid,
      .openings = planes,
      .walls = planes + grid->size,
      .room_count = grid->size,
      .tiles = tiles,
      .start = MZK_NO_ROOM,
      .host = *host,
  };
  return maze;
}

static mzk_status hand_over(mzk_maze *made, mzk_status status, mzk_maze **result) {
  if (status == MZK_OK)
    *result = made;
  else
    mzk_maze_free(made);
  return status;
}

mzk_status mzk_maze_new(const mzk_host *host, const mzk_maze_options *options, mzk_maze **maze) {
  *maze = NULL;
  mzk_grid grid;
  const mzk_shape *shape = options->shape ? options->shape : &mzk_square;
  mzk_status status = mzk_grid_init(&grid, shape, options->rows, options->cols);
  if (status != MZK_OK)
    return status;
  mzk_host complete = mzk_host_complete(host);
  mzk_maze *made = allocate_maze(&complete, &grid, options->tiles);
  if (!made)
    return MZK_NO_MEMORY;
  status = mzk_grid_inner_sides(&grid, &(mzk_pacer){.host = &complete},
                                options->tiles ? made->openings : made->walls);
  return hand_over(made, status, maze);
}

static bool store_goals(mzk_maze *maze, const mzk_room *goals, size_t count) {
  if (!mzk_buffer_fit(&maze->host, &maze->goals, count, sizeof *goals))
    return false;
  if (count > 0)
    memmove(maze->goals.data, goals, count * sizeof *goals);
  maze->goal_count = count;
  return true;
}

mzk_status mzk_maze_assign(mzk_maze *maze, const mzk_maze *other) {
  if (!mzk_grid_equal(&maze->grid, &other->grid))
    return MZK_BAD_ARGUMENT;
  if (!store_goals(maze, other->goals.data, other->goal_count))
    return MZK_NO_MEMORY;
  if (memcmp(maze->openings, other->openings, 2 * (size_t)maze->grid.size) != 0) {
    memcpy(maze->openings, other->openings, 2 * (size_t)maze->grid.size);
    maze->revision++;
  }
  maze->room_count = other->room_count;
  maze->tiles = other->tiles;
  maze->ever_sealed = other->ever_sealed;
  maze->start = other->start;
  return MZK_OK;
}

mzk_status mzk_maze_copy(const mzk_maze *maze, mzk_maze **copy) {
  *copy = NULL;
  mzk_maze *made = allocate_maze(&maze->host, &maze->grid, maze->tiles);
  return made ? hand_over(made, mzk_maze_assign(made, maze), copy) : MZK_NO_MEMORY;
}

void mzk_maze_free(mzk_maze *maze) {
  if (!maze)
    return;
  mzk_host host = maze->host;
  mzk_buffer_release(&host, &maze->goals);
  mzk_release(&host, maze, block_size(&maze->grid));
}

size_t mzk_maze_move_host(mzk_maze *maze, const mzk_host *host) {
  maze->host = mzk_host_complete(host);
  return block_size(&maze->grid) + maze->goals.size;
}

const mzk_grid *mzk_maze_grid(const mzk_maze *maze) { return &maze->grid; }
bool mzk_maze_has_tiles(const mzk_maze *maze) { return maze->tiles; }
uint32_t mzk_maze_room_count(const mzk_maze *maze) { return maze->room_count; }

bool mzk_maze_has_room(const mzk_maze *maze, mzk_room room) {
  return room < maze->grid.size && !(maze->walls[room] & MZK_CUT);
}

mzk_room mzk_maze_start(const mzk_maze *maze) { return maze->start; }

mzk_status mzk_maze_set_start(mzk_maze *maze, mzk_room room) {
  if (room != MZK_NO_ROOM && !mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  maze->start = room;
  return MZK_OK;
}

const mzk_room *mzk_maze_goals(const mzk_maze *maze, size_t *count) {
  *count = maze->goal_count;
  return maze->goals.data;
}

mzk_status mzk_maze_set_goals(mzk_maze *maze, const mzk_room *goals, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!mzk_maze_has_room(maze, goals[i]))
      return MZK_BAD_ARGUMENT;
  return store_goals(maze, goals, count) ? MZK_OK : MZK_NO_MEMORY;
}
