/* Sight along the line between two centers, for every shape. */
#ifndef MZK_LINES_H
#define MZK_LINES_H

#include "maze/maze.h"

/* How far to either side a line is moved, so that it meets no corner. */
#define MZK_HAIR 1e-6

/* The room that can be seen into across a side, or MZK_NO_ROOM. It may be solid. Sight keeps to
 * the page, so it takes no link, tunnel or wrap. */
mzk_room mzk_look_across(const mzk_maze *maze, mzk_room room, int side);

/* Whether the line is clear when moved a hair to the left, or when moved a hair to the right. */
bool mzk_line_is_clear(const mzk_maze *maze, mzk_room from, mzk_room to);

#endif
