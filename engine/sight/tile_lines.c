/* The tiles along a line of sight, which agree with shadowcasting.
 *
 * At each depth the line lies in the tile whose center is nearest. Shadowcasting takes rock for the
 * diamond that spans one tile's width, so a line that it lets through meets only floor, but for a
 * tie between two tiles, where one is floor. Rock is seen if any of it is, so a line to rock is
 * aimed at the middle of the part that is in view. */
#include "sight.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "shapes/layout.h"

/* A frame in which the target lies `depth` out, and `place` across. */
typedef struct tile_line {
  const mzk_maze *maze;
  mzk_position origin, outward, sideways;
  int64_t depth, place;
} tile_line;

static mzk_room tile_at(const tile_line *line, int64_t depth, int64_t place) {
  return mzk_grid_room(
      &line->maze->grid,
      (int32_t)(line->origin.row + depth * line->outward.row + place * line->sideways.row),
      (int32_t)(line->origin.col + depth * line->outward.col + place * line->sideways.col));
}

static bool is_clear_tile(const tile_line *line, int64_t depth, int64_t place) {
  mzk_room room = tile_at(line, depth, place);
  return room != MZK_NO_ROOM && mzk_is_floor(line->maze, room);
}

static bool is_less(mzk_slope one, mzk_slope other) {
  return one.across * other.out < other.across * one.out;
}

static int64_t nearest_place(mzk_slope slope, int64_t depth) {
  return mzk_divide_down(2 * depth * slope.across + slope.out, 2 * slope.out);
}

/* The beam is narrower than a tile, so rock trims it from one side and never splits it. False if
 * nothing is left. The mediant of the two edges lies between them. */
static bool aim_at_rock(const tile_line *line, mzk_slope *slope) {
  mzk_slope low = {mzk_max64(2 * line->place - 1, -2 * line->depth), 2 * line->depth};
  mzk_slope high = {mzk_min64(2 * line->place + 1, 2 * line->depth), 2 * line->depth};
  for (int64_t depth = 1; depth < line->depth && !is_less(high, low); depth++) {
    int64_t first = nearest_place(low, depth);
    mzk_slope edge = {2 * first + 1, 2 * depth};
    if (!is_clear_tile(line, depth, first))
      low = edge;
    if (is_less(edge, high) && !is_clear_tile(line, depth, first + 1))
      high = edge;
  }
  *slope = (mzk_slope){low.across + high.across, low.out + high.out};
  return !is_less(high, low);
}

/* `rooms` may be NULL. */
static bool follow_slope(const tile_line *line, mzk_slope slope, bool tight_corners,
                         mzk_room *rooms) {
  int64_t last = 0;
  for (int64_t depth = 0; depth <= line->depth; depth++) {
    int64_t place = nearest_place(slope, depth);
    bool is_tie = (2 * place - 1) * slope.out == 2 * depth * slope.across;
    place -= is_tie && !is_clear_tile(line, depth, place);
    bool is_clear = is_clear_tile(line, depth, place);
    if (!is_clear && depth < line->depth)
      return false;
    if (tight_corners && is_clear && place != last && !is_clear_tile(line, depth, last) &&
        !is_clear_tile(line, depth - 1, place))
      return false;
    if (rooms)
      rooms[depth] = tile_at(line, depth, place);
    last = place;
  }
  return true;
}

size_t mzk_line_among_tiles(const mzk_maze *maze, mzk_room from, mzk_room to, bool tight_corners,
                            mzk_room *rooms) {
  mzk_position at = mzk_grid_position(&maze->grid, from);
  mzk_position target = mzk_grid_position(&maze->grid, to);
  mzk_position offset = {target.row - at.row, target.col - at.col};
  for (int side = 0; side < 4; side++) { /* a tile on a diagonal lies in two quadrants */
    tile_line line = {maze, at, mzk_heading(side), mzk_heading((side + 1) % 4), 0, 0};
    line.depth = offset.row * line.outward.row + offset.col * line.outward.col;
    line.place = offset.row * line.sideways.row + offset.col * line.sideways.col;
    mzk_slope slope = {line.place, line.depth};
    if (line.depth >= llabs(line.place) && (mzk_is_floor(maze, to) || aim_at_rock(&line, &slope)) &&
        follow_slope(&line, slope, tight_corners, rooms))
      return (size_t)line.depth + 1;
  }
  return 0;
}
