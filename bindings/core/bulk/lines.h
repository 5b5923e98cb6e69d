/* Lines in bulk, as every kind of picture takes them: a string that holds mzk_edge after mzk_edge.
 */
#ifndef MZL_LINES_H
#define MZL_LINES_H

#include <math.h>
#include <string.h>

#include "core/runtime/check.h"

typedef struct mzl_lines {
  const char *bytes;
  size_t count;
} mzl_lines;

static inline mzk_edge mzl_line_at(mzl_lines lines, size_t index) {
  mzk_edge edge;
  memcpy(&edge, lines.bytes + index * sizeof edge, sizeof edge);
  return edge;
}

/* Every number in them is finite, and small enough to be turned into an integer. */
static inline mzl_lines mzl_check_lines(lua_State *L, int index) {
  const double farthest = 1e9;
  size_t length;
  const char *bytes = mzl_check_string(L, index, "lines", &length);
  mzl_lines lines = {bytes, length / sizeof(mzk_edge)};
  bool fits = length % sizeof(mzk_edge) == 0;
  for (size_t i = 0; fits && i < lines.count; i++) {
    mzk_edge e = mzl_line_at(lines, i);
    fits =
        fabs(e.from.x) + fabs(e.from.y) + fabs(e.to.x) + fabs(e.to.y) + fabs(e.radius) < farthest;
  }
  if (!fits)
    mzl_bad_value(L, index, "lines", "packed ones near the page");
  return lines;
}

/* Whether the pen must be lifted to begin this one. */
static inline bool mzl_begins_anew(mzl_lines lines, size_t index) {
  mzk_point from = mzl_line_at(lines, index).from;
  mzk_point last = index > 0 ? mzl_line_at(lines, index - 1).to : (mzk_point){INFINITY, 0};
  return fabs(from.x - last.x) + fabs(from.y - last.y) > 1e-6;
}

typedef struct mzl_arc {
  mzk_point center;
  double radius, start, turn; /* the angles go clockwise from the right */
} mzl_arc;

/* False for an edge that is straight. */
static inline bool mzl_arc_of(mzk_edge edge, mzl_arc *arc) {
  mzk_point chord = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
  double length = hypot(chord.x, chord.y);
  if (edge.radius == 0 || length < 1e-9)
    return false;
  double radius = fmax(fabs(edge.radius), length / 2);
  double rise = copysign(sqrt(fmax(0, radius * radius / (length * length) - 0.25)), edge.radius);
  mzk_point center = {(edge.from.x + edge.to.x) / 2 - rise * chord.y,
                      (edge.from.y + edge.to.y) / 2 + rise * chord.x};
  *arc = (mzl_arc){center, radius, atan2(edge.from.y - center.y, edge.from.x - center.x),
                   copysign(2 * asin(length / 2 / radius), edge.radius)};
  return true;
}

/* The first pushes a userdata, which the second replaces with the packed lines. It returns 1. */
mzk_edge *mzl_push_edge_space(lua_State *L, size_t count);
int mzl_pack_lines(lua_State *L, const mzk_edge *edges, size_t count);

/* Pushes { x1 =, y1 =, x2 =, y2 =, radius = }. */
void mzl_push_edge_table(lua_State *L, mzk_edge edge);

#endif
