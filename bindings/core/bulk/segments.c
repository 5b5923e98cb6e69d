/* A maze's walls as lines. */
#include "core/maze/maze.h"
#include "core/parts.h"
#include "lines.h"

typedef struct segments {
  mzk_segments *segments;
} segments;

/* Of the maze and the gaps at indices 1 and 2. They last while the userdata left on top does. */
static const mzk_segment *push_segments(lua_State *L, size_t *count) {
  lua_settop(L, 2);
  mzl_self_maze(L);
  size_t gap_count;
  const mzk_wall *gaps = mzl_check_entrances(L, 2, false, &gap_count);
  segments *made = mzl_new(L, MZL_SEGMENTS, sizeof *made);
  mzl_check_status(L, mzk_find_segments(mzl_self_maze(L), gaps, gap_count, &made->segments));
  return mzk_segments_list(made->segments, count);
}

/* core.segments(maze, gaps): a list of tables. */
static int core_segments(lua_State *L) {
  size_t count;
  const mzk_segment *list = push_segments(L, &count);
  lua_newtable(L);
  for (size_t i = 0; i < count; i++) {
    mzl_push_edge_table(L, list[i].edge);
    lua_pushboolean(L, list[i].sealed);
    lua_setfield(L, -2, "sealed");
    lua_rawseti(L, -2, (int)i + 1);
    mzl_check_interrupt(L, i);
  }
  return 1;
}

/* core.wall_lines(maze, gaps): the walls, and the seals. */
static int core_wall_lines(lua_State *L) {
  size_t count;
  const mzk_segment *list = push_segments(L, &count);
  for (int sealed = 0; sealed < 2; sealed++) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
      kept += list[i].sealed == sealed;
    mzk_edge *edges = mzl_push_edge_space(L, kept);
    for (size_t i = 0, next = 0; i < count; i++)
      if (list[i].sealed == sealed)
        edges[next++] = list[i].edge;
    mzl_pack_lines(L, edges, kept);
  }
  return 2;
}

const luaL_Reg mzl_segment_bindings[] = {
    {"segments", core_segments},
    {"wall_lines", core_wall_lines},
    {NULL, NULL},
};
