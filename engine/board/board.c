/* A board's spaces, and one player's game. */
#include "board.h"

static size_t board_bytes(const mzk_board *board) {
  return sizeof *board + mzk_plane_offset(board, board->cols, 0) * sizeof(uint64_t);
}

/* A shift by the board's height already leaves the board, so larger ones are cut to that to prevent
 * overflow. */
static mzk_rule clamp_rule(mzk_rule rule, int32_t rows) {
  if (rule.shift > rows)
    rule.shift = rows;
  if (rule.shift < -rows)
    rule.shift = -rows;
  return rule;
}

mzk_status mzk_board_new(const mzk_host *host, const mzk_board_options *options,
                         mzk_board **board) {
  *board = NULL;
  if (options->rows < 1 || options->cols < 1 || options->rule_count < 0 ||
      options->rule_count > MZK_MAX_RULES)
    return MZK_BAD_ARGUMENT;
  if ((uint64_t)options->rows * (uint64_t)options->cols > MZK_MAX_ROOMS)
    return MZK_TOO_LARGE;
  mzk_board header = {
      .rows = options->rows,
      .cols = options->cols,
      .kind_count = options->rule_count + 1,
      .column_words = ((size_t)options->rows + 63) / 64,
      .host = mzk_host_complete(host),
  };
  while (options->rule_count >> header.plane_count)
    header.plane_count++;
  for (int i = 0; i < options->rule_count; i++)
    header.rules[i + 1] = clamp_rule(options->rules[i], header.rows);
  *board = mzk_allocate(&header.host, board_bytes(&header));
  if (!*board)
    return MZK_NO_MEMORY;
  **board = header;
  return MZK_OK;
}

void mzk_board_free(mzk_board *board) {
  if (!board)
    return;
  mzk_host host = board->host;
  mzk_release(&host, board, board_bytes(board));
}

int32_t mzk_board_rows(const mzk_board *board) { return board->rows; }
int32_t mzk_board_cols(const mzk_board *board) { return board->cols; }

static bool has_space(const mzk_board *board, int32_t row, int32_t col) {
  return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

static size_t word_of(const mzk_board *board, int32_t row, int32_t col, int plane) {
  return mzk_plane_offset(board, col, plane) + (size_t)row / 64;
}

int mzk_board_at(const mzk_board *board, int32_t row, int32_t col) {
  if (!has_space(board, row, col))
    return -1;
  int kind = 0;
  for (int plane = 0; plane < board->plane_count; plane++)
    kind |= (int)(board->bits[word_of(board, row, col, plane)] >> row % 64 & 1) << plane;
  return kind;
}

mzk_status mzk_board_set(mzk_board *board, int32_t row, int32_t col, int kind) {
  if (!has_space(board, row, col) || kind < 0 || kind >= board->kind_count)
    return MZK_BAD_ARGUMENT;
  for (int plane = 0; plane < board->plane_count; plane++) {
    uint64_t *word = &board->bits[word_of(board, row, col, plane)];
    *word = (*word & ~(UINT64_C(1) << row % 64)) | (uint64_t)(kind >> plane & 1) << row % 64;
  }
  return MZK_OK;
}

mzk_status mzk_board_play(const mzk_board *board, int32_t row, mzk_outcome *outcome,
                          int32_t *trace) {
  if (!has_space(board, row, 0))
    return MZK_BAD_ARGUMENT;
  mzk_pacer pacer = {.host = &board->host};
  mzk_outcome game = {MZK_WON, 0};
  for (; game.turns < board->cols && game.fate == MZK_WON; game.turns++) {
    if (trace)
      trace[game.turns] = row;
    mzk_rule rule = board->rules[mzk_board_at(board, row, game.turns)];
    row += rule.shift;
    if (rule.blocks)
      game.fate = MZK_BLOCKED;
    else if (row < 0)
      game.fate = MZK_OFF_TOP;
    else if (row >= board->rows)
      game.fate = MZK_OFF_BOTTOM;
    if (mzk_should_stop(&pacer, 1))
      return MZK_INTERRUPTED;
  }
  *outcome = game;
  return MZK_OK;
}
