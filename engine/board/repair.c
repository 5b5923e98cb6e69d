/* Finds the fewest obstacles to remove so that a row wins, by dynamic programming from the right.
 * At each space it takes the cheaper choice: follow the space's rule, or remove it and go straight
 * on. */
#include "board.h"

enum { REMOVE = 1, TIED = 2 };

/* Sets each space's choice, and leaves the costs of column 0 in `later`. */
static mzk_status choose_repairs(const mzk_board *board, uint8_t *choices, int32_t *later,
                                 int32_t *costs) {
  mzk_pacer pacer = {.host = &board->host};
  for (int32_t col = board->cols - 1; col >= 0; col--) {
    uint8_t *column = choices + (size_t)col * (size_t)board->rows;
    for (int32_t row = 0; row < board->rows; row++) {
      mzk_rule rule = board->rules[mzk_board_at(board, row, col)];
      int32_t onto = row + rule.shift;
      int32_t keeping = rule.blocks || onto < 0 || onto >= board->rows ? INT32_MAX : later[onto];
      int32_t removing = later[row] + 1;
      column[row] = removing < keeping ? REMOVE : removing == keeping ? TIED : 0;
      costs[row] = removing < keeping ? removing : keeping;
    }
    for (int32_t row = 0; row < board->rows; row++)
      later[row] = costs[row];
    if (mzk_should_stop(&pacer, (size_t)board->rows))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_board_repair(const mzk_board *board, int32_t row, mzk_repair *repair, int32_t *trace,
                            bool *removed) {
  if (row < 0 || row >= board->rows)
    return MZK_BAD_ARGUMENT;
  size_t rows = (size_t)board->rows;
  size_t size = 2 * rows * sizeof(int32_t) + rows * (size_t)board->cols;
  int32_t *costs = mzk_allocate(&board->host, size);
  if (!costs)
    return MZK_NO_MEMORY;
  uint8_t *choices = (uint8_t *)(costs + 2 * rows);
  mzk_status status = choose_repairs(board, choices, costs, costs + rows);
  *repair = (mzk_repair){.removals = costs[row]};
  for (int32_t col = 0; col < board->cols && status == MZK_OK; col++) {
    uint8_t choice = choices[(size_t)col * rows + (size_t)row];
    trace[col] = row;
    removed[col] = choice == REMOVE;
    repair->ties += choice == TIED;
    row += removed[col] ? 0 : board->rules[mzk_board_at(board, row, col)].shift;
  }
  mzk_release(&board->host, costs, size);
  return status;
}
