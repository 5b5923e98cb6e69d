/* mazekit.terminal. It is a module for the command alone, so that a game that embeds the core gets
 * no signal handlers. */
#include "core/runtime/check.h"
#include "os/terminal.h"

/* terminal.take(): false unless input and output are both a terminal. */
static int terminal_take(lua_State *L) {
  lua_pushboolean(L, mzl_take_terminal());
  return 1;
}

static int terminal_give_back(lua_State *L) {
  (void)L;
  mzl_give_back_terminal();
  return 0;
}

/* terminal.read_keys(milliseconds): what has been typed, "" if nothing in time, nil at the end. */
static int terminal_read_keys(lua_State *L) {
  int timeout = (int)mzl_check_integer(L, 1, "milliseconds", 0, 1000);
  char keys[256];
  int count = mzl_read_keys(keys, sizeof keys, timeout);
  if (count < 0)
    return 0;
  lua_pushlstring(L, keys, (size_t)count);
  return 1;
}

/* terminal.size(): lines and columns. */
static int terminal_size(lua_State *L) {
  mzl_terminal_size size = mzl_measure_terminal();
  mzl_push_integer(L, size.lines ? size.lines : 24);
  mzl_push_integer(L, size.columns ? size.columns : 80);
  return 2;
}

/* terminal.is_output(): whether standard output is a terminal. */
static int terminal_is_output(lua_State *L) {
  lua_pushboolean(L, mzl_output_is_terminal());
  return 1;
}

/* terminal.show_progress(label) */
static int terminal_show_progress(lua_State *L) {
  mzl_show_progress(lua_isnoneornil(L, 1) ? NULL : mzl_check_string(L, 1, "label", NULL));
  return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"is_output", terminal_is_output},
    {"show_progress", terminal_show_progress},
    {"take", terminal_take},
    {"give_back", terminal_give_back},
    {"read_keys", terminal_read_keys},
    {"size", terminal_size},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_terminal(lua_State *L);
int luaopen_mazekit_terminal(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
