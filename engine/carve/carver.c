/* Making and freeing a carver, and the primitives that act on one room or wall. */
#include "carver.h"

static size_t carver_bytes(size_t size, size_t margin) {
  return sizeof(mzk_carver) + size + 2 * margin;
}

static void prepare_squares(mzk_carver *carver) {
  const mzk_grid *grid = &carver->maze->grid;
  const size_t cols = (size_t)grid->cols;
  memset(carver->states, MZK_AT_EDGE, cols);
  memset(carver->states + grid->size - cols, MZK_AT_EDGE, cols);
  for (size_t row = 0; row < grid->size; row += cols)
    carver->states[row] = carver->states[row + cols - 1] = MZK_AT_EDGE;
  for (unsigned roll = 0; roll < MZK_ROLLS; roll++) {
    for (unsigned set = 0; set < 16; set++) {
      uint32_t side = carver->nth_side[set][roll * (unsigned)mzk_side_count(set) / MZK_ROLLS];
      carver->square_moves[roll][set] = (mzk_square_move){grid->square_offsets[side], side};
    }
  }
}

mzk_status mzk_carver_new(mzk_maze *maze, mzk_rng *rng, mzk_carver **carver) {
  *carver = NULL;
  if (maze->tiles)
    return MZK_BAD_ARGUMENT;
  if (mzk_maze_has_one_ways(maze))
    return MZK_UNSUPPORTED;
  uint32_t margin =
      mzk_has_squares(&maze->grid) && maze->grid.rows > 1 ? (uint32_t)maze->grid.cols : 1;
  mzk_carver *made = mzk_allocate(&maze->host, carver_bytes(maze->grid.size, margin));
  if (!made)
    return MZK_NO_MEMORY;
  made->maze = maze;
  made->rng = rng;
  made->host = maze->host;
  made->pacer.host = &made->host;
  made->states = (uint8_t *)(made + 1) + margin;
  made->margin = margin;
  made->size = maze->grid.size;
  made->horizontal_weight = MZK_FULL_WEIGHT / 2;
  for (unsigned set = 0; set <= MZK_ALL_SIDES; set++) {
    uint8_t *nth = made->nth_side[set];
    for (unsigned sides = set; sides; sides = mzk_other_sides(sides))
      *nth++ = (uint8_t)mzk_first_side(sides);
  }
  if (mzk_has_squares(&maze->grid)) /* it may lose its layout later */
    prepare_squares(made);
  *carver = made;
  return MZK_OK;
}

void mzk_carver_free(mzk_carver *carver) {
  if (!carver)
    return;
  mzk_host host = carver->host;
  mzk_buffer_release(&host, &carver->trail.buffer);
  mzk_buffer_release(&host, &carver->frontier.buffer);
  mzk_buffer_release(&host, &carver->journal.buffer);
  mzk_buffer_release(&host, &carver->walls.buffer);
  mzk_buffer_release(&host, &carver->sets);
  mzk_release(&host, carver, carver_bytes(carver->size, carver->margin));
}

mzk_status mzk_carver_status(const mzk_carver *carver) { return carver->status; }

void mzk_carver_set_bias(mzk_carver *carver, double bias) {
  if (bias >= 0 && bias <= 1)
    carver->horizontal_weight = 1 + (uint32_t)(bias * (MZK_FULL_WEIGHT - 2));
  else
    mzk_carver_fail(carver, MZK_BAD_ARGUMENT);
}

unsigned mzk_pick_axis(mzk_carver *carver, unsigned sides) {
  unsigned horizontal = sides & carver->maze->grid.shape->horizontal;
  unsigned vertical = sides & ~horizontal;
  uint32_t across = (uint32_t)mzk_side_count(horizontal) * carver->horizontal_weight;
  uint32_t down =
      (uint32_t)mzk_side_count(vertical) * (MZK_FULL_WEIGHT - carver->horizontal_weight);
  return mzk_draw_below(carver->rng, across + down) < across ? horizontal : vertical;
}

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

static mzk_room carve_side(mzk_carver *carver, mzk_room room, int side) {
  mzk_room other = mzk_open(carver, room, side);
  mzk_visit(carver, room);
  mzk_visit(carver, other);
  return other;
}

bool mzk_carver_carve(mzk_carver *carver, mzk_room room, mzk_room other) {
  int side = mzk_carver_ready(carver, room) ? mzk_passable_side(carver->maze, room, other) : -1;
  if (side >= 0)
    carve_side(carver, room, side);
  return side >= 0;
}

bool mzk_carver_build(mzk_carver *carver, mzk_room room, mzk_room other) {
  int side = mzk_carver_ready(carver, room) ? mzk_passable_side(carver->maze, room, other) : -1;
  if (mzk_maze_way(carver->maze, room, side) == MZK_OPEN) {
    mzk_record(carver, (mzk_change){MZK_BUILT, {room, side}});
    mzk_maze_set_way(carver->maze, room, side, MZK_WALL);
  }
  return side >= 0;
}

void mzk_carver_cut(mzk_carver *carver, mzk_room room) {
  if (mzk_carver_ready(carver, room)) {
    mzk_record(carver, (mzk_change){MZK_CUT_AWAY, {room, 0}});
    mzk_maze_cut(carver->maze, room);
  }
}

mzk_room mzk_carver_grow(mzk_carver *carver, mzk_room room) {
  unsigned sides = mzk_carver_ready(carver, room) ? mzk_sides_to_grow(carver, room) : 0;
  return sides ? carve_side(carver, room, mzk_pick_side(carver, sides)) : MZK_NO_ROOM;
}

mzk_room mzk_carver_attach(mzk_carver *carver, mzk_room room) {
  unsigned sides = mzk_carver_ready(carver, room) ? mzk_visited_sides(carver, room) : 0;
  if (!sides)
    return MZK_NO_ROOM;
  mzk_visit(carver, room);
  return mzk_open(carver, room, mzk_pick_side(carver, sides));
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

mzk_room mzk_carver_next_unvisited(mzk_carver *carver, mzk_room from) {
  for (mzk_room room = from; room < carver->size && carver->status == MZK_OK; room++)
    if (!(carver->states[room] & MZK_VISITED) && mzk_is_floor(carver->maze, room))
      return room;
  return MZK_NO_ROOM;
}
