/* A game's side of the host library: who owns a maze when, and what a sandbox gives back. */
#include <mazekit/script.h>
#include <mazekit/snapshot.h>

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
  require(mzk_maze_set_entrances(given, &(mzk_wall){0, MZK_EAST}, 1) == MZK_BAD_ARGUMENT,
          "no entrance on an inner wall");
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

static void pass_marks(void) {
  mzk_script_result result;
  const char *level =
      "local maze = require('mazekit').new(2, 3):mark('spawn', 1, 2):mark('spawn', 0, 0) "
      "require('mazekit').solver(maze):path_search(0, 0, 0, 0) "
      "return maze:mark('door', 0, 1, { side = 'west', value = 'red' })";
  require(sandboxed(level, 60, &result) == MZK_OK, "a level with marks runs");
  mzk_maze *maze = result.maze;
  mzk_mark mark = {{"door", 0}, .room = 0, .on_wall = true, .side = MZK_EAST};
  require(mzk_maze_find_mark(maze, &mark) && mark.room == 1 && mark.value.type == MZK_TEXT &&
              strcmp(mark.value.text.bytes, "red") == 0,
          "a wall's mark comes out of the sandbox, and is found from its other side");
  mark.room = 4; /* its texts are still the maze's own */
  require(mzk_maze_add_mark(maze, &mark) == MZK_OK && mzk_maze_count_marks(maze, mark.name) == 2,
          "a game adds marks");
  mzk_mark_cursor cursor = 0;
  mzk_text spawn = {"spawn", 0};
  require(mzk_maze_next_mark(maze, spawn, &cursor, &mark) && mark.room == 5 &&
              mzk_maze_next_mark(maze, spawn, &cursor, &mark) && mark.room == 0 &&
              !mzk_maze_next_mark(maze, spawn, &cursor, &mark),
          "a name's marks come oldest first");
  require(mzk_maze_add_mark(maze, &(mzk_mark){{"", 0}, .room = 0}) == MZK_BAD_ARGUMENT &&
              mzk_maze_add_mark(maze, &(mzk_mark){spawn, .room = 6}) == MZK_BAD_ARGUMENT,
          "a mark needs a name and a room");

  mzk_snapshot *snapshot;
  mzk_maze *restored;
  require(mzk_snapshot_new(maze, &snapshot) == MZK_OK, "a snapshot is taken");
  mzk_maze_free(maze);
  require(mzk_snapshot_restore(snapshot, &restored) == MZK_STALE, "it knows that its maze is gone");
  mzk_snapshot_free(snapshot);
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
  pass_marks();
  puts("done");
  return 0;
}
