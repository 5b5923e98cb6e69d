/* Sight from the floor of a square tile maze. */
#ifndef MZK_SHADOWCAST_H
#define MZK_SHADOWCAST_H

#include "view.h"

/* The window must hold all that is within the radius. */
mzk_status mzk_cast_all_round(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              double radius, const mzk_window *window);

mzk_status mzk_cast_toward(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                           mzk_room to, bool *seen);

#endif
