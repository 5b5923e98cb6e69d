/* A path as a result: a snapshot that needs no maze. */
#include "path.h"

#include <string.h>

struct mzk_path {
  mzk_grid grid;
  mzk_host host;
  mzk_buffer breaks;
  size_t break_count;
  uint32_t steps;
  mzk_room rooms[];
};

static size_t block_size(uint32_t steps) {
  return sizeof(mzk_path) + ((size_t)steps + 1) * sizeof(mzk_room);
}

static bool note_break(mzk_path *path, const mzk_maze *maze, mzk_room room, mzk_room next) {
  for (unsigned walls = mzk_walls(maze, room); walls; walls = mzk_other_sides(walls)) {
    int side = mzk_first_side(walls);
    if (mzk_step(&maze->grid, room, side) != next)
      continue;
    if (!mzk_buffer_grow(&path->host, &path->breaks, path->break_count + 1, sizeof(mzk_wall)))
      return false;
    ((mzk_wall *)path->breaks.data)[path->break_count++] = (mzk_wall){room, side};
  }
  return true;
}

mzk_status mzk_path_new(const mzk_host *host, const mzk_maze *maze, const mzk_room *rooms,
                        uint32_t steps, bool may_break, mzk_path **path) {
  mzk_path *made = mzk_allocate(host, block_size(steps));
  if (!made)
    return MZK_NO_MEMORY;
  made->grid = maze->grid;
  made->host = *host;
  made->steps = steps;
  memcpy(made->rooms, rooms, ((size_t)steps + 1) * sizeof *rooms);
  for (uint32_t i = 0; may_break && i < steps; i++) {
    if (!note_break(made, maze, rooms[i], rooms[i + 1])) {
      mzk_path_free(made);
      return MZK_NO_MEMORY;
    }
  }
  *path = made;
  return MZK_OK;
}

void mzk_path_free(mzk_path *path) {
  if (!path)
    return;
  mzk_host host = path->host;
  mzk_buffer_release(&host, &path->breaks);
  mzk_release(&host, path, block_size(path->steps));
}

const mzk_grid *mzk_path_grid(const mzk_path *path) { return &path->grid; }
uint32_t mzk_path_steps(const mzk_path *path) { return path->steps; }
const mzk_room *mzk_path_rooms(const mzk_path *path) { return path->rooms; }

const mzk_wall *mzk_path_breaks(const mzk_path *path, size_t *count) {
  *count = path->break_count;
  return path->breaks.data;
}
