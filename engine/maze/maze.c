/* Changes to a whole maze: making, copying and freeing it, and cutting rooms away. */
#include <string.h>

#include "edits.h"
#include "floor_bits.h"
#include "shapes/layout.h"

static mzk_status keep_if_ok(mzk_maze *made, mzk_status status, mzk_maze **result) {
  if (status == MZK_OK)
    *result = made;
  else
    mzk_maze_free(made);
  return status;
}

mzk_status mzk_maze_cut(mzk_maze *maze, mzk_room room) {
  if (!mzk_maze_has_room(maze, room))
    return MZK_BAD_ARGUMENT;
  mzk_remove_ends_of_room(maze, room);
  mzk_remove_marks_of_room(maze, room);
  mzk_maze_set_cost(maze, room, 1);
  mzk_before_edit(maze, MZK_EDIT_WALLS, room);
  /* Seal its walls, but do not count them as seals. */
  for (int side = 0; side < MZK_MAX_SIDES; side++)
    maze->barriers.seals -= mzk_maze_set_way(maze, room, side, MZK_SEALED) == MZK_OK;
  maze->walls[room] = MZK_CUT;
  maze->room_count--;
  mzk_update_floor_bits(maze, room);
  return MZK_OK;
}

static mzk_status new_on_grid(const mzk_host *host, const mzk_grid *grid, bool tiles,
                              mzk_maze **maze) {
  mzk_maze *made = mzk_allocate_maze(host, grid, tiles);
  if (!made)
    return MZK_NO_MEMORY;
  mzk_status status =
      mzk_grid_inner_sides(grid, &(mzk_pacer){.host = host}, tiles ? made->openings : made->walls);
  for (mzk_room room = 0; grid->shape == &mzk_polygons && room < grid->size; room++)
    if (status == MZK_OK && !mzk_grid_next_edge(grid, room, &(mzk_outline){0}))
      mzk_maze_cut(made, room);
  return keep_if_ok(made, status, maze);
}

mzk_status mzk_maze_new(const mzk_host *host, const mzk_maze_options *options, mzk_maze **maze) {
  *maze = NULL;
  mzk_host complete = mzk_host_complete(host);
  mzk_grid grid;
  mzk_status status = mzk_grid_for(options, &complete, &grid);
  if (status != MZK_OK)
    return status;
  status = new_on_grid(&complete, &grid, options->tiles, maze);
  mzk_grid_release(&grid);
  return status;
}

mzk_status mzk_maze_new_like(const mzk_maze *other, bool tiles, mzk_maze **maze) {
  *maze = NULL;
  return new_on_grid(&other->host, &other->grid, tiles, maze);
}

void mzk_change_grid(mzk_maze *maze, const mzk_grid *grid) {
  mzk_before_edit(maze, MZK_EDIT_GRID, MZK_EVERY_ROOM);
  mzk_grid_assign(&maze->grid, grid);
  mzk_buffer_release(&maze->host, &maze->floor_bits);
  maze->ever_sealed = true;
}

static mzk_status assign_with_grid(mzk_maze *maze, const mzk_maze *other, const mzk_grid *grid) {
  mzk_marks marks;
  size_t cost_count = other->costly_rooms > 0 ? maze->grid.size : 0;
  if (!mzk_buffer_fit_filled(&maze->host, &maze->costs, cost_count, 1, 1) ||
      !mzk_buffer_fit(&maze->host, &maze->goals, other->goal_count, sizeof(mzk_room)) ||
      !mzk_buffer_fit(&maze->host, &maze->entrances, other->entrance_count, sizeof(mzk_wall)) ||
      !mzk_copy_marks(&other->marks, &maze->host, &marks))
    return MZK_NO_MEMORY;
  mzk_before_edit(maze, MZK_EDIT_MARKS, MZK_EVERY_ROOM);
  mzk_release_marks(&maze->marks, &maze->host);
  maze->marks = marks;
  mzk_assign_ends(maze, other);
  if (memcmp(maze->openings, other->openings, 2 * (size_t)maze->grid.size) != 0) {
    mzk_before_edit(maze, MZK_EDIT_WALLS, MZK_EVERY_ROOM);
    memcpy(maze->openings, other->openings, 2 * (size_t)maze->grid.size);
    mzk_buffer_release(&maze->host, &maze->floor_bits);
  }
  if (maze->grid.layout != grid->layout)
    mzk_change_grid(maze, grid);
  maze->barriers = other->barriers;
  mzk_maze_set_costs(maze, cost_count > 0 ? other->costs.data : NULL); /* cannot fail now */
  maze->room_count = other->room_count;
  maze->tiles = other->tiles;
  maze->ever_sealed = other->ever_sealed;
  return MZK_OK;
}

mzk_status mzk_maze_assign(mzk_maze *maze, const mzk_maze *other) {
  if (!mzk_grid_equal(&maze->grid, &other->grid))
    return MZK_BAD_ARGUMENT;
  if (!other->grid.layout || mzk_is_hosted_by(other->grid.layout, &maze->host))
    return assign_with_grid(maze, other, &other->grid);
  mzk_grid own; /* the other's host may not last */
  mzk_status status = mzk_grid_with_own_layout(&other->grid, &maze->host, &own);
  if (status == MZK_OK)
    status = assign_with_grid(maze, other, &own);
  mzk_grid_release(&own);
  return status;
}

mzk_status mzk_maze_copy(const mzk_maze *maze, mzk_maze **copy) {
  *copy = NULL;
  mzk_maze *made = mzk_allocate_maze(&maze->host, &maze->grid, maze->tiles);
  return made ? keep_if_ok(made, mzk_maze_assign(made, maze), copy) : MZK_NO_MEMORY;
}

void mzk_maze_free(mzk_maze *maze) {
  if (!maze)
    return;
  mzk_host host = maze->host;
  mzk_detach_snapshots(maze);
  mzk_buffer_release(&host, &maze->journal);
  mzk_buffer_release(&host, &maze->costs);
  mzk_buffer_release(&host, &maze->floor_bits);
  mzk_buffer_release(&host, &maze->goals);
  mzk_buffer_release(&host, &maze->entrances);
  mzk_release_marks(&maze->marks, &host);
  mzk_grid_release(&maze->grid);
  mzk_release(&host, maze, mzk_maze_bytes(&maze->grid));
}

size_t mzk_maze_move_host(mzk_maze *maze, const mzk_host *host) {
  mzk_layout *layout = maze->grid.layout;
  bool has_layout = layout && mzk_is_hosted_by(layout, &maze->host); /* a copy may have moved it */
  maze->host = mzk_host_complete(host);
  if (has_layout)
    layout->host = maze->host;
  mzk_detach_snapshots(maze);
  return mzk_maze_bytes(&maze->grid) + maze->goals.size + maze->entrances.size + maze->costs.size +
         maze->floor_bits.size + maze->journal.size + mzk_marks_bytes(&maze->marks) +
         (has_layout ? mzk_layout_bytes(layout) : 0);
}
