/* mazekit.runner: the sandbox as a Lua module, for `mazekit run --sandbox`. */
#include <mazekit/script.h>

#include <stdio.h>

#include "core/runtime/check.h"
#include "os/os.h"
#include "sandbox.h"

enum { GRACE_SECONDS = 1, BAD_INPUT = 2 };

static void print_line(void *data, const char *line, size_t length) {
  (void)data;
  (void)fwrite(line, 1, length, stdout);
  (void)putchar('\n');
  (void)fflush(stdout); /* the watchdog cannot */
}

/* runner(text, name, max_bytes, max_seconds, arguments...): whether it ran, and if not why. */
static int runner(lua_State *L) {
  mzk_script script = {.name = mzl_check_string(L, 2, "name", NULL), .print = print_line};
  script.text = mzl_check_string(L, 1, "text", &script.length);
  uint64_t bytes = (uint64_t)mzl_check_integer(L, 3, "max_bytes", 1, MZL_MAX_INTEGER);
  script.max_bytes = bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
  script.max_seconds = mzl_check_number(L, 4, "max_seconds");
  size_t count = (size_t)lua_gettop(L) - 4;
  const char **arguments = lua_newuserdata(L, (count + 1) * sizeof(const char *));
  for (size_t i = 0; i < count; i++)
    arguments[i] = mzl_check_string(L, (int)i + 5, "argument", NULL);
  arguments[count] = NULL;
  script.arguments = arguments;

  /* Lua itself has a few long loops that no hook reaches. */
  char last_words[128];
  (void)snprintf(last_words, sizeof last_words,
                 "mazekit: " MZL_TIME_LIMIT_MESSAGE ", and had to be ended\n", script.max_seconds);
  mzl_start_watchdog(script.max_seconds + GRACE_SECONDS, last_words, BAD_INPUT);
  mzk_script_result result;
  mzk_status status = mzk_run_sandboxed(&script, &result);
  mzl_stop_watchdog();
  mzk_maze_free(result.maze);
  lua_pushboolean(L, status == MZK_OK);
  lua_pushstring(L, result.message);
  return 2;
}

MZK_API int luaopen_mazekit_runner(lua_State *L);
int luaopen_mazekit_runner(lua_State *L) {
  lua_pushcfunction(L, runner);
  return 1;
}
