/* The search with powers as a stencil, for when the wave enters each room again and again.
 *
 * Each room holds the most powers left on reaching it, plus one. In a level it takes the best of
 * itself and each neighbor less the wall between. That has no branches, so the compiler does 16
 * rooms at once, and a room improved twenty times costs less than the wave pays for two. Only one
 * color of the checkerboard can change in a level, so each color has arrays of its own, and only
 * blocks near a change are looked at. */
#include "stencil.h"

#include <string.h>

enum { LANES = 16, BLOCK_ROWS = 8, IMPASSABLE = 255 };

typedef struct stencil {
  const mzk_maze *maze;
  size_t blocks_across, blocks_down, stride;
  uint8_t *left[2];     /* by color, with a margin of zeros all round */
  uint8_t *prices[2];   /* by color; for each run of LANES rooms, of entering from each side */
  uint8_t *woken;       /* by block: whether it is listed for the next level */
  uint32_t *now, *next; /* lists of blocks */
  size_t next_count;
  uint32_t *steps;
  uint32_t unreached;
} stencil;

static uint8_t *left_at(const stencil *s, unsigned color, size_t row, size_t half_col) {
  return s->left[color] + (row + 1) * s->stride + half_col + 1;
}

static uint8_t *prices_at(const stencil *s, unsigned color, size_t row, size_t half_col) {
  return s->prices[color] + (row * s->blocks_across + half_col / LANES) * 4 * LANES +
         half_col % LANES;
}

static void fill_prices(const stencil *s) {
  const mzk_maze *maze = s->maze;
  mzk_room room = 0;
  for (size_t row = 0; row < (size_t)maze->grid.rows; row++) {
    for (size_t col = 0; col < (size_t)maze->grid.cols; col++, room++) {
      uint8_t *prices = prices_at(s, (row + col) & 1, row, col / 2);
      unsigned passable = mzk_passable(maze, room);
      /* A wall is the same from both sides, but among tiles the room entered sets the price. */
      unsigned dear = !maze->tiled               ? mzk_walls(maze, room)
                      : mzk_is_floor(maze, room) ? 0
                                                 : passable;
      for (size_t side = 0; side < 4; side++)
        prices[side * LANES] = (uint8_t)((dear >> side & 1) | ((passable >> side & 1) - 1));
    }
  }
}

static bool set_up(stencil *s, mzk_workspace *workspace) {
  s->blocks_across = (size_t)((uint32_t)s->maze->grid.cols / 2 / LANES) + 1;
  s->blocks_down = ((size_t)s->maze->grid.rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
  s->stride = (s->blocks_across + 1) * LANES;
  size_t blocks = s->blocks_across * s->blocks_down;
  size_t left_size = (s->blocks_down * BLOCK_ROWS + 2) * s->stride;
  size_t prices_size = blocks * BLOCK_ROWS * 4 * LANES;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, 2 * (left_size + prices_size) + blocks,
                      1) ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, 2 * blocks, sizeof(uint32_t)))
    return false;
  s->prices[0] = memset(workspace->scratch.data, IMPASSABLE, 2 * prices_size);
  s->prices[1] = s->prices[0] + prices_size;
  s->left[0] = memset(s->prices[1] + prices_size, 0, 2 * left_size + blocks);
  s->left[1] = s->left[0] + left_size;
  s->woken = s->left[1] + left_size;
  s->now = workspace->queue.data;
  s->next = s->now + blocks;
  fill_prices(s);
  return true;
}

static void wake(stencil *s, size_t block, bool wanted) {
  if (wanted && !s->woken[block]) {
    s->woken[block] = 1;
    s->next[s->next_count++] = (uint32_t)block;
  }
}

static void wake_around(stencil *s, size_t block) {
  size_t across = block % s->blocks_across;
  size_t down = block / s->blocks_across;
  wake(s, block, true);
  wake(s, block - 1, across > 0);
  wake(s, block + 1, across + 1 < s->blocks_across);
  wake(s, block - s->blocks_across, down > 0);
  wake(s, block + s->blocks_across, down + 1 < s->blocks_down);
}

static inline uint8_t larger(uint8_t a, uint8_t b) { return a > b ? a : b; }
static inline uint8_t after_paying(uint8_t left, uint8_t price) {
  return (uint8_t)(larger(left, price) - price);
}

static bool any_set(const uint8_t *lanes) {
  uint64_t halves[2];
  memcpy(halves, lanes, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

/* Updates a run of rooms. Flags in `fresh` those reached at last, and in `changed` all improved. */
static inline void relax(uint8_t *restrict own, const uint8_t *restrict beside, size_t stride,
                         size_t odd, const uint8_t *restrict prices, uint8_t *restrict fresh,
                         uint8_t *restrict changed) {
  const uint8_t *from[4] = {beside - stride, beside + odd, beside + stride, beside + odd - 1};
#pragma GCC unroll 1 /* unrolled first, it would not be vectorized */
  for (size_t i = 0; i < LANES; i++) {
    uint8_t best = own[i];
    for (size_t side = 0; side < 4; side++)
      best = larger(best, after_paying(from[side][i], prices[side * LANES + i]));
    fresh[i] = own[i] == 0 ? best : 0;
    changed[i] |= best ^ own[i];
    own[i] = best;
  }
}

static void update_block(stencil *s, size_t block, unsigned color, uint32_t level) {
  size_t half_col = block % s->blocks_across * LANES;
  size_t first_row = block / s->blocks_across * BLOCK_ROWS;
  uint8_t changed[LANES] = {0};
  for (size_t row = first_row; row < first_row + BLOCK_ROWS; row++) {
    uint8_t fresh[LANES];
    size_t odd = (row + color) & 1;
    relax(left_at(s, color, row, half_col), left_at(s, !color, row, half_col), s->stride, odd,
          prices_at(s, color, row, half_col), fresh, changed);
    for (size_t i = 0; any_set(fresh) && i < LANES; i++) {
      if (fresh[i]) {
        s->steps[row * (size_t)s->maze->grid.cols + 2 * (half_col + i) + odd] = level;
        s->unreached--;
      }
    }
  }
  if (any_set(changed))
    wake_around(s, block);
}

mzk_status mzk_run_stencil(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                           uint32_t powers, uint32_t *steps) {
  stencil s = {.maze = maze, .steps = steps, .unreached = maze->room_count - 1};
  if (!set_up(&s, workspace))
    return MZK_NO_MEMORY;
  size_t row = from / (uint32_t)maze->grid.cols;
  size_t col = from % (uint32_t)maze->grid.cols;
  unsigned color = (row + col) & 1;
  *left_at(&s, color, row, col / 2) = (uint8_t)(powers + 1);
  steps[from] = 0;
  wake_around(&s, row / BLOCK_ROWS * s.blocks_across + col / 2 / LANES);
  for (uint32_t level = 1; s.next_count > 0 && s.unreached > 0; level++) {
    uint32_t *blocks = s.next;
    size_t count = s.next_count;
    s.next = s.now;
    s.now = blocks;
    s.next_count = 0;
    color = !color;
    for (size_t i = 0; i < count; i++)
      s.woken[blocks[i]] = 0;
    for (size_t i = 0; i < count; i++)
      update_block(&s, blocks[i], color, level);
    if (mzk_should_stop(&workspace->pacer, count * BLOCK_ROWS))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}
