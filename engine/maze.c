#include "maze.h"

#include <string.h>

#include "shapes/layout.h"

/* The planes follow the struct in one block. */
static size_t block_size(const mzk_grid *grid) { return sizeof(mzk_maze) + 2 * (size_t)grid->size; }

mzk_maze *mzk_allocate_maze(const mzk_host *host, const mzk_grid *grid, bool tiles) {
  mzk_maze *maze = mzk_allocate(host, block_size(grid));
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

static mzk_status hand_over(mzk_maze *made, mzk_status status, mzk_maze **result) {
  if (status == MZK_OK)
    *result = made;
  else
    mzk_maze_free(made);
  return status;
}

static mzk_status new_on(const mzk_host *host, const mzk_grid *grid, bool tiles, mzk_maze **maze) {
  mzk_maze *made = mzk_allocate_maze(host, grid, tiles);
  if (!made)
    return MZK_NO_MEMORY;
  mzk_status status =
      mzk_grid_inner_sides(grid, &(mzk_pacer){.host = host}, tiles ? made->openings : made->walls);
  for (mzk_room room = 0; grid->shape == &mzk_polygons && room < grid->size; room++)
    if (status == MZK_OK && !mzk_grid_next_edge(grid, room, &(mzk_outline){0}))
      mzk_maze_cut(made, room);
  return hand_over(made, status, maze);
}

mzk_status mzk_maze_new(const mzk_host *host, const mzk_maze_options *options, mzk_maze **maze) {
  *maze = NULL;
  mzk_host complete = mzk_host_complete(host);
  mzk_grid grid;
  mzk_status status = mzk_grid_for(options, &complete, &grid);
  if (status != MZK_OK)
    return status;
  status = new_on(&complete, &grid, options->tiles, maze);
  mzk_grid_release(&grid);
  return status;
}

mzk_status mzk_maze_new_like(const mzk_maze *other, bool tiles, mzk_maze **maze) {
  *maze = NULL;
  return new_on(&other->host, &other->grid, tiles, maze);
}

void mzk_change_grid(mzk_maze *maze, const mzk_grid *grid) {
  mzk_grid_assign(&maze->grid, grid);
  mzk_buffer_release(&maze->host, &maze->floor_bits);
  maze->ever_sealed = true;
  maze->revision++;
}

/* The caller has made space for them. */
static size_t store(mzk_buffer *list, const void *items, size_t count, size_t item_size) {
  if (count > 0)
    memmove(list->data, items, count * item_size);
  return count;
}

static mzk_status assign_on(mzk_maze *maze, const mzk_maze *other, const mzk_grid *grid) {
  mzk_marks marks;
  size_t cost_count = other->costly_rooms > 0 ? maze->grid.size : 0;
  if (!mzk_buffer_fit_filled(&maze->host, &maze->costs, cost_count, 1, 1) ||
      !mzk_buffer_fit(&maze->host, &maze->goals, other->goal_count, sizeof(mzk_room)) ||
      !mzk_buffer_fit(&maze->host, &maze->entrances, other->entrance_count, sizeof(mzk_wall)) ||
      !mzk_copy_marks(&other->marks, &maze->host, &marks))
    return MZK_NO_MEMORY;
  mzk_release_marks(&maze->marks, &maze->host);
  maze->marks = marks;
  maze->marks_revision++;
  maze->goal_count = store(&maze->goals, other->goals.data, other->goal_count, sizeof(mzk_room));
  maze->entrance_count =
      store(&maze->entrances, other->entrances.data, other->entrance_count, sizeof(mzk_wall));
  if (memcmp(maze->openings, other->openings, 2 * (size_t)maze->grid.size) != 0) {
    mzk_save_for_snapshots(maze, 0, maze->grid.size - 1);
    memcpy(maze->openings, other->openings, 2 * (size_t)maze->grid.size);
    mzk_buffer_release(&maze->host, &maze->floor_bits);
    maze->revision++;
  }
  if (maze->grid.layout != grid->layout)
    mzk_change_grid(maze, grid);
  maze->barriers = other->barriers;
  mzk_maze_set_costs(maze, cost_count > 0 ? other->costs.data : NULL); /* there is space */
  maze->room_count = other->room_count;
  maze->tiles = other->tiles;
  maze->ever_sealed = other->ever_sealed;
  maze->start = other->start;
  return MZK_OK;
}

mzk_status mzk_maze_assign(mzk_maze *maze, const mzk_maze *other) {
  if (!mzk_grid_equal(&maze->grid, &other->grid))
    return MZK_BAD_ARGUMENT;
  if (!other->grid.layout || mzk_is_hosted_by(other->grid.layout, &maze->host))
    return assign_on(maze, other, &other->grid);
  mzk_grid own; /* the other's host may not last */
  mzk_status status = mzk_grid_with_own_layout(&other->grid, &maze->host, &own);
  if (status == MZK_OK)
    status = assign_on(maze, other, &own);
  mzk_grid_release(&own);
  return status;
}

mzk_status mzk_maze_copy(const mzk_maze *maze, mzk_maze **copy) {
  *copy = NULL;
  mzk_maze *made = mzk_allocate_maze(&maze->host, &maze->grid, maze->tiles);
  return made ? hand_over(made, mzk_maze_assign(made, maze), copy) : MZK_NO_MEMORY;
}

void mzk_maze_free(mzk_maze *maze) {
  if (!maze)
    return;
  mzk_host host = maze->host;
  mzk_detach_snapshots(maze);
  mzk_buffer_release(&host, &maze->costs);
  mzk_buffer_release(&host, &maze->floor_bits);
  mzk_buffer_release(&host, &maze->goals);
  mzk_buffer_release(&host, &maze->entrances);
  mzk_release_marks(&maze->marks, &host);
  mzk_grid_release(&maze->grid);
  mzk_release(&host, maze, block_size(&maze->grid));
}

size_t mzk_maze_move_host(mzk_maze *maze, const mzk_host *host) {
  mzk_layout *layout = maze->grid.layout;
  bool has_layout = layout && mzk_is_hosted_by(layout, &maze->host); /* else a copy has moved it */
  maze->host = mzk_host_complete(host);
  if (has_layout)
    layout->host = maze->host;
  mzk_detach_snapshots(maze);
  return block_size(&maze->grid) + maze->goals.size + maze->entrances.size + maze->costs.size +
         maze->floor_bits.size + mzk_marks_bytes(&maze->marks) +
         (has_layout ? mzk_layout_bytes(layout) : 0);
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

mzk_room mzk_maze_start(const mzk_maze *maze) { return maze->start; }

mzk_status mzk_maze_set_start(mzk_maze *maze, mzk_room room) {
  if (room != MZK_NO_ROOM && !mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  maze->start = room;
  maze->ends_revision++;
  return MZK_OK;
}

const mzk_room *mzk_maze_goals(const mzk_maze *maze, size_t *count) {
  *count = maze->goal_count;
  return maze->goals.data;
}

mzk_status mzk_maze_set_goals(mzk_maze *maze, const mzk_room *goals, size_t count) {
  if (!mzk_has_rooms(maze, goals, count))
    return MZK_BAD_ARGUMENT;
  if (!mzk_buffer_fit(&maze->host, &maze->goals, count, sizeof *goals))
    return MZK_NO_MEMORY;
  maze->goal_count = store(&maze->goals, goals, count, sizeof *goals);
  maze->ends_revision++;
  return MZK_OK;
}

const mzk_wall *mzk_maze_entrances(const mzk_maze *maze, size_t *count) {
  *count = maze->entrance_count;
  return maze->entrances.data;
}

mzk_status mzk_maze_set_entrances(mzk_maze *maze, const mzk_wall *entrances, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!mzk_maze_has_room(maze, entrances[i].room) ||
        !mzk_grid_side_name(&maze->grid, entrances[i].room, entrances[i].side) ||
        (!maze->tiles &&
         mzk_maze_neighbor(maze, entrances[i].room, entrances[i].side) != MZK_NO_ROOM))
      return MZK_BAD_ARGUMENT;
  if (!mzk_buffer_fit(&maze->host, &maze->entrances, count, sizeof *entrances))
    return MZK_NO_MEMORY;
  maze->entrance_count = store(&maze->entrances, entrances, count, sizeof *entrances);
  maze->ends_revision++;
  return MZK_OK;
}

void mzk_vacate(mzk_maze *maze, mzk_room room) {
  if (maze->start == room)
    maze->start = MZK_NO_ROOM;
  mzk_room *goals = maze->goals.data;
  size_t kept = 0;
  for (size_t i = 0; i < maze->goal_count; i++)
    if (goals[i] != room)
      goals[kept++] = goals[i];
  maze->goal_count = kept;

  mzk_wall *entrances = maze->entrances.data;
  kept = 0;
  for (size_t i = 0; i < maze->entrance_count; i++)
    if (entrances[i].room != room)
      entrances[kept++] = entrances[i];
  maze->entrance_count = kept;
  mzk_remove_marks_of_room(maze, room);
}
