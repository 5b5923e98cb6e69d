/* A square maze as tiles. */
#include <mazekit/buffers.h>

#include <string.h>

static int32_t floor_width(const mzk_grid *grid) {
  return mzk_grid_cols(grid) / mzk_grid_floors(grid);
}

static bool has_tunnels(const mzk_grid *grid) {
  for (mzk_room room = 0; !mzk_grid_is_flat(grid) && room < mzk_grid_size(grid); room++)
    if (mzk_grid_passage(grid, room, MZK_EAST) == MZK_TUNNEL ||
        mzk_grid_passage(grid, room, MZK_SOUTH) == MZK_TUNNEL)
      return true;
  return false;
}

const char *mzk_tiles_flaw(const mzk_maze *maze) {
  const mzk_grid *grid = mzk_maze_grid(maze);
  if (mzk_grid_shape(grid) != mzk_shape_named("square"))
    return "its rooms are not square";
  if (mzk_maze_has_one_ways(maze))
    return "it has one-way passages";
  return has_tunnels(grid) ? "it has a weave" : NULL;
}

mzk_position mzk_tiles_size(const mzk_maze *maze) {
  const mzk_grid *grid = mzk_maze_grid(maze);
  int32_t rows = mzk_grid_rows(grid);
  int32_t cols = mzk_grid_cols(grid);
  if (mzk_tiles_flaw(maze))
    return (mzk_position){0, 0};
  return mzk_maze_has_tiles(maze) ? (mzk_position){rows, cols}
                                  : (mzk_position){2 * rows + 1, 2 * cols + mzk_grid_floors(grid)};
}

mzk_position mzk_tile_of(const mzk_maze *maze, mzk_room room) {
  const mzk_grid *grid = mzk_maze_grid(maze);
  mzk_position at = mzk_grid_position(grid, room);
  if (mzk_maze_has_tiles(maze) || at.row < 0 || mzk_grid_cols(grid) == 0)
    return at;
  return (mzk_position){2 * at.row + 1, 2 * at.col + 1 + at.col / floor_width(grid)};
}

static uint8_t *find_tile(const mzk_maze *maze, mzk_room room, uint8_t *tiles, ptrdiff_t width) {
  mzk_position at = mzk_tile_of(maze, room);
  return tiles + at.row * width + at.col;
}

/* Must be called in order of id, so that all walls at the room's northwest corner are known. */
static void open_room(const mzk_maze *maze, mzk_room room, uint8_t *tile, ptrdiff_t width) {
  const ptrdiff_t steps[] = {
      [MZK_NORTH] = -width, [MZK_EAST] = 1, [MZK_SOUTH] = width, [MZK_WEST] = -1};
  const mzk_grid *grid = mzk_maze_grid(maze);
  bool is_inner = true;
  for (int side = MZK_NORTH; side <= MZK_WEST; side++) {
    bool is_open = mzk_maze_way(maze, room, side) == MZK_OPEN;
    if (is_open)
      tile[steps[side]] = MZK_FLOOR_TILE;
    if (side == MZK_NORTH || side == MZK_WEST)
      is_inner = is_inner && is_open && mzk_grid_passage(grid, room, side) == MZK_BESIDE;
  }
  /* A corner that no wall meets would stand in a hall as a pillar. */
  uint8_t *corner = tile - width - 1;
  if (is_inner && corner[-width] == MZK_FLOOR_TILE && corner[-1] == MZK_FLOOR_TILE)
    *corner = MZK_FLOOR_TILE;
}

size_t mzk_flatten_tiles(const mzk_maze *maze, uint8_t *tiles, size_t capacity) {
  mzk_position size = mzk_tiles_size(maze);
  size_t count = (size_t)size.row * (size_t)size.col;
  if (count == 0 || count > capacity)
    return count;
  memset(tiles, MZK_SOLID_TILE, count);
  for (mzk_room room = 0; room < mzk_grid_size(mzk_maze_grid(maze)); room++) {
    if (!mzk_maze_has_room(maze, room) || mzk_maze_is_solid(maze, room))
      continue;
    uint8_t *tile = find_tile(maze, room, tiles, size.col);
    *tile = MZK_FLOOR_TILE;
    if (!mzk_maze_has_tiles(maze))
      open_room(maze, room, tile, size.col);
  }
  size_t goal_count;
  const mzk_room *goals = mzk_maze_goals(maze, &goal_count);
  for (size_t i = 0; i < goal_count; i++)
    *find_tile(maze, goals[i], tiles, size.col) = MZK_GOAL_TILE;
  if (mzk_maze_start(maze) != MZK_NO_ROOM)
    *find_tile(maze, mzk_maze_start(maze), tiles, size.col) = MZK_START_TILE;
  return count;
}
