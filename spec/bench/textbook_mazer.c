/* Mazer as its rules describe it. */
#include "baselines.h"

static bool wins(const char *board, int32_t rows, int32_t cols, int32_t row) {
  for (int32_t col = 0; col < cols; col++) {
    char space = board[(int64_t)row * cols + col];
    row += (space == '\\') - (space == '/');
    if (space == '|' || row < 0 || row >= rows)
      return false;
  }
  return true;
}

int32_t textbook_winners(const char *board, int32_t rows, int32_t cols) {
  int32_t count = 0;
  for (int32_t row = 0; row < rows; row++)
    count += wins(board, rows, cols, row);
  return count;
}
