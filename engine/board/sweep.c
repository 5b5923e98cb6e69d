/* Every row's fate in one pass from the right.
 *
 * A space wins if its rule does not block and the space that it leads to wins. With a column's
 * winners as a bit set, that is a shift and an AND for each kind, 64 rows at a time. The sweep
 * stops at a column with no winner, which on a random board comes soon. */
#include <string.h>

#include "board.h"

/* Sets the bits of the rows that hold `kind` in this column. */
static void select_kind(const mzk_board *board, int32_t col, int kind, uint64_t *restrict rows) {
  size_t words = board->column_words;
  memset(rows, 0xFF, words * sizeof *rows);
  for (int plane = 0; plane < board->plane_count; plane++) {
    const uint64_t *bits = board->bits + mzk_plane_offset(board, col, plane);
    uint64_t flip = kind >> plane & 1 ? 0 : UINT64_MAX;
    for (size_t i = 0; i < words; i++)
      rows[i] &= bits[i] ^ flip;
  }
}

/* Adds to `wins` each of `rows` whose row `shift` lower is in `later`, which has zeros around. */
static void add_shifted(uint64_t *restrict wins, const uint64_t *rows, const uint64_t *later,
                        size_t words, int32_t shift) {
  int bits = (int)((uint32_t)shift % 64);
  later += (shift - bits) / 64;
  for (size_t i = 0; i < words; i++)
    wins[i] |= rows[i] & (later[i] >> bits | later[i + 1] << 1 << (63 - bits));
}

/* Replaces the next column's winners with this one's, and says whether there are any. */
static bool sweep_column(const mzk_board *board, int32_t col, uint64_t *later, uint64_t *scratch) {
  size_t words = board->column_words;
  uint64_t *rows = scratch;
  uint64_t *wins = memset(scratch + words, 0, words * sizeof *scratch);
  for (int kind = 0; kind < board->kind_count; kind++) {
    if (!board->rules[kind].blocks) {
      select_kind(board, col, kind, rows);
      add_shifted(wins, rows, later, words, board->rules[kind].shift);
    }
  }
  /* The spare bits of the last word read as empty spaces, which lead only to each other. */
  uint64_t any = 0;
  for (size_t i = 0; i < words; i++)
    any |= later[i] = wins[i];
  return any != 0;
}

mzk_status mzk_board_winners(const mzk_board *board, bool *wins) {
  /* Two columns of scratch, then the winners between margins as wide as any shift. */
  size_t words = board->column_words;
  size_t size = (5 * words + 1) * sizeof(uint64_t);
  uint64_t *scratch = mzk_allocate(&board->host, size);
  if (!scratch)
    return MZK_NO_MEMORY;
  uint64_t *winners = scratch + 3 * words;
  for (int32_t row = 0; row < board->rows; row++)
    winners[row / 64] |= UINT64_C(1) << row % 64;

  mzk_status status = MZK_OK;
  mzk_pacer pacer = {.host = &board->host};
  for (int32_t col = board->cols - 1; col >= 0 && status == MZK_OK; col--) {
    if (!sweep_column(board, col, winners, scratch))
      break;
    if (mzk_should_stop(&pacer, words))
      status = MZK_INTERRUPTED;
  }
  for (int32_t row = 0; row < board->rows; row++)
    wins[row] = winners[row / 64] >> row % 64 & 1;
  mzk_release(&board->host, scratch, size);
  return status;
}
