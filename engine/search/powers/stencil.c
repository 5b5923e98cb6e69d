/* The search with powers as a stencil, for when the wave enters each room again and again.
 *
 * Each room holds the most powers left on reaching it, plus one. In a level it takes the best of
 * itself and each neighbor less the wall between. That has no branches, so the compiler does 16
 * rooms at once, and a room improved twenty times costs less than the wave pays for two. Only one
 * color of the checkerboard can change in a level, so each color has arrays of its own, and only
 * blocks near a change are looked at.
 *
 * The rooms that change are the very arrivals that the wave would have made. So the stencil can
 * tell when it has become slower than the wave, as it does along a winding corridor once the powers
 * are spent. */
#include "powers.h"

#include <string.h>

#include "base/vectors.h"
#include "expand.h"

enum { LANES = 16, BLOCK_ROWS = 8, BLOCK_COST_IN_ARRIVALS = 4 };

typedef uint16_t lane;

typedef struct stencil {
  const mzk_maze *maze;
  size_t blocks_across, blocks_down, stride;
  lane *left[2];        /* by color, with a margin of zeros all round */
  lane *prices[2];      /* likewise; two bits for entering from each side: 0, 1, or -1 for no way */
  uint8_t *woken;       /* by block: whether it is listed for the next level */
  uint32_t *now, *next; /* lists of blocks */
  size_t next_count;
  uint32_t *steps;
  uint32_t unreached;
  int64_t gain; /* the work saved so far, compared with the wave, in arrivals */
} stencil;

static size_t lane_at(const stencil *s, size_t row, size_t half_col) {
  return (row + 1) * s->stride + half_col + 1;
}

/* Moves each of four bits to twice its place. */
static unsigned spread_bits(unsigned sides) {
  sides = (sides | sides << 2) & 0x33;
  return (sides | sides << 1) & 0x55;
}

/* False if interrupted. */
static bool fill_prices(const stencil *s, mzk_pacer *pacer) {
  const mzk_maze *maze = s->maze;
  mzk_room room = 0;
  for (size_t row = 0; row < (size_t)maze->grid.rows; row++) {
    for (size_t col = 0; col < (size_t)maze->grid.cols; col++, room++) {
      s->prices[(row + col) & 1][lane_at(s, row, col / 2)] =
          (lane)(spread_bits(mzk_walls_in(maze, room)) |
                 3 * spread_bits(mzk_passable(maze, room) ^ 15));
    }
    if (mzk_should_stop(pacer, (size_t)maze->grid.cols))
      return false;
  }
  return true;
}

/* Returns the lanes in each of the four arrays. */
static size_t lay_out(stencil *s) {
  s->blocks_across = (size_t)((uint32_t)s->maze->grid.cols / 2 / LANES) + 1;
  s->blocks_down = ((size_t)s->maze->grid.rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
  s->stride = (s->blocks_across + 1) * LANES;
  return (s->blocks_down * BLOCK_ROWS + 2) * s->stride;
}

bool mzk_stencil_suits(const mzk_maze *maze) {
  enum { MAX_BYTES_PER_ROOM = 6, SPARE_BYTES = 1 << 18 };
  size_t bytes = 4 * lay_out(&(stencil){.maze = maze}) * sizeof(lane);
  return bytes <= MAX_BYTES_PER_ROOM * (size_t)maze->grid.size + SPARE_BYTES;
}

static mzk_status set_up(stencil *s, mzk_workspace *workspace) {
  size_t lanes = lay_out(s);
  size_t blocks = s->blocks_across * s->blocks_down;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, 4 * lanes * sizeof(lane) + blocks,
                      1) ||
      !mzk_buffer_fit(&workspace->host, &workspace->lists, 2 * blocks, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  s->left[0] = workspace->scratch.data;
  s->left[1] = s->left[0] + lanes;
  s->prices[0] = s->left[1] + lanes;
  s->prices[1] = s->prices[0] + lanes;
  s->woken = memset(s->prices[1] + lanes, 0, blocks);
  s->now = workspace->lists.data;
  s->next = s->now + blocks;
  mzk_pacer *pacer = &workspace->pacer;
  bool filled = mzk_fill(pacer, s->left[0], 0, 2 * lanes * sizeof(lane)) &&
                mzk_fill(pacer, s->prices[0], 0xFF, 2 * lanes * sizeof(lane)) &&
                fill_prices(s, pacer);
  return filled ? MZK_OK : MZK_INTERRUPTED;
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

static inline lane larger_lane(lane a, lane b) { return a > b ? a : b; }

/* Sign extension turns -1 into a price that no one can pay. */
static inline lane price_from(lane prices, size_t side) {
  return (lane)((int16_t)(prices << (14 - 2 * side)) >> 14);
}

static inline lane after_paying(lane left, lane price) {
  return (lane)(larger_lane(left, price) - price);
}

static inline bool any_set(const lane *lanes) {
  uint64_t words[4];
  memcpy(words, lanes, sizeof words);
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}

/* Updates LANES rooms. It sets `fresh` for those reached for the first time, and adds 1 to
 * `changed` for all that improved. */
static inline void relax(lane *restrict own, const lane *restrict beside, size_t stride, size_t odd,
                         const lane *restrict prices, lane *restrict fresh,
                         lane *restrict changed) {
  const lane *from[4] = {beside - stride, beside + odd, beside + stride, beside + odd - 1};
#pragma GCC unroll 1 /* unrolled first, it would not be vectorized */
  for (size_t i = 0; i < LANES; i++) {
    lane best = own[i];
    for (size_t side = 0; side < 4; side++)
      best = larger_lane(best, after_paying(from[side][i], price_from(prices[i], side)));
    fresh[i] = own[i] == 0 ? best : 0;
    changed[i] = (lane)(changed[i] + (best != own[i]));
    own[i] = best;
  }
}

static void update_block(stencil *s, size_t block, unsigned color, uint32_t level) {
  size_t half_col = block % s->blocks_across * LANES;
  size_t first_row = block / s->blocks_across * BLOCK_ROWS;
  lane changed[LANES] = {0};
  for (size_t row = first_row; row < first_row + BLOCK_ROWS; row++) {
    lane fresh[LANES];
    size_t odd = (row + color) & 1;
    size_t at = lane_at(s, row, half_col);
    relax(s->left[color] + at, s->left[!color] + at, s->stride, odd, s->prices[color] + at, fresh,
          changed);
    for (size_t i = 0; any_set(fresh) && i < LANES; i++) {
      if (fresh[i]) {
        s->steps[row * (size_t)s->maze->grid.cols + 2 * (half_col + i) + odd] = level;
        s->unreached--;
      }
    }
  }
  lane arrivals = 0;
  for (size_t i = 0; i < LANES; i++)
    arrivals = (lane)(arrivals + changed[i]);
  s->gain += arrivals - BLOCK_COST_IN_ARRIVALS;
  if (arrivals > 0)
    wake_around(s, block);
}

static void update_level(stencil *s, size_t count, unsigned color, uint32_t level) {
  for (size_t i = 0; i < count; i++)
    s->woken[s->now[i]] = 0;
  for (size_t i = 0; i < count; i++)
    update_block(s, s->now[i], color, level);
}

MZK_WIDE static void update_level_wide(stencil *s, size_t count, unsigned color, uint32_t level) {
  update_level(s, count, color, level);
}

static lane left_at(const stencil *s, size_t row, size_t col) {
  return s->left[(row + col) & 1][lane_at(s, row, col / 2)];
}

static bool can_improve_neighbor(const stencil *s, mzk_room room, size_t row, size_t col) {
  const mzk_maze *maze = s->maze;
  for (unsigned sides = mzk_passable(maze, room); sides; sides = mzk_other_sides(sides)) {
    int side = mzk_first_side(sides);
    lane beyond = left_at(s, row + (side == MZK_SOUTH) - (side == MZK_NORTH),
                          col + (side == MZK_EAST) - (side == MZK_WEST));
    if (after_paying(left_at(s, row, col), mzk_walls(maze, room) >> side & 1) > beyond)
      return true;
  }
  return false;
}

/* Converts the stencil's state to the wave's. Each room gets its cell, and the rooms that could
 * improve a neighbor become the newest level. */
static mzk_status hand_over_to_wave(const stencil *s, mzk_wave *wave) {
  uint32_t *cells = wave->workspace->cells.data;
  mzk_room room = 0;
  for (size_t row = 0; row < (size_t)s->maze->grid.rows; row++) {
    if (!mzk_wave_reserve(wave, (size_t)s->maze->grid.cols))
      return MZK_NO_MEMORY;
    for (size_t col = 0; col < (size_t)s->maze->grid.cols; col++, room++) {
      lane left = left_at(s, row, col);
      uint32_t spent = wave->budget + 1 - left;
      cells[room] = left > 0 ? mzk_listed_cell(spent) - 1 : MZK_UNREACHED;
      if (s->woken[row / BLOCK_ROWS * s->blocks_across + col / 2 / LANES] &&
          can_improve_neighbor(s, room, row, col))
        wave->log[wave->end++] = (mzk_arrival){room, spent};
    }
    if (mzk_should_stop(&wave->workspace->pacer, (size_t)s->maze->grid.cols / 4))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static mzk_status start_wave(const stencil *s, mzk_wave *wave, uint32_t level) {
  mzk_status status = mzk_wave_start(wave, (mzk_sources){0});
  if (status != MZK_OK || s->next_count == 0 || s->unreached == 0)
    return status;
  wave->log[0].spent = wave->steps = level;
  status = hand_over_to_wave(s, wave);
  mzk_wave_resume(wave);
  wave->has_gaps = true;
  if (status != MZK_OK)
    mzk_wave_finish(wave);
  return status;
}

mzk_status mzk_run_stencil(mzk_wave *wave, mzk_room from, uint32_t *steps, size_t *reached) {
  const mzk_maze *maze = wave->maze;
  mzk_workspace *workspace = wave->workspace;
  stencil s = {.maze = maze, .steps = steps, .unreached = maze->room_count - 1};
  mzk_status status = set_up(&s, workspace);
  if (status != MZK_OK)
    return status;
  size_t row = from / (uint32_t)maze->grid.cols;
  size_t col = from % (uint32_t)maze->grid.cols;
  unsigned color = (row + col) & 1;
  s.left[color][lane_at(&s, row, col / 2)] = (lane)(wave->budget + 1);
  steps[from] = 0;
  wake_around(&s, row / BLOCK_ROWS * s.blocks_across + col / 2 / LANES);
  bool wide = mzk_uses_wide_vectors(workspace);
  /* Stop once the gain has fallen from its peak by about the cost of handing over to the wave. */
  const int64_t patience = maze->grid.size / 2;
  uint32_t level = 0;
  for (int64_t best = 0; s.next_count > 0 && s.unreached > 0 && s.gain > best - patience;) {
    uint32_t *blocks = s.next;
    size_t count = s.next_count;
    s.next = s.now;
    s.now = blocks;
    s.next_count = 0;
    color = !color;
    (wide ? update_level_wide : update_level)(&s, count, color, ++level);
    best = s.gain > best ? s.gain : best;
    if (mzk_should_stop(&workspace->pacer, count * BLOCK_ROWS))
      return MZK_INTERRUPTED;
  }
  *reached = maze->room_count - s.unreached;
  return start_wave(&s, wave, level);
}
