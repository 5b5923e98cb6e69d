/* A game's side of the host library: who owns a maze when, and what a sandbox gives back. */
#include <mazekit/script.h>

#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "require.h"

static void run(lua_State *L, const char *code) {
  if (luaL_dostring(L, code))
    require(false, lua_tostring(L, -1));
}

static void pass_mazes(void) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  mzk_lua_open(L);
  run(L, "package.path, package.cpath = '', ''");

  mzk_maze *given;
  require(mzk_maze_new(NULL, &(mzk_maze_options){.rows = 1, .cols = 2}, &given) == MZK_OK,
          "a maze");
  mzk_lua_push_maze(L, given);
  require(mzk_lua_to_maze(L, -1) == given, "Lua holds the very maze");
  lua_setglobal(L, "given");
  run(L, "given:set_wall(0, 0, 'east', false) assert(given:solve().steps == 1)");
  require(mzk_maze_way(given, 0, MZK_EAST) == MZK_OPEN, "C sees the edit");
  run(L, "assert(select(2, pcall(given.render, given, { format = 'png' })):find 'PNG needs')");

  run(L,
      "made = require('mazekit').generate { rows = 4, cols = 4, place = 'corners' } return made");
  mzk_maze *borrowed = mzk_lua_to_maze(L, -1);
  mzk_maze *taken = mzk_lua_take_maze(L, -1);
  require(taken && taken == borrowed && !mzk_lua_take_maze(L, -1), "a maze is taken once");
  run(L, "assert(not pcall(made.solve, made)) return 7");
  require(!mzk_lua_to_maze(L, -1), "a number is no maze");
  lua_close(L);
  require(mzk_maze_start(taken) == 0, "a taken maze outlives the state");
  mzk_maze_free(taken);
}

static mzk_status sandboxed(const char *text, double seconds, mzk_script_result *result) {
  mzk_script script = {
      .text = text, .length = strlen(text), .max_seconds = seconds, .max_bytes = 8 << 20};
  return mzk_run_sandboxed(&script, result);
}

int main(void) {
  pass_mazes();
  mzk_script_result result;
  require(sandboxed("while true do end", 0.3, &result) == MZK_INTERRUPTED, "time runs out");
  require(sandboxed("return require('mazekit').new(9000, 9000)", 60, &result) == MZK_NO_MEMORY,
          "memory runs out");
  require(sandboxed("error 'oops'", 60, &result) == MZK_BAD_ARGUMENT &&
              strstr(result.message, "script:1: oops"),
          "an error is told");
  require(sandboxed("return require('mazekit').new(2, 3)", 60, &result) == MZK_OK,
          "the host carries on");
  require(result.maze && mzk_maze_room_count(result.maze) == 6, "the script's maze comes out");
  mzk_maze_free(result.maze);
  puts("done");
  return 0;
}
