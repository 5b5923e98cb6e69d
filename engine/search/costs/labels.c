/* The search with powers and costs: Dijkstra's, over labels of a room and the powers spent on it.
 *
 * Labels leave the heap in order of cost, so a room's next one counts only if it has spent less
 * than the last. As with the wave, a search with no limit on powers comes first, which enters each
 * room once, and is right unless it overspends. */
#include "by_cost.h"

#define NO_LABEL UINT32_MAX

typedef struct label {
  mzk_room room;
  uint32_t parent;
} label;

typedef struct label_search {
  const mzk_walk *walk;
  mzk_workspace *workspace; /* `cells` has the fewest powers spent, and `queue` the labels */
  uint32_t powers;
  bool unlimited;
  mzk_key limit;
  mzk_field *field; /* if there is one, no labels are kept: the heap's items are rooms */

  uint32_t label_count;
  size_t entered; /* how many rooms the workspace's scratch lists */
  bool overspent;
  mzk_heap_entry arrival; /* at a goal */
} label_search;

static label *label_at(const label_search *s, uint32_t id) {
  return (label *)s->workspace->queue.data + id;
}

static bool offer_label(label_search *s, label at, mzk_key cost, uint32_t spent) {
  mzk_workspace *workspace = s->workspace;
  if (cost > s->limit || spent >= ((const uint32_t *)workspace->cells.data)[at.room])
    return true;
  uint32_t item = at.room;
  if (!s->field) {
    if (s->label_count == NO_LABEL || !mzk_buffer_grow(&workspace->host, &workspace->queue,
                                                       (size_t)s->label_count + 1, sizeof at))
      return false;
    item = s->label_count++;
    *label_at(s, item) = at;
  }
  mzk_heap_entry entry = {cost + mzk_estimate(s->walk, at.room), spent, item};
  return mzk_heap_push(&workspace->host, &workspace->heap, entry);
}

static bool expand_label(label_search *s, mzk_heap_entry entry, mzk_room room) {
  const mzk_maze *maze = s->walk->maze;
  const uint8_t *flags = s->workspace->flags.data;
  mzk_key cost = entry.key - mzk_estimate(s->walk, room);
  unsigned walls = s->unlimited || entry.rank < s->powers ? mzk_walls(maze, room) : 0;
  for (unsigned ways = mzk_ways_out(s->walk, room) | walls; ways; ways = mzk_other_sides(ways)) {
    int way = mzk_first_side(ways);
    mzk_room next = mzk_move_to(&maze->grid, room, way);
    if (!(flags[next] & MZK_AVOIDED) &&
        !offer_label(s, (label){next, entry.item},
                     cost + mzk_cost_of_move(s->walk, room, way, next),
                     entry.rank + (walls >> way & 1)))
      return false;
  }
  return true;
}

static bool enter_room(label_search *s, mzk_room room, mzk_key cost) {
  mzk_workspace *workspace = s->workspace;
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, s->entered + 1, sizeof room))
    return false;
  ((mzk_room *)workspace->scratch.data)[s->entered++] = room;
  if (s->field)
    mzk_field_settle(s->field, room, cost | MZK_NO_WAY);
  return true;
}

/* MZK_NO_PATH means that it met no goal. */
static mzk_status drain_heap(label_search *s) {
  mzk_workspace *workspace = s->workspace;
  uint32_t *least_spent = workspace->cells.data;
  while (workspace->heap.count > 0) {
    mzk_heap_entry entry = mzk_heap_pop(&workspace->heap);
    mzk_room room = s->field ? entry.item : label_at(s, entry.item)->room;
    if (entry.rank >= least_spent[room])
      continue;
    if (least_spent[room] == MZK_UNREACHED && !enter_room(s, room, entry.key))
      return MZK_NO_MEMORY;
    least_spent[room] = s->unlimited ? 0 : entry.rank;
    bool is_goal = ((const uint8_t *)workspace->flags.data)[room] & MZK_GOAL;
    s->overspent = entry.rank > s->powers && (is_goal || s->field);
    s->arrival = entry;
    if (is_goal || s->overspent || (s->field && s->entered == s->walk->maze->room_count))
      return MZK_OK;
    if (!expand_label(s, entry, room))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(&workspace->pacer, 8))
      return MZK_INTERRUPTED;
  }
  return MZK_NO_PATH;
}

static mzk_status run_once(label_search *s, mzk_sources sources, const uint32_t *start_costs) {
  uint32_t *least_spent = mzk_workspace_cells(s->workspace, s->walk->maze);
  bool has_memory = least_spent != NULL;
  if (s->field)
    mzk_field_clear(s->field);
  s->label_count = 0;
  for (size_t i = 0; has_memory && i < sources.count; i++)
    has_memory = offer_label(s, (label){sources.rooms[i], NO_LABEL},
                             start_costs ? start_costs[i] * s->walk->straight : 0, 0);
  mzk_status status = has_memory ? drain_heap(s) : MZK_NO_MEMORY;
  s->workspace->heap.count = 0;
  while (s->entered > 0)
    least_spent[((const mzk_room *)s->workspace->scratch.data)[--s->entered]] = MZK_UNREACHED;
  return status;
}

/* Searches with no limit on powers, and again with the limit if that spent too many. */
static mzk_status settle_labels(label_search *s, mzk_sources sources, const uint32_t *start_costs) {
  s->unlimited = true;
  mzk_status status = run_once(s, sources, start_costs);
  s->unlimited = false;
  return status == MZK_OK && s->overspent ? run_once(s, sources, start_costs) : status;
}

mzk_status mzk_path_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                              const mzk_path_query *query, mzk_route *route) {
  label_search s = {
      .walk = walk, .workspace = workspace, .powers = query->powers, .limit = MZK_NO_KEY};
  mzk_status status = settle_labels(&s, MZK_FROM(query->from), NULL);
  if (status != MZK_OK)
    return status;
  size_t count = 0;
  for (uint32_t id = s.arrival.item; id != NO_LABEL; id = label_at(&s, id)->parent)
    count++;
  mzk_room *rooms = workspace->scratch.data; /* large enough, since it listed every room entered */
  *route =
      (mzk_route){rooms, (uint32_t)count - 1, mzk_cost_as_number(s.arrival.key, walk->straight)};
  for (uint32_t id = s.arrival.item; id != NO_LABEL; id = label_at(&s, id)->parent)
    rooms[--count] = label_at(&s, id)->room;
  return MZK_OK;
}

mzk_status mzk_field_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                               const mzk_field_query *query, mzk_field *field) {
  label_search s = {.walk = walk,
                    .workspace = workspace,
                    .powers = query->powers,
                    .limit = mzk_limit_of(query, walk),
                    .field = field};
  mzk_status status =
      settle_labels(&s, (mzk_sources){query->sources, query->source_count}, query->start_costs);
  return status == MZK_NO_PATH ? MZK_OK : status;
}
