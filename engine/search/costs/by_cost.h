/* Paths and fields by cost; see mzk_needs_costs. The caller has checked the query. */
#ifndef MZK_BY_COST_H
#define MZK_BY_COST_H

#include "search/field.h"
#include "search/path.h"

/* The goals must be flagged MZK_GOAL. */
mzk_status mzk_path_by_cost(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_path_query *query, mzk_route *route);

/* The field must have been prepared for keys. If `within` is not NULL, the search stays in the
 * rooms that it lists, and ignores the query's limit. */
mzk_status mzk_field_by_cost(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_field_query *query, const mzk_field *within,
                             mzk_field *field);

/* Turns a listed field of distances from the query's sources into one that flees from them. */
mzk_status mzk_turn_to_flee(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_field_query *query, double daring, mzk_field *field);

/* The searches with powers. The goals and avoided rooms must be flagged. A path keeps about
 * `capacity` waypoints at most. */
mzk_status mzk_path_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                              const mzk_path_query *query, size_t capacity, mzk_route *route);
mzk_status mzk_field_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                               const mzk_field_query *query, mzk_field *field);

/* The rest is for flat square mazes. */

/* Whether at most one room in 16 is costly, and every path costs less than 2^29. */
static inline bool mzk_has_few_costs(const mzk_maze *maze) {
  uint64_t dearest = maze->grid.size + (uint64_t)MZK_MAX_COST * maze->costly_rooms;
  return maze->costly_rooms <= maze->grid.size / 16 && dearest < 1U << 29;
}

bool mzk_suits_flood(const mzk_maze *maze, const mzk_field_query *query);
mzk_status mzk_field_by_flood(const mzk_maze *maze, mzk_workspace *workspace,
                              const mzk_field_query *query, mzk_field *field);
/* Allocates its arrays. */
bool mzk_fit_costed_flood(mzk_workspace *workspace, const mzk_grid *grid);

/* These two are for one goal, with no powers or diagonals. The first needs the goal and the avoided
 * rooms flagged, and may clear any flag. It returns MZK_UNSUPPORTED if there may be several ways.
 * The second needs mzk_has_few_costs. */
mzk_status mzk_find_only_way(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_path_query *query, mzk_route *route);
mzk_status mzk_path_by_stacks(const mzk_maze *maze, mzk_workspace *workspace,
                              const mzk_path_query *query, mzk_route *route);

bool mzk_can_jump(const mzk_walk *walk);
bool mzk_suits_jump_points(const mzk_walk *walk, const mzk_path_query *query);
mzk_status mzk_path_by_jump_points(const mzk_walk *walk, mzk_workspace *workspace,
                                   const mzk_path_query *query, mzk_route *route);

#endif
