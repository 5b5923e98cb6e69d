/* Where a maze has hardly a loop there is usually only one best way, whatever the search. So a path
 * by cost first tries the fastest plain search, which notes each room that it comes to a second
 * time. */
#include "by_cost.h"
#include "search/plain/bfs_to_goal.h"

enum { MOST_REPEATS = 16, REPEATED = 0x10 };

typedef struct only_way_search {
  mzk_goal_search search;
  mzk_workspace *workspace;
  uint32_t repeats, most_repeats;
  uint32_t entries[MOST_REPEATS + 1]; /* of the repeats */
} only_way_search;

/* Runs on to the goal's first visit, or to `limit`. MZK_UNSUPPORTED means too many repeats. */
static mzk_status run_counting_repeats(only_way_search *s, size_t limit) {
  mzk_goal_search *search = &s->search;
  for (;;) {
    mzk_status status = mzk_run_to_goal(search, s->workspace, mzk_bfs_to_goal_branchless, limit);
    if (status != MZK_OK)
      return status;
    uint32_t entry = search->queue[search->head++];
    if (!(search->met & (MZK_AVOIDED | MZK_SEEN)))
      return MZK_OK;
    if (!(search->met & MZK_AVOIDED)) {
      search->flags[entry >> MZK_ROOM_SHIFT] |= REPEATED;
      s->entries[s->repeats++] = entry;
    }
    if (s->repeats > s->most_repeats)
      return MZK_UNSUPPORTED;
    if (mzk_should_stop(&s->workspace->pacer, 16))
      return MZK_INTERRUPTED;
  }
}

/* Whether the search came to a room a second time after just so many steps. */
static bool is_tied(const only_way_search *s, mzk_room room, uint32_t steps) {
  const uint32_t *offsets = s->search.maze->grid.square_offsets;
  const mzk_room from = *s->search.queue >> MZK_ROOM_SHIFT;
  for (const uint32_t *entry = s->entries; entry < s->entries + s->repeats; entry++) {
    if (*entry >> MZK_ROOM_SHIFT != room)
      continue;
    mzk_room at = room + offsets[mzk_first_side(*entry)];
    for (uint32_t left = steps - 1; left > 0 && at != from; left--)
      at += offsets[mzk_first_side(s->search.flags[at])];
    if (at == from)
      return true;
  }
  return false;
}

/* Another way as short would come to one of this one's rooms a second time, by the end of the
 * goal's level. If this one costs extra, a way longer by that much might be as cheap. So the search
 * then goes on for that many levels, and must meet no loop at all, unless that would multiply its
 * work. */
static mzk_status rule_out_other_ways(only_way_search *s, const mzk_route *route, uint64_t extra) {
  enum { SHORTEST_BATCH = 64, MOST_WORK = 4 };
  mzk_goal_search *search = &s->search;
  const size_t most = MOST_WORK * (search->head + SHORTEST_BATCH);
  s->most_repeats = extra > 0 ? 0 : s->most_repeats;
  for (uint64_t level = 0; level <= extra; level++) {
    if (search->head > most || s->repeats > s->most_repeats)
      return MZK_UNSUPPORTED;
    mzk_status status = run_counting_repeats(s, search->tail + SHORTEST_BATCH);
    if (status != MZK_NO_PATH)
      return status;
    if (search->head == search->tail)
      break;
  }
  for (uint32_t i = 1; s->repeats > 0 && i <= route->steps; i++)
    if (search->flags[route->rooms[i]] & REPEATED && is_tied(s, route->rooms[i], i))
      return MZK_UNSUPPORTED;
  return MZK_OK;
}

mzk_status mzk_find_only_way(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_path_query *query, mzk_route *route) {
  only_way_search s = {.workspace = workspace, .most_repeats = MOST_REPEATS};
  if (!mzk_begin_goal_search(&s.search, maze, workspace, query->from))
    return MZK_NO_MEMORY;
  s.search.other_stops = MZK_SEEN | MZK_AVOIDED;
  mzk_status status = run_counting_repeats(&s, SIZE_MAX);
  if (status == MZK_OK)
    status = mzk_trace_ways_in(&s.search, workspace, *query->goals, route);
  if (status == MZK_OK) {
    uint64_t extra = 0;
    for (uint32_t i = 1; mzk_maze_has_costs(maze) && i <= route->steps; i++)
      extra += mzk_cost_of(maze, route->rooms[i]) - 1;
    route->cost += (double)extra;
    status = rule_out_other_ways(&s, route, extra);
  }
  mzk_end_goal_search(&s.search);
  return status;
}
