/* A board that players cross from left to right, one column a turn, under a table of rules.
 *
 * Each space holds a kind: 0 is empty, and kind k follows rules[k - 1]. In a turn the space's rule
 * blocks the player or shifts their row; a player still on the board then moves one column right,
 * and wins on leaving it. */
#ifndef MAZEKIT_BOARD_H
#define MAZEKIT_BOARD_H

#include "base.h"

enum { MZK_MAX_RULES = 15 };

typedef struct mzk_board mzk_board;

typedef struct mzk_rule {
  bool blocks;
  int32_t shift; /* rows down; negative is up */
} mzk_rule;

typedef struct mzk_board_options {
  int32_t rows, cols;
  const mzk_rule *rules; /* copied */
  int rule_count;
} mzk_board_options;

typedef enum mzk_fate { MZK_WON, MZK_BLOCKED, MZK_OFF_TOP, MZK_OFF_BOTTOM } mzk_fate;

typedef struct mzk_outcome {
  mzk_fate fate;
  int32_t turns;
} mzk_outcome;

/* Every space starts empty. */
MZK_API mzk_status mzk_board_new(const mzk_host *host, const mzk_board_options *options,
                                 mzk_board **board);
MZK_API void mzk_board_free(mzk_board *board);

MZK_API int32_t mzk_board_rows(const mzk_board *board);
MZK_API int32_t mzk_board_cols(const mzk_board *board);

/* The kind in a space; -1 off the board. */
MZK_API int mzk_board_at(const mzk_board *board, int32_t row, int32_t col);
MZK_API mzk_status mzk_board_set(mzk_board *board, int32_t row, int32_t col, int kind);

/* Plays from column 0 of `row`. `trace` is NULL, or has space for the row in which each turn
 * began. */
MZK_API mzk_status mzk_board_play(const mzk_board *board, int32_t row, mzk_outcome *outcome,
                                  int32_t *trace);

/* Sets wins[row] for every row, in one sweep. */
MZK_API mzk_status mzk_board_winners(const mzk_board *board, bool *wins);

typedef struct mzk_repair {
  int32_t removals;
  int32_t ties; /* turns with an equally good alternative; 0 if the repair is unique */
} mzk_repair;

/* Finds the fewest obstacles to remove so that `row` wins. For each column it sets the row in which
 * that turn begins, and whether the obstacle there is removed. */
MZK_API mzk_status mzk_board_repair(const mzk_board *board, int32_t row, mzk_repair *repair,
                                    int32_t *trace, bool *removed);

#endif
