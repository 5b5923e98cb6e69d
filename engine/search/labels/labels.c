#include "labels.h"

#include "base/prefetch.h"
#include "search/costs/by_cost.h"

static inline bool offer_label(mzk_label_search *s, mzk_key cost, uint32_t spent, mzk_room room,
                               const mzk_cost_label *from) {
  return cost > s->limit || spent >= s->queue.least_spent[room] ||
         mzk_push_label(&s->queue, cost + mzk_estimate(&s->walk, room), spent, room, from);
}

static void prefetch_room(const mzk_label_search *s, mzk_room room) {
  const mzk_maze *maze = s->walk.maze;
  const ptrdiff_t cols = maze->grid.cols;
  mzk_prefetch(&maze->openings[room]);
  mzk_prefetch(&maze->walls[room]);
  mzk_prefetch(&s->queue.least_spent[room]);
  mzk_prefetch_around(&s->queue.least_spent[room], cols * (ptrdiff_t)sizeof(uint32_t));
  for (ptrdiff_t row = -1; row <= 1; row++)
    mzk_prefetch_beyond(maze->costs.data, (ptrdiff_t)room + row * cols);
}

static bool expand_label(mzk_label_search *s, mzk_cost_label from) {
  const mzk_maze *maze = s->walk.maze;
  const uint8_t *flags = s->workspace->flags.data;
  mzk_key cost = from.key - mzk_estimate(&s->walk, from.room);
  unsigned walls = s->unlimited || from.spent < s->powers ? mzk_walls(maze, from.room) : 0;
  for (unsigned ways = mzk_ways_out(&s->walk, from.room) | walls; ways;
       ways = mzk_other_sides(ways)) {
    int way = mzk_first_side(ways);
    mzk_room next = mzk_move_to(&maze->grid, from.room, way);
    if (!(s->avoids && flags[next] & MZK_AVOIDED) &&
        !offer_label(s, cost + mzk_cost_of_move(&s->walk, from.room, way, next),
                     from.spent + (walls >> way & 1), next, &from))
      return false;
  }
  return true;
}

/* Doubles the stride, and removes the waypoints that it skips. */
static bool thin_waypoints(mzk_label_search *s) {
  mzk_workspace *workspace = s->workspace;
  if (!mzk_buffer_fit(&workspace->host, &workspace->lists, s->waypoint_count, sizeof(uint32_t)))
    return false;
  mzk_waypoint *waypoints = workspace->queue.data;
  uint32_t *numbers = workspace->lists.data;
  uint32_t kept = numbers[0] = 0;
  s->stride *= 2;
  for (uint32_t i = 0; i < s->waypoint_count; i++) {
    mzk_waypoint at = waypoints[i];
    at.before = numbers[at.before];
    waypoints[kept] = at;
    numbers[i] = at.steps & (s->stride - 1) ? at.before : kept++;
  }
  s->waypoint_count = kept;
  mzk_renumber_waypoints(&s->queue, numbers);
  return true;
}

static bool note_waypoint(mzk_label_search *s, mzk_cost_label *label) {
  mzk_workspace *workspace = s->workspace;
  if (s->field || label->steps & (s->stride - 1))
    return true;
  if (s->waypoint_count == UINT32_MAX ||
      !mzk_buffer_grow(&workspace->host, &workspace->queue, (size_t)s->waypoint_count + 1,
                       sizeof(mzk_waypoint)))
    return false;
  ((mzk_waypoint *)workspace->queue.data)[s->waypoint_count] =
      (mzk_waypoint){label->room, label->spent, label->steps, label->waypoint};
  label->waypoint = s->waypoint_count++;
  return true;
}

static bool enter_room(mzk_label_search *s, mzk_room room, mzk_key cost) {
  mzk_workspace *workspace = s->workspace;
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, s->entered + 1, sizeof room))
    return false;
  ((mzk_room *)workspace->scratch.data)[s->entered++] = room;
  if (s->field)
    mzk_field_settle(s->field, room, cost | MZK_NO_WAY);
  return true;
}

static bool is_target(const mzk_label_search *s, mzk_room room) {
  return s->target == MZK_NO_ROOM ? ((const uint8_t *)s->workspace->flags.data)[room] & MZK_GOAL
                                  : room == s->target;
}

static mzk_status drain_labels(mzk_label_search *s) {
  uint32_t *least_spent = s->workspace->cells.data;
  for (mzk_cost_label label; mzk_pop_label(&s->queue, &label);) {
    prefetch_room(s, s->queue.soon);
    if (label.spent >= least_spent[label.room])
      continue;
    if (least_spent[label.room] == MZK_UNREACHED && !enter_room(s, label.room, label.key))
      return MZK_NO_MEMORY;
    least_spent[label.room] = s->unlimited ? 0 : label.spent;
    bool is_goal = !s->field && is_target(s, label.room);
    s->overspent = label.spent > s->powers && (is_goal || s->field);
    if (is_goal || s->overspent || (s->field && s->entered == s->walk.maze->room_count)) {
      s->arrival = label;
      return MZK_OK;
    }
    if (!note_waypoint(s, &label) || !expand_label(s, label) ||
        (s->waypoint_count > s->capacity && s->stride <= s->widest_stride / 2 &&
         !thin_waypoints(s)))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&s->workspace->pacer, 4))
      return MZK_INTERRUPTED;
  }
  return s->queue.is_out_of_memory ? MZK_NO_MEMORY : MZK_NO_PATH;
}

static mzk_status run_once(mzk_label_search *s, mzk_sources sources, const uint32_t *start_costs) {
  uint32_t *least_spent = mzk_workspace_cells(s->workspace, s->walk.maze);
  bool has_memory = least_spent != NULL;
  if (s->field)
    mzk_field_clear(s->field);
  s->queue = (mzk_label_queue){s->workspace, s->walk.straight, .least_spent = least_spent};
  s->waypoint_count = 0;
  s->stride = 1;
  for (size_t i = 0; has_memory && i < sources.count; i++)
    has_memory = offer_label(s, start_costs ? start_costs[i] * s->walk.straight : 0, 0,
                             sources.rooms[i], &(mzk_cost_label){.steps = UINT32_MAX});
  mzk_status status = has_memory ? drain_labels(s) : MZK_NO_MEMORY;
  mzk_clear_labels(&s->queue);
  while (s->entered > 0)
    least_spent[((const mzk_room *)s->workspace->scratch.data)[--s->entered]] = MZK_UNREACHED;
  return status;
}

mzk_status mzk_search_labels(mzk_label_search *search, mzk_sources sources,
                             const uint32_t *start_costs) {
  search->unlimited = true;
  mzk_status status = run_once(search, sources, start_costs);
  search->unlimited = false;
  return status == MZK_OK && search->overspent ? run_once(search, sources, start_costs) : status;
}

mzk_status mzk_field_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                               const mzk_field_query *query, mzk_field *field) {
  mzk_label_search s = {*walk,          workspace,
                        query->powers,  mzk_limit_of(query, walk),
                        .field = field, .avoids = query->travel.avoid_count > 0};
  mzk_status status =
      mzk_search_labels(&s, (mzk_sources){query->sources, query->source_count}, query->start_costs);
  return status == MZK_NO_PATH ? MZK_OK : status;
}
