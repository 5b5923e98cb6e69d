/* For the sweep: holds a maze's searches to the plain kernels, which no public call can do. */
#include "core/maze/maze.h"
#include "search/workspace.h"

/* keep_plain(maze): the maze must have been searched. */
static int keep_plain(lua_State *L) {
  const mzl_maze *maze = lua_touserdata(L, 1);
  luaL_argcheck(L, maze && maze->workspace, 1, "a maze that has been searched");
  maze->workspace->kernels = MZK_PLAIN;
  return 0;
}

int luaopen_baselines_keep_plain(lua_State *L) {
  lua_pushcfunction(L, keep_plain);
  return 1;
}
