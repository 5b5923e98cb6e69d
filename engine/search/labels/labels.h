/* The search with powers and costs: Dijkstra's, over labels of a room and the powers spent on it.
 *
 * Labels are expanded in order of cost, so a room's next one counts only if it has spent less than
 * the last. As with the wave, a search with no limit on powers comes first, which enters each room
 * once, and is right unless it overspends.
 *
 * For a path, the labels expanded are kept as waypoints. When those outgrow their capacity, only
 * the ones at every second step stay, and then every fourth. So the maze bounds the memory. */
#ifndef MZK_LABELS_H
#define MZK_LABELS_H

#include "label_queue.h"
#include "search/field.h"

typedef struct mzk_waypoint {
  mzk_room room;
  uint32_t spent, steps;
  uint32_t before; /* the first waypoint is the start, and comes before itself */
} mzk_waypoint;

/* The caller sets the members up to `widest_stride`. */
typedef struct mzk_label_search {
  mzk_walk walk;
  mzk_workspace *workspace; /* `cells` has the fewest powers spent, and `queue` the waypoints */
  uint32_t powers;
  mzk_key limit;
  mzk_field *field; /* if there is one, no waypoints are kept */
  bool avoids;      /* whether any room is flagged MZK_AVOIDED */
  mzk_room target;  /* MZK_NO_ROOM for any room flagged MZK_GOAL */
  size_t capacity;  /* in waypoints; they outgrow it sooner than `widest_stride` */
  uint32_t widest_stride;

  mzk_cost_label arrival; /* at the goal */

  mzk_label_queue queue;
  bool unlimited, overspent;
  uint32_t waypoint_count, stride;
  size_t entered; /* how many rooms the workspace's scratch lists */
} mzk_label_search;

/* MZK_NO_PATH means that it met no goal. */
mzk_status mzk_search_labels(mzk_label_search *search, mzk_sources sources,
                             const uint32_t *start_costs);

#endif
