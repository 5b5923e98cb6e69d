#ifndef MZK_PORTALS_H
#define MZK_PORTALS_H

#include "view.h"

/* Shows the rooms within a radius to which mzk_line_is_clear, in time that follows what is lit. */
mzk_status mzk_look_through_portals(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                                    double radius, const mzk_window *window);

/* Whether two rooms' centers are no farther apart than a radius. */
bool mzk_is_within(const mzk_grid *grid, mzk_room room, mzk_room other, double radius);

#endif
