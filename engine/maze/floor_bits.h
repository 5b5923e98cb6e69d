/* A square tile maze's floor as bits, once for each heading, so that a search can look along a row
 * or a column 56 tiles at a time.
 *
 * Each plane is the map turned so that going ahead adds 1 to a tile's place, and a step to the
 * right adds the stride. A zero ends every line, and a line of zeros lies on either side. */
#ifndef MZK_FLOOR_BITS_H
#define MZK_FLOOR_BITS_H

#include "maze.h"

typedef struct mzk_bit_plane {
  uint8_t *bits;
  uint32_t stride;
} mzk_bit_plane;

/* Whether solid and cut rooms are the only obstacles. */
static inline bool mzk_suits_floor_bits(const mzk_maze *maze) {
  return maze->tiles && maze->grid.square && mzk_is_plain(maze) && maze->barriers.seals == 0;
}

mzk_bit_plane mzk_floor_plane(const mzk_maze *maze, int heading);

static inline uint32_t mzk_place_in_plane(const mzk_grid *grid, mzk_position at, int heading) {
  int32_t to_bottom = grid->rows - 1 - at.row;
  int32_t to_right = grid->cols - 1 - at.col;
  const int32_t behind[4] = {to_bottom, at.col, at.row, to_right};
  uint32_t stride = (uint32_t)(heading % 2 ? grid->cols : grid->rows) + 1;
  return (uint32_t)(behind[(heading + 1) % 4] + 1) * stride + (uint32_t)behind[heading];
}

/* At least 57 bits, starting at `place`. Compilers turn this into one load. */
static inline uint64_t mzk_bits_from(const uint8_t *bits, uint32_t place) {
  const uint8_t *b = bits + place / 8;
  uint64_t word = (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
                  (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 |
                  (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
  return word >> place % 8;
}

/* Does nothing for a maze that has no such bits. */
void mzk_update_floor_bits(mzk_maze *maze, mzk_room room);

#endif
