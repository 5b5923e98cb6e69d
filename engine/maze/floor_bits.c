#include "floor_bits.h"

/* The bytes for any heading, padded so that a whole word can be read at the last tile. */
static size_t plane_size(const mzk_grid *grid) {
  return ((size_t)grid->rows + 2) * ((size_t)grid->cols + 2) / 8 + 2 * sizeof(uint64_t);
}

mzk_bit_plane mzk_floor_plane(const mzk_maze *maze, int heading) {
  const mzk_grid *grid = &maze->grid;
  return (mzk_bit_plane){(uint8_t *)maze->floor_bits.data + (size_t)heading * plane_size(grid),
                         (uint32_t)(heading % 2 ? grid->cols : grid->rows) + 1};
}

static void store_bits(const mzk_maze *maze, mzk_position at, bool floor) {
  for (int heading = 0; heading < 4; heading++) {
    uint32_t place = mzk_place_in_plane(&maze->grid, at, heading);
    uint8_t *byte = mzk_floor_plane(maze, heading).bits + place / 8;
    *byte = (uint8_t)((*byte & ~(1U << place % 8)) | (unsigned)floor << place % 8);
  }
}

void mzk_update_floor_bits(mzk_maze *maze, mzk_room room) {
  if (maze->floor_bits.data)
    store_bits(maze, mzk_grid_position(&maze->grid, room), mzk_is_floor(maze, room));
}

mzk_status mzk_maze_prepare_diagonals(mzk_maze *maze) {
  if (maze->floor_bits.data || !mzk_suits_floor_bits(maze))
    return MZK_OK;
  if (!mzk_buffer_fit_filled(&maze->host, &maze->floor_bits, 4, plane_size(&maze->grid), 0))
    return MZK_NO_MEMORY;
  mzk_pacer pacer = {.host = &maze->host};
  mzk_room room = 0;
  for (int32_t row = 0; row < maze->grid.rows; row++) {
    for (int32_t col = 0; col < maze->grid.cols; col++, room++) {
      if (mzk_is_floor(maze, room))
        store_bits(maze, (mzk_position){row, col}, true);
      if (mzk_should_stop(&pacer, 1)) {
        mzk_buffer_release(&maze->host, &maze->floor_bits);
        return MZK_INTERRUPTED;
      }
    }
  }
  return MZK_OK;
}
