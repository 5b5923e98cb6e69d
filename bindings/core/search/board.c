/* The board type. Its user value is a table of notes, such as its rules and seed. */
#include <string.h>

#include "core/parts.h"
#include "core/runtime/position.h"
#include "core/runtime/runtime.h"

typedef struct board {
  mzk_board *board;
  char symbols[MZK_MAX_RULES + 2]; /* by kind, as a string */
} board;

static board *check_board(lua_State *L) { return mzl_check(L, 1, MZL_BOARD, "self"); }

static int32_t check_row(lua_State *L, const board *self) {
  return (int32_t)mzl_check_integer(L, 2, "row", 0, mzk_board_rows(self->board) - 1);
}

static int32_t check_col(lua_State *L, const board *self) {
  return (int32_t)mzl_check_integer(L, 3, "col", 0, mzk_board_cols(self->board) - 1);
}

static int kind_of(const board *self, char symbol) {
  const char *found = symbol ? strchr(self->symbols, symbol) : NULL;
  return found ? (int)(found - self->symbols) : -1;
}

static mzk_rule pop_rule(lua_State *L) {
  int index = lua_gettop(L);
  mzl_check_table(L, index, "obstacle");
  lua_getfield(L, index, "blocks");
  lua_getfield(L, index, "shift");
  int64_t most = MZK_MAX_ROOMS;
  mzk_rule rule = {.blocks = lua_toboolean(L, index + 1)};
  if (!lua_isnil(L, index + 2))
    rule.shift = (int32_t)mzl_check_integer(L, index + 2, "shift", -most, most);
  lua_settop(L, index - 1);
  return rule;
}

/* core.new_board(rows, cols, symbols, obstacles, notes); the first symbol is the empty space's. */
static int core_new_board(lua_State *L) {
  mzk_position size = mzl_check_size(L, 1);
  size_t kinds;
  const char *symbols = mzl_check_string(L, 3, "symbols", &kinds);
  if (kinds < 1 || kinds > MZK_MAX_RULES + 1 || strlen(symbols) != kinds)
    mzl_bad_value(L, 3, "symbols", "1 to %d characters", MZK_MAX_RULES + 1);
  mzl_check_table(L, 4, "obstacles");
  mzl_check_table(L, 5, "notes");
  mzk_rule rules[MZK_MAX_RULES];
  mzk_board_options options = {size.row, size.col, rules, (int)kinds - 1};
  for (int i = 0; i < options.rule_count; i++) {
    lua_rawgeti(L, 4, i + 1);
    rules[i] = pop_rule(L);
  }
  board *made = mzl_new(L, MZL_BOARD, sizeof *made);
  lua_pushvalue(L, 5);
  lua_setuservalue(L, -2);
  memcpy(made->symbols, symbols, kinds);
  mzl_check_status(L, mzk_board_new(mzl_host(L), &options, &made->board));
  return 1;
}

/* core.board_row(board, row): its symbols, as a string. */
static int core_board_row(lua_State *L) {
  int32_t row = check_row(L, check_board(L));
  int32_t cols = mzk_board_cols(check_board(L)->board);
  char *text = lua_newuserdata(L, (size_t)cols);
  const board *self = check_board(L);
  for (int32_t col = 0; col < cols; col++)
    text[col] = self->symbols[mzk_board_at(self->board, row, col)];
  lua_pushlstring(L, text, (size_t)cols);
  return 1;
}

/* core.set_board_row(board, row, symbols) */
static int core_set_board_row(lua_State *L) {
  const board *self = check_board(L);
  int32_t row = check_row(L, self);
  size_t length;
  const char *text = mzl_check_string(L, 3, "symbols", &length);
  for (size_t col = 0; col < length; col++)
    mzl_check_status(L, mzk_board_set(self->board, row, (int32_t)col, kind_of(self, text[col])));
  return 0;
}

static int board_at(lua_State *L) {
  const board *self = check_board(L);
  int32_t row = check_row(L, self);
  int kind = mzk_board_at(self->board, row, check_col(L, self));
  if (kind == 0)
    lua_pushnil(L);
  else
    lua_pushlstring(L, &self->symbols[kind], 1);
  return 1;
}

static int board_set(lua_State *L) {
  const board *self = check_board(L);
  int32_t row = check_row(L, self);
  int32_t col = check_col(L, self);
  int kind = lua_isnoneornil(L, 4) ? 0 : -1;
  if (lua_type(L, 4) == LUA_TSTRING && lua_rawlen(L, 4) == 1)
    kind = kind_of(self, *lua_tostring(L, 4));
  if (kind < 0)
    mzl_bad_value(L, 4, "symbol", "nil or one of the characters %s", self->symbols + 1);
  mzl_check_status(L, mzk_board_set(self->board, row, col, kind));
  return 0;
}

static mzk_outcome play(lua_State *L, int32_t *trace) {
  const board *self = check_board(L);
  mzk_outcome outcome;
  mzl_check_status(L, mzk_board_play(self->board, check_row(L, self), &outcome, trace));
  return outcome;
}

static int board_will_win(lua_State *L) {
  lua_pushboolean(L, play(L, NULL).fate == MZK_WON);
  return 1;
}

/* Sets a field to the list of the spaces in a trace, or of those that are `chosen`. */
static void set_spaces(lua_State *L, const char *key, const int32_t *trace, int32_t turns,
                       const bool *chosen) {
  lua_newtable(L);
  for (int32_t col = 0, count = 0; col < turns; col++) {
    if (!chosen || chosen[col]) {
      mzl_push_position_table(L, (mzk_position){trace[col], col});
      lua_rawseti(L, -2, ++count);
    }
    mzl_check_interrupt(L, (size_t)col);
  }
  lua_setfield(L, -2, key);
}

static int board_repair(lua_State *L) {
  int32_t row = check_row(L, check_board(L));
  int32_t cols = mzk_board_cols(check_board(L)->board);
  int32_t *trace = lua_newuserdata(L, (size_t)cols * (sizeof *trace + sizeof(bool)));
  bool *removed = (bool *)(trace + cols);
  mzk_repair repair;
  mzl_check_status(L, mzk_board_repair(check_board(L)->board, row, &repair, trace, removed));
  lua_newtable(L);
  set_spaces(L, "removals", trace, cols, removed);
  set_spaces(L, "trace", trace, cols, NULL);
  mzl_set_integer(L, "ties", repair.ties);
  return 1;
}

static int board_play(lua_State *L) {
  static const char *const REASONS[] = {
      [MZK_BLOCKED] = "blocked", [MZK_OFF_TOP] = "top", [MZK_OFF_BOTTOM] = "bottom"};
  lua_settop(L, 2);
  int32_t *trace =
      lua_newuserdata(L, (size_t)mzk_board_cols(check_board(L)->board) * sizeof *trace);
  mzk_outcome outcome = play(L, trace);
  lua_newtable(L);
  lua_pushboolean(L, outcome.fate == MZK_WON);
  lua_setfield(L, -2, "won");
  mzl_set_integer(L, "turns", outcome.turns);
  lua_pushstring(L, REASONS[outcome.fate]);
  lua_setfield(L, -2, "reason");
  set_spaces(L, "trace", trace, outcome.turns, NULL);
  return 1;
}

static int board_winners(lua_State *L) {
  int32_t rows = mzk_board_rows(check_board(L)->board);
  bool *wins = lua_newuserdata(L, (size_t)rows * sizeof *wins);
  mzl_check_status(L, mzk_board_winners(check_board(L)->board, wins));
  lua_newtable(L);
  for (int32_t row = 0, count = 0; row < rows; row++) {
    if (wins[row]) {
      mzl_push_integer(L, row);
      lua_rawseti(L, -2, ++count);
    }
  }
  return 1;
}

static int board_index(lua_State *L) {
  if (mzl_push_method(L))
    return 1;
  const board *self = check_board(L);
  if (strcmp(mzl_key(L), "rows") == 0) {
    mzl_push_integer(L, mzk_board_rows(self->board));
  } else if (strcmp(mzl_key(L), "cols") == 0) {
    mzl_push_integer(L, mzk_board_cols(self->board));
  } else {
    mzl_push_note(L);
  }
  return 1;
}

static int board_newindex(lua_State *L) {
  mzl_error(L, "cannot assign %s: a board's fields are read-only", mzl_push_description(L, 2));
}

const luaL_Reg mzl_board_bindings[] = {
    {"new_board", core_new_board},
    {"board_row", core_board_row},
    {"set_board_row", core_set_board_row},
    {"board:at", board_at},
    {"board:set", board_set},
    {"board:will_win", board_will_win},
    {"board:play", board_play},
    {"board:winners", board_winners},
    {"board:repair", board_repair},
    {"board:__index", board_index},
    {"board:__newindex", board_newindex},
    {NULL, NULL},
};
