#ifndef MZK_PATH_H
#define MZK_PATH_H

#include <mazekit/rules.h>

#include "workspace.h"

/* What a search found. Its steps + 1 rooms lie in the workspace. */
typedef struct mzk_route {
  const mzk_room *rooms;
  uint32_t steps;
  double cost;
} mzk_route;

/* Copies a route into a new path, and if it `may_break`, notes the walls passed. */
mzk_status mzk_path_new(const mzk_host *host, const mzk_maze *maze, const mzk_route *route,
                        bool may_break, mzk_path **path);

/* A walk under rules. */
typedef struct mzk_played {
  const mzk_wall *steps; /* the room left, and the side; from MZK_WAIT up, no wall is crossed */
  uint32_t step_count;
  mzk_room end;
  const mzk_move *moves;
  size_t move_count;
  double cost;
} mzk_played;

mzk_status mzk_path_of_moves(const mzk_host *host, const mzk_maze *maze, const mzk_played *played,
                             mzk_path **path);

#endif
