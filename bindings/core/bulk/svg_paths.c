/* Packed lines as the data of SVG paths. */
#include "core/parts.h"
#include "core/runtime/check.h"
#include "core/runtime/runtime.h"
#include "lines.h"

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

const luaL_Reg mzl_svg_bindings[] = {
    {"svg_paths", core_svg_paths},
    {NULL, NULL},
};
