#ifndef MZK_JUMP_POINTS_H
#define MZK_JUMP_POINTS_H

#include "search/path.h"
#include "walk.h"

bool mzk_suits_jump_points(const mzk_walk *walk, const mzk_path_query *query);
mzk_status mzk_path_by_jump_points(const mzk_walk *walk, mzk_workspace *workspace,
                                   const mzk_path_query *query, mzk_route *route);

#endif
