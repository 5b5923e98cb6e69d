/* Calls into the Lua library for a program that has no Lua state. Each call has one of its own,
 * which takes its memory and its interruptions from the program's host. */
#ifndef MZL_PRIVATE_STATE_H
#define MZL_PRIVATE_STATE_H

#include <mazekit/script.h>

#include "core/runtime/compat.h"

typedef struct mzl_library_call {
  const char *function; /* of the module mazekit.host. It gives a result or nil, and some words. */
  /* Pushes its arguments. */
  void (*prepare)(lua_State *L, void *data);
  /* Takes the result off the top. If it is NULL and `maze` is not, the result is taken as a maze.
   */
  mzk_status (*finish)(lua_State *L, const mzk_host *host, void *data);
  mzk_maze **maze;
  void *data;
  mzk_status refusal; /* what nil stands for */
  mzk_message *message;
} mzl_library_call;

mzk_status mzl_call_library(const mzk_host *host, const mzl_library_call *call);

/* Either may be NULL. */
void mzl_set_message(mzk_message *message, const char *text);

/* Sets a field of the table on top, unless the text is NULL. */
void mzl_set_text(lua_State *L, const char *key, const char *text);

#endif
