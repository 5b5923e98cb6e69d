/* Breadth-first search, for rules under which every move costs 1. The nodes are their own queue. */
#include "moves.h"
#include "prefetch.h"
#include "search.h"
#include "shortcuts.h"

bool mzk_settle_win(mzk_graph *graph, uint32_t node, uint64_t cost) {
  if (!mzk_has_won(graph->referee, mzk_spot_of(graph, node)))
    return false;
  graph->best_cost = graph->wins.count == 0 ? cost : graph->best_cost;
  uint32_t *win = mzk_append(graph->referee, &graph->wins, sizeof *win);
  if (win) {
    *win = node;
    graph->best_wins += cost == graph->best_cost;
  }
  return true;
}

/* Leaving out the way back makes a corridor one pass of the loop, which the processor predicts. */
static bool expand_quietly(mzk_graph *graph, const mzk_grid *grid, uint32_t id) {
  mzk_node node = *mzk_node_at(graph, id);
  uint32_t *by_room = mzk_nodes_by_room(graph, node.state);
  if (!by_room)
    return false;
  unsigned shortcut = mzk_shortcut(graph->referee, (mzk_spot){node.room, node.state});
  if (shortcut == MZK_EVENTFUL || !mzk_reserve_graph(graph))
    return false;
  unsigned sides = shortcut & MZK_ALL_SIDES;
  node.returns = sides >> node.back & 1;
  *mzk_node_at(graph, id) = node;
  for (sides &= ~mzk_side_bit(node.back); sides; sides = mzk_other_sides(sides)) {
    int side = mzk_first_side(sides);
    mzk_spot next = {mzk_step(grid, node.room, side), node.state};
    uint32_t known = by_room[next.room];
    if (known)
      mzk_add_link(graph, id, known, known >= graph->horizon);
    else
      by_room[next.room] = mzk_add_node(graph, next, id, mzk_side_back(grid, node.room, side));
  }
  return true;
}

/* Returns whether the search goes on. */
static bool expand(mzk_graph *graph, uint32_t id, uint64_t cost) {
  mzk_referee *referee = graph->referee;
  if (mzk_search_is_over(graph) || mzk_settle_win(graph, id, cost))
    return !mzk_search_is_over(graph);
  for (int side = 0; side <= MZK_WAIT && !referee->weighted; side++) {
    mzk_landing landing;
    if (!mzk_follow_move(referee, mzk_spot_of(graph, id), side, &landing, NULL))
      continue;
    referee->weighted = landing.cost != 1;
    mzk_arrive(graph, id, landing.spot);
  }
  return referee->status == MZK_OK && !referee->weighted;
}

void mzk_search_breadth_first(mzk_graph *graph, mzk_spot start) {
  enum { AHEAD = 12 };
  const mzk_grid grid = graph->referee->maze->grid;
  const uint8_t *openings = graph->referee->maze->openings;
  const uint32_t *outlooks = graph->referee->outlooks.data;
  ptrdiff_t row_bytes = grid.cols * (ptrdiff_t)sizeof(uint32_t);
  mzk_arrive(graph, 0, start);
  uint32_t id = 1;
  for (uint64_t cost = 0; id < graph->node_end && mzk_goes_on(graph->referee, 1); cost++) {
    for (graph->horizon = graph->node_end; id < graph->horizon; id++) {
      /* The arrays are far larger than the cache, and waiting for them would take most time. */
      mzk_node soon = *mzk_node_at(graph, id + AHEAD < graph->node_end ? id + AHEAD : id);
      const uint32_t *by_room = mzk_nodes_by_room(graph, soon.state);
      if (by_room) {
        unsigned open = openings[soon.room] & ~mzk_side_bit(soon.back);
        mzk_prefetch_beyond(by_room + soon.room, -row_bytes * (ptrdiff_t)(open >> MZK_NORTH & 1));
        mzk_prefetch_beyond(by_room + soon.room, row_bytes * (ptrdiff_t)(open >> MZK_SOUTH & 1));
        mzk_prefetch(outlooks + soon.room);
      }
      if (!expand_quietly(graph, &grid, id) && !expand(graph, id, cost))
        return;
      if (!mzk_goes_past(graph, id))
        return;
    }
  }
}
