/* A path with powers and costs. The search leaves waypoints along it, and where those are more than
 * a step apart, a short search with just the powers spent there fills in the leg between them. */
#include "labels.h"
#include "search/costs/by_cost.h"

typedef struct leg {
  mzk_room end;
  uint32_t spent, steps;
} leg;

/* Pushes the legs to the search's arrival, the last first. */
static bool push_legs(const mzk_label_search *s, mzk_list *legs) {
  const mzk_waypoint *waypoints = s->workspace->queue.data;
  mzk_waypoint to = {s->arrival.room, s->arrival.spent, s->arrival.steps, s->arrival.waypoint};
  for (; to.steps > 0; to = waypoints[to.before]) {
    mzk_waypoint from = waypoints[to.before];
    leg between = {to.room, to.spent - from.spent, to.steps - from.steps};
    if (!mzk_list_add(&s->workspace->host, legs, &between, sizeof between))
      return false;
  }
  return true;
}

static mzk_status follow_legs(mzk_label_search *s, mzk_room at, mzk_list *legs, mzk_list *rooms) {
  const mzk_host *host = &s->workspace->host;
  const mzk_grid *grid = &s->walk.maze->grid;
  bool has_memory = push_legs(s, legs) && mzk_list_add(host, rooms, &at, sizeof at);
  while (has_memory && legs->count > 0) {
    leg next = ((const leg *)legs->items.data)[--legs->count];
    if (next.steps == 1) {
      at = next.end;
      has_memory = mzk_list_add(host, rooms, &at, sizeof at);
      continue;
    }
    s->powers = next.spent;
    s->target = next.end;
    s->widest_stride = next.steps / 2; /* so that the legs get shorter */
    s->walk.aimed = grid->square;
    s->walk.aim = mzk_grid_position(grid, next.end);
    mzk_status status = mzk_search_labels(s, MZK_FROM(at), NULL);
    if (status != MZK_OK)
      return status;
    has_memory = push_legs(s, legs);
  }
  return has_memory ? MZK_OK : MZK_NO_MEMORY;
}

mzk_status mzk_path_by_labels(const mzk_walk *walk, mzk_workspace *workspace,
                              const mzk_path_query *query, size_t capacity, mzk_route *route) {
  mzk_label_search s = {*walk,
                        workspace,
                        query->powers,
                        MZK_NO_KEY,
                        .avoids = query->travel.avoid_count > 0,
                        .target = query->goal_count == 1 ? *query->goals : MZK_NO_ROOM,
                        .capacity = capacity,
                        .widest_stride = MZK_MAX_ROOMS};
  mzk_status status = mzk_search_labels(&s, MZK_FROM(query->from), NULL);
  if (status != MZK_OK)
    return status;
  double cost = mzk_cost_as_number(s.arrival.key, walk->straight);
  mzk_list legs = {0};
  mzk_list rooms = {0};
  status = follow_legs(&s, query->from, &legs, &rooms);
  if (status == MZK_OK &&
      !mzk_buffer_fit(&workspace->host, &workspace->scratch, rooms.count, sizeof(mzk_room)))
    status = MZK_NO_MEMORY;
  if (status == MZK_OK) {
    memcpy(workspace->scratch.data, rooms.items.data, rooms.count * sizeof(mzk_room));
    *route = (mzk_route){workspace->scratch.data, (uint32_t)rooms.count - 1, cost};
  }
  mzk_buffer_release(&workspace->host, &legs.items);
  mzk_buffer_release(&workspace->host, &rooms.items);
  return status;
}
