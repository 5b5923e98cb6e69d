/* mazekit for a C game with its own Lua 5.4. Link mazekit::lua, which has the Lua library built in.
 * mazekit.h does not include this header. */
#ifndef MAZEKIT_SCRIPT_H
#define MAZEKIT_SCRIPT_H

#include "marks.h"

struct lua_State;

/* Makes `require "mazekit"` work in a state that has the standard libraries open. */
MZK_API void mzk_lua_open(struct lua_State *L);

/* None of these three copies the maze. Like Lua's own API, they may raise a memory error. */

/* Borrows the maze at a stack index, for as long as Lua keeps it; NULL if that is no maze. */
MZK_API mzk_maze *mzk_lua_to_maze(struct lua_State *L, int index);
/* Takes it from Lua, whose value is then finalized. Free it with mzk_maze_free, before or after
 * lua_close. Its marks come with it; its seed and recipe stay behind. */
MZK_API mzk_maze *mzk_lua_take_maze(struct lua_State *L, int index);
/* Gives a maze to Lua, which will free it, and pushes it. Its host must outlive the state. */
MZK_API void mzk_lua_push_maze(struct lua_State *L, mzk_maze *maze);

/* Running a script that is not trusted. docs/embedding-lua.md says what this does not prevent. */

typedef struct mzk_script {
  const char *text; /* Lua source; compiled chunks are refused */
  size_t length;
  const char *name;             /* for messages; may be NULL */
  const char *const *arguments; /* the script's `...`, ended by NULL; may be NULL */
  size_t max_bytes;             /* Lua's and the engine's together; 0 is 64 MiB */
  double max_seconds;           /* 0 is 5 */
  void (*print)(void *data, const char *line, size_t length); /* NULL discards */
  void *data;
} mzk_script;

typedef struct mzk_script_result {
  mzk_maze *maze;    /* what the script returned if that is a maze, to be freed; else NULL */
  char message[256]; /* why it failed */
} mzk_script_result;

/* Runs a script in a state of its own. MZK_NO_MEMORY and MZK_INTERRUPTED say that it passed its
 * limit of memory or time, and MZK_BAD_ARGUMENT that it raised an error. */
MZK_API mzk_status mzk_run_sandboxed(const mzk_script *script, mzk_script_result *result);

#endif
