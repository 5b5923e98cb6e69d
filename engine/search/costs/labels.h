/* The search with powers and costs: Dijkstra's, over labels of a room and the powers spent on it.
 *
 * Labels leave the heap in order of cost, so a room's next one counts only if it has spent less
 * than the last. As with the wave, a search with no limit on powers comes first, which enters each
 * room once, and is right unless it overspends. */
#ifndef MZK_COST_LABELS_H
#define MZK_COST_LABELS_H

#include "search/field.h"
#include "search/path.h"
#include "walk.h"

/* Both need the workspace's flags set. A path keeps every label, so its memory grows with powers.
 */
mzk_status mzk_path_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                              const mzk_path_query *query, mzk_route *route);
mzk_status mzk_field_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                               const mzk_field_query *query, mzk_field *field);

#endif
