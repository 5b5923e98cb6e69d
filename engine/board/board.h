/* Board storage. Each bit of a space's kind lies in a plane of its own, and each plane runs down
 * the columns, so that one word holds a bit of 64 rows and the sweep moves 64 players at once. */
#ifndef MZK_BOARD_H
#define MZK_BOARD_H

#include <mazekit/board.h>

#include "base/host.h"

struct mzk_board {
  int32_t rows, cols;
  int kind_count, plane_count;
  mzk_rule rules[MZK_MAX_RULES + 1]; /* by kind */
  size_t column_words;               /* of one plane */
  mzk_host host;
  uint64_t bits[]; /* column by column; within a column, plane by plane */
};

static inline size_t mzk_plane_offset(const mzk_board *board, int32_t col, int plane) {
  return ((size_t)col * (size_t)board->plane_count + (size_t)plane) * board->column_words;
}

#endif
