/* A carver's life, and the primitives that act on one room or wall. */
#include "carver.h"

mzk_status mzk_carver_new(mzk_maze *maze, mzk_rng *rng, mzk_carver **carver) {
  *carver = NULL;
  if (maze->tiled)
    return MZK_BAD_ARGUMENT;
  mzk_carver *made = mzk_allocate(&maze->host, sizeof *made + maze->grid.size);
  if (!made)
    return MZK_NO_MEMORY;
  made->maze = maze;
  made->rng = rng;
  made->host = maze->host;
  made->pacer.host = &made->host;
  made->states = (uint8_t *)(made + 1);
  made->size = maze->grid.size;
  for (unsigned set = 0; set <= MZK_ALL_SIDES; set++) {
    uint8_t *nth = made->nth_side[set];
    for (unsigned sides = set; sides; sides = mzk_other_sides(sides))
      *nth++ = (uint8_t)mzk_first_side(sides);
  }
  *carver = made;
  return MZK_OK;
}

void mzk_carver_free(mzk_carver *carver) {
  if (!carver)
    return;
  mzk_host host = carver->host;
  mzk_buffer_release(&host, &carver->trail.buffer);
  mzk_buffer_release(&host, &carver->walls.buffer);
  mzk_buffer_release(&host, &carver->sets);
  mzk_release(&host, carver, sizeof *carver + carver->size);
}

mzk_status mzk_carver_status(const mzk_carver *carver) { return carver->status; }

int mzk_passable_side(const mzk_maze *maze, mzk_room room, mzk_room other) {
  const mzk_grid *grid = &maze->grid;
  unsigned facing = 0;
  if (grid->square) {
    for (int side = 0; side < 4; side++)
      facing |= (unsigned)(room + grid->square_offsets[side] == other) << side;
  } else {
    int side = mzk_grid_side_toward(grid, room, other);
    facing = side < 0 ? 0 : mzk_side_bit(side);
  }
  facing &= mzk_passable(maze, room);
  return facing ? mzk_first_side(facing) : -1;
}

bool mzk_carver_carve(mzk_carver *carver, mzk_room room, mzk_room other) {
  int side = mzk_carver_ready(carver, room) ? mzk_passable_side(carver->maze, room, other) : -1;
  if (side < 0)
    return false;
  mzk_visit(carver, room);
  mzk_visit(carver, mzk_open(carver, room, side));
  return true;
}

mzk_room mzk_carver_breach(mzk_carver *carver, mzk_room room) {
  unsigned walls = mzk_carver_ready(carver, room) ? mzk_walls(carver->maze, room) : 0;
  return walls ? mzk_open(carver, room, mzk_pick_side(carver, walls)) : MZK_NO_ROOM;
}

void mzk_carver_visit(mzk_carver *carver, mzk_room room) {
  if (mzk_carver_ready(carver, room))
    mzk_visit(carver, room);
}

bool mzk_carver_visited(const mzk_carver *carver, mzk_room room) {
  return room < carver->size && (carver->states[room] & MZK_VISITED);
}
