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

/* The searches with powers. The goals and avoided rooms must be flagged. A path keeps every label,
 * so its memory grows with the number of powers. */
mzk_status mzk_path_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                              const mzk_path_query *query, mzk_route *route);
mzk_status mzk_field_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                               const mzk_field_query *query, mzk_field *field);

bool mzk_suits_jump_points(const mzk_walk *walk, const mzk_path_query *query);
mzk_status mzk_path_by_jump_points(const mzk_walk *walk, mzk_workspace *workspace,
                                   const mzk_path_query *query, mzk_route *route);

#endif
