/* Every row's fate in one pass from the right.
 *
 * A space wins if its rule does not block and the space that it leads to wins. With a column's
 * winners as a bit set, that is a shift and an AND for each kind, 64 rows at a time. The sweep
 * stops at a column with no winner, which on a random board comes soon. */
#include "base/prefetch.h"
#include "board.h"

/* Adds to `wins` each row that holds `kind` and leads to a row in `later`, the next column's
 * winners. `later` is padded with zeros on both sides. */
static inline void add_kind(const mzk_board *board, int32_t col, int kind, int planes,
                            const uint64_t *restrict later, uint64_t *restrict wins) {
  const size_t words = board->column_words;
  const uint64_t *restrict column = board->bits + mzk_plane_offset(board, col, 0);
  int32_t shift = board->rules[kind].shift;
  int bits = (int)((uint32_t)shift % 64);
  later += (shift - bits) / 64;
  for (size_t i = 0; i < words; i++) {
    uint64_t rows = later[i] >> bits | later[i + 1] << 1 << (63 - bits);
    for (int plane = 0; plane < planes; plane++)
      rows &= column[(size_t)plane * words + i] ^ (kind >> plane & 1 ? 0 : UINT64_MAX);
    wins[i] |= rows;
  }
}

/* The sweep runs backward through memory, so the processor does not prefetch for it. */
static void prefetch_column(const mzk_board *board, int32_t col) {
  enum { WORDS_IN_A_LINE = 8 };
  size_t end = mzk_plane_offset(board, col + 1, 0);
  for (size_t i = mzk_plane_offset(board, col, 0); i < end; i += WORDS_IN_A_LINE)
    mzk_prefetch(&board->bits[i]);
}

/* Replaces the next column's winners with this one's, and says whether there are any. */
static bool sweep_column(const mzk_board *board, int32_t col, uint64_t *later, uint64_t *wins) {
  size_t words = board->column_words;
  for (int kind = 0; kind < board->kind_count; kind++) {
    if (board->rules[kind].blocks)
      continue;
    if (board->plane_count == 2) /* the usual case; a constant lets the loop be vectorized */
      add_kind(board, col, kind, 2, later, wins);
    else
      add_kind(board, col, kind, board->plane_count, later, wins);
  }
  /* The spare bits of the last word read as empty spaces, which lead only to each other. */
  uint64_t any = 0;
  for (size_t i = 0; i < words; i++) {
    any |= later[i] = wins[i];
    wins[i] = 0;
  }
  return any != 0;
}

mzk_status mzk_board_winners(const mzk_board *board, bool *wins) {
  /* A column of scratch, then the winners between margins as wide as any shift. */
  size_t words = board->column_words;
  size_t size = (4 * words + 1) * sizeof(uint64_t);
  uint64_t *scratch = mzk_allocate(&board->host, size);
  if (!scratch)
    return MZK_NO_MEMORY;
  uint64_t *winners = scratch + 2 * words;
  for (int32_t row = 0; row < board->rows; row++)
    winners[row / 64] |= UINT64_C(1) << row % 64;

  mzk_status status = MZK_OK;
  mzk_pacer pacer = {.host = &board->host};
  for (int32_t col = board->cols - 1; col >= 0 && status == MZK_OK; col--) {
    prefetch_column(board, col > 2 ? col - 2 : 0);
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
