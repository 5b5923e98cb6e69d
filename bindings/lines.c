/* Making packed lines: from a maze's walls, or from a list of Lua's; and writing them as SVG. */
#include "lines.h"

#include "types.h"

static const char *const FIELDS[] = {"x1", "y1", "x2", "y2", "radius"};

void mzl_push_edge_table(lua_State *L, mzk_edge edge) {
  const double numbers[] = {edge.from.x, edge.from.y, edge.to.x, edge.to.y, edge.radius};
  lua_createtable(L, 0, 6);
  for (size_t i = 0; i < 5; i++) {
    lua_pushnumber(L, numbers[i]);
    lua_setfield(L, -2, FIELDS[i]);
  }
}

typedef struct segments {
  mzk_segments *segments;
} segments;

static int segments_gc(lua_State *L) {
  segments *self = mzl_test(L, 1, MZL_SEGMENTS);
  if (self) {
    mzk_segments_free(self->segments);
    self->segments = NULL;
  }
  return 0;
}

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

static mzk_edge *push_space(lua_State *L, size_t count) {
  if (count > SIZE_MAX / 2 / sizeof(mzk_edge))
    mzl_check_status(L, MZK_NO_MEMORY);
  return lua_newuserdata(L, count * sizeof(mzk_edge));
}

/* Replaces the userdata on top. */
static int pack(lua_State *L, const mzk_edge *edges, size_t count) {
  lua_pushlstring(L, (const char *)edges, count * sizeof *edges);
  lua_remove(L, -2);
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
    mzk_edge *edges = push_space(L, kept);
    for (size_t i = 0, next = 0; i < count; i++)
      if (list[i].sealed == sealed)
        edges[next++] = list[i].edge;
    pack(L, edges, kept);
  }
  return 2;
}

/* core.pack_lines(list) */
static int core_pack_lines(lua_State *L) {
  mzl_check_table(L, 1, "lines");
  size_t count = (size_t)lua_rawlen(L, 1);
  mzk_edge *edges = push_space(L, count);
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
  return pack(L, edges, count);
}

/* core.join_lines(lines) */
static int core_join_lines(lua_State *L) {
  mzl_lines lines = mzl_check_lines(L, 1);
  mzk_edge *joined = push_space(L, 2 * lines.count);
  const mzk_edge *aligned = memcpy(joined + lines.count, lines.bytes, lines.count * sizeof *joined);
  size_t count;
  mzl_check_status(L, mzk_join_edges(mzl_host(L), aligned, lines.count, joined, &count));
  return pack(L, joined, count);
}

/* To three decimals, with no trailing zeros, in any locale. */
static char *write_number(char *out, double value) {
  uint64_t rest = (uint64_t)(fabs(value) * 1000 + 0.5);
  char digits[24];
  int count = 0;
  if (value < 0 && rest > 0)
    *out++ = '-';
  for (; rest > 0 || count < 4; rest /= 10)
    digits[count++] = (char)('0' + rest % 10);
  int last = 0;
  while (last < 3 && digits[last] == '0')
    last++;
  while (count-- > last) {
    if (count == 2)
      *out++ = '.';
    *out++ = digits[count];
  }
  return out;
}

static char *write_point(char *out, char before, mzk_point point) {
  *out++ = before;
  out = write_number(out, point.x);
  *out++ = ' ';
  return write_number(out, point.y);
}

static char *write_line(char *out, mzk_edge edge) {
  if (edge.radius != 0) {
    out = write_point(out, 'A', (mzk_point){fabs(edge.radius), fabs(edge.radius)});
    for (const char *flags = edge.radius > 0 ? " 0 0 1" : " 0 0 0"; *flags;)
      *out++ = *flags++;
    return write_point(out, ' ', edge.to);
  }
  if (edge.to.x != edge.from.x && edge.to.y != edge.from.y)
    return write_point(out, 'L', edge.to);
  bool is_level = edge.to.y == edge.from.y;
  *out++ = is_level ? 'H' : 'V';
  return write_number(out, is_level ? edge.to.x : edge.to.y);
}

/* core.svg_paths(lines): a list of path data. XML parsers refuse very long attributes, hence
 * several. */
static int core_svg_paths(lua_State *L) {
  enum { MOST = 20000, LONGEST_LINE = 128 };
  mzl_lines lines = mzl_check_lines(L, 1);
  lua_newtable(L);
  for (size_t first = 0, end = 0; first < lines.count; first = end) {
    end = lines.count - first > MOST ? first + MOST : lines.count;
    while (end < lines.count && !mzl_begins_anew(lines, end))
      end++;
    char *text = lua_newuserdata(L, (end - first) * LONGEST_LINE);
    char *out = text;
    for (size_t i = first; i < end; i++) {
      mzk_edge edge = mzl_line_at(lines, i);
      out = write_line(mzl_begins_anew(lines, i) ? write_point(out, 'M', edge.from) : out, edge);
    }
    lua_pushlstring(L, text, (size_t)(out - text));
    lua_rawseti(L, -3, (int)lua_rawlen(L, -3) + 1);
    lua_pop(L, 1);
    mzl_poll(L);
  }
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"segments", core_segments},     {"wall_lines", core_wall_lines},
    {"pack_lines", core_pack_lines}, {"join_lines", core_join_lines},
    {"svg_paths", core_svg_paths},   {NULL, NULL},
};

static const luaL_Reg METAMETHODS[] = {
    {"__gc", segments_gc},
    {NULL, NULL},
};

static const luaL_Reg NONE[] = {{NULL, NULL}};

void mzl_open_lines(lua_State *L) {
  mzl_define_functions(L, FUNCTIONS);
  mzl_define_class(L, &(mzl_class){MZL_SEGMENTS, "segments", NONE, METAMETHODS});
}
