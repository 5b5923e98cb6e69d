/* Packing a list of lines into a string, and joining them end to end. */
#include "lines.h"

#include "core/parts.h"
#include "core/runtime/check.h"
#include "core/runtime/runtime.h"

static const char *const FIELDS[] = {"x1", "y1", "x2", "y2", "radius"};

void mzl_push_edge_table(lua_State *L, mzk_edge edge) {
  const double numbers[] = {edge.from.x, edge.from.y, edge.to.x, edge.to.y, edge.radius};
  lua_createtable(L, 0, 6);
  for (size_t i = 0; i < 5; i++) {
    lua_pushnumber(L, numbers[i]);
    lua_setfield(L, -2, FIELDS[i]);
  }
}

mzk_edge *mzl_push_edge_space(lua_State *L, size_t count) {
  if (count > SIZE_MAX / 2 / sizeof(mzk_edge))
    mzl_check_status(L, MZK_NO_MEMORY);
  return lua_newuserdata(L, count * sizeof(mzk_edge));
}

int mzl_pack_lines(lua_State *L, const mzk_edge *edges, size_t count) {
  lua_pushlstring(L, (const char *)edges, count * sizeof *edges);
  lua_remove(L, -2);
  return 1;
}

/* core.pack_lines(list) */
static int core_pack_lines(lua_State *L) {
  mzl_check_table(L, 1, "lines");
  size_t count = (size_t)lua_rawlen(L, 1);
  mzk_edge *edges = mzl_push_edge_space(L, count);
  for (size_t i = 0; i < count; i++, lua_pop(L, 6)) {
    lua_rawgeti(L, 1, (int)i + 1);
    int line = lua_gettop(L);
    mzl_check_table(L, line, "line");
    double numbers[5];
    for (size_t field = 0; field < 5; field++) {
      lua_getfield(L, line, FIELDS[field]);
      numbers[field] = mzl_check_number(L, lua_gettop(L), FIELDS[field]);
    }
    edges[i] = (mzk_edge){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4]};
    mzl_check_interrupt(L, i);
  }
  return mzl_pack_lines(L, edges, count);
}

/* core.join_lines(lines) */
static int core_join_lines(lua_State *L) {
  mzl_lines lines = mzl_check_lines(L, 1);
  mzk_edge *joined = mzl_push_edge_space(L, 2 * lines.count);
  const mzk_edge *aligned = memcpy(joined + lines.count, lines.bytes, lines.count * sizeof *joined);
  size_t count;
  mzl_check_status(L, mzk_join_edges(mzl_host(L), aligned, lines.count, joined, &count));
  return mzl_pack_lines(L, joined, count);
}

const luaL_Reg mzl_line_bindings[] = {
    {"pack_lines", core_pack_lines},
    {"join_lines", core_join_lines},
    {NULL, NULL},
};
