/* Checks the keys of a table of options. An error gives the name that was probably meant. */
#include <ctype.h>
#include <string.h>

#include "check.h"

enum { LONGEST_NAME = 32, SHORTEST_STEM = 4 };

static size_t fewer(size_t a, size_t b) { return a < b ? a : b; }

static int lower_case(char letter) { return tolower((unsigned char)letter); }

/* The edit distance, where letter case is no edit, and swapping two neighbors or leaving off the
 * end is one. */
static size_t count_edits(const char *typed, const char *known) {
  size_t rows = fewer(strlen(typed), LONGEST_NAME);
  size_t cols = fewer(strlen(known), LONGEST_NAME);
  size_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1];
  for (size_t i = 0; i <= LONGEST_NAME; i++)
    edits[i][0] = edits[0][i] = i;
  for (size_t i = 1; i <= rows; i++) {
    for (size_t j = 1; j <= cols; j++) {
      bool differs = lower_case(typed[i - 1]) != lower_case(known[j - 1]);
      edits[i][j] =
          fewer(edits[i - 1][j - 1] + differs, fewer(edits[i - 1][j], edits[i][j - 1]) + 1);
      if (i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1])
        edits[i][j] = fewer(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  size_t least = edits[rows][cols];
  for (size_t j = SHORTEST_STEM; j < cols; j++)
    least = fewer(least, edits[rows][j] + 1);
  return least;
}

void mzl_bad_name(lua_State *L, int index, const char *what) {
  int list = lua_gettop(L);
  const char *typed = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : "";
  const char *shown = mzl_push_description(L, index);
  const char *nearest = NULL;
  size_t least = (fewer(strlen(typed), LONGEST_NAME) + 1) / 3 + 1; /* a third may be wrong */
  lua_pushstring(L, lua_rawlen(L, list) > 0 ? "one of " : "none");
  for (int i = 1; i <= (int)lua_rawlen(L, list); i++) {
    lua_pushstring(L, i > 1 ? ", " : "");
    lua_rawgeti(L, list, i);
    const char *known = mzl_check_string(L, -1, "name", NULL);
    size_t edits = count_edits(typed, known);
    nearest = edits < least ? known : nearest;
    least = fewer(least, edits);
    lua_concat(L, 3);
  }
  if (nearest)
    mzl_error(L, "bad %s %s: did you mean \"%s\"?", what, shown, nearest);
  mzl_error(L, "bad %s %s: expected %s", what, shown, lua_tostring(L, -1));
}

static void check_option_name(lua_State *L, int index, const char *const *known) {
  for (size_t i = 0; known[i] && lua_type(L, index) == LUA_TSTRING; i++)
    if (strcmp(lua_tostring(L, index), known[i]) == 0)
      return;
  lua_newtable(L);
  for (int i = 0; known[i]; i++) {
    lua_pushstring(L, known[i]);
    lua_rawseti(L, -2, i + 1);
  }
  mzl_bad_name(L, index, "option");
}

void mzl_push_options(lua_State *L, int index, const char *const *known) {
  bool given = !lua_isnoneornil(L, index);
  if (given) {
    mzl_check_table(L, index, "options");
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
      check_option_name(L, lua_gettop(L) - 1, known);
  }
  for (size_t i = 0; known[i]; i++) {
    if (given)
      lua_getfield(L, index, known[i]);
    else
      lua_pushnil(L);
  }
}
