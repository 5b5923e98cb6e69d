/* A view, and the algorithms that fill one. sight.c picks among them. */
#ifndef MZK_SIGHT_H
#define MZK_SIGHT_H

#include <mazekit/sight.h>

#include "search/workspace.h"

typedef struct mzk_slope {
  int64_t across, out; /* `out` is positive */
} mzk_slope;

/* A rectangle of positions, with a byte for each that says whether it is seen. */
typedef struct mzk_window {
  int32_t top, left, rows, cols;
  uint8_t *seen;
} mzk_window;

struct mzk_view {
  mzk_grid grid;
  mzk_window window;
  mzk_buffer bytes;
  mzk_host host;
};

/* NULL for a position outside the window. */
static inline uint8_t *mzk_window_at(const mzk_window *window, mzk_position at) {
  uint32_t row = (uint32_t)(at.row - window->top);
  uint32_t col = (uint32_t)(at.col - window->left);
  if (row >= (uint32_t)window->rows || col >= (uint32_t)window->cols)
    return NULL;
  return window->seen + (size_t)row * (size_t)window->cols + col;
}

/* Empties the view, and gives it a window on all that lies within a radius of a room. */
bool mzk_view_prepare(mzk_view *view, const mzk_grid *grid, mzk_room from, double radius);

/* How far a line of sight is shifted sideways, so that it never hits a corner exactly. */
#define MZK_LINE_SHIFT 1e-6

/* The room visible across a side, which may be solid, or MZK_NO_ROOM. Sight does not pass through
 * links, tunnels or wraps. */
mzk_room mzk_look_across(const mzk_maze *maze, mzk_room room, int side);

/* Whether the line between two centers is clear when shifted slightly to the left or to the
 * right. */
bool mzk_line_is_clear(const mzk_maze *maze, mzk_room from, mzk_room to);

/* These two write the rooms along a line of sight between two different rooms, and return how many
 * there are, or 0 if it is not clear. `rooms` may be NULL, or has space for mzk_longest_line. The
 * second starts on floor among square tiles. */
size_t mzk_line_of_centers(const mzk_maze *maze, mzk_room from, mzk_room to, mzk_room *rooms);
size_t mzk_line_among_tiles(const mzk_maze *maze, mzk_room from, mzk_room to, bool tight_corners,
                            mzk_room *rooms);

/* A line can come back into a room that is not convex, once for each of its sides. */
static inline size_t mzk_longest_line(const mzk_grid *grid) {
  return mzk_has_squares(grid) ? (size_t)grid->rows + (size_t)grid->cols
                               : (size_t)grid->size * MZK_MAX_SIDES;
}

static inline void mzk_reverse_rooms(mzk_room *rooms, size_t count) {
  for (size_t i = 0; rooms && i < count / 2; i++) {
    mzk_room first = rooms[i];
    rooms[i] = rooms[count - 1 - i];
    rooms[count - 1 - i] = first;
  }
}

/* Marks the rooms within a radius for which mzk_line_is_clear. Its time depends on how much is
 * lit. */
mzk_status mzk_look_through_portals(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                                    double radius, const mzk_window *window);

/* Whether two rooms' centers are no farther apart than a radius. */
bool mzk_is_within(const mzk_grid *grid, mzk_room room, mzk_room other, double radius);

/* These two look from a floor tile of a square tile maze. The window must cover the radius. */
mzk_status mzk_cast_all_round(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              double radius, const mzk_window *window);

mzk_status mzk_cast_toward(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                           mzk_room to, bool *seen);

#endif
