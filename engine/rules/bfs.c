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

/* Expands nodes from `id` on for as long as nothing happens in their rooms, and returns where it
 * stopped. It works on copies, which the compiler knows that no store changes.
 *
 * Leaving out the way back makes a corridor one pass of the inner loop, which the processor
 * predicts. And the arrays are far larger than the cache, so their lines are fetched ahead. */
static uint32_t expand_quiet_run(mzk_graph *shared, uint32_t id, uint32_t end) {
  enum { AHEAD = 16 };
  mzk_graph graph = *shared;
  const mzk_shortcuts shortcuts = mzk_shortcuts_of(graph.referee);
  const mzk_grid grid = graph.referee->maze->grid;
  const uint8_t *openings = graph.referee->maze->openings;
  const ptrdiff_t row_bytes = grid.cols * (ptrdiff_t)sizeof(uint32_t);
  for (; id < end && mzk_has_space(&graph); id++) {
    mzk_node soon = *mzk_node_at(&graph, id + AHEAD < graph.node_end ? id + AHEAD : id);
    const uint32_t *ahead = mzk_nodes_by_room(&graph, soon.state);
    if (graph.whole && ahead) {
      unsigned open = openings[soon.room] & ~mzk_side_bit(soon.back);
      mzk_prefetch_beyond(ahead + soon.room, -row_bytes * (ptrdiff_t)(open >> MZK_NORTH & 1));
      mzk_prefetch_beyond(ahead + soon.room, row_bytes * (ptrdiff_t)(open >> MZK_SOUTH & 1));
      mzk_prefetch(shortcuts.outlooks + soon.room);
    }

    mzk_node node = *mzk_node_at(&graph, id);
    uint32_t *by_room = mzk_nodes_by_room(&graph, node.state);
    unsigned shortcut = mzk_known_shortcut(&shortcuts, (mzk_spot){node.room, node.state});
    if (!by_room || !(shortcut & MZK_QUIET))
      break;
    unsigned sides = shortcut & MZK_ALL_SIDES;
    mzk_node_at(&graph, id)->returns = sides >> node.back & 1;
    for (sides &= ~mzk_side_bit(node.back); sides; sides = mzk_other_sides(sides)) {
      int side = mzk_first_side(sides);
      mzk_spot next = {mzk_step(&grid, node.room, side), node.state};
      uint32_t known = mzk_node_in(&graph, by_room, next.room);
      if (known)
        mzk_add_link(&graph, id, known, known >= graph.horizon);
      else
        mzk_put_node_in(&graph, by_room, next.room,
                        mzk_add_node(&graph, next, id, mzk_side_back(&grid, node.room, side)));
    }
  }
  shared->node_end = graph.node_end;
  shared->link_end = graph.link_end;
  return id;
}

/* Whether a run stopped here only for want of space, or of a shortcut, which it now has. */
static bool can_run_on(mzk_graph *graph, uint32_t id) {
  mzk_spot spot = mzk_spot_of(graph, id);
  return mzk_nodes_by_room(graph, spot.state) &&
         mzk_learn_shortcut(graph->referee, spot) & MZK_QUIET && mzk_reserve_graph(graph);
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
  enum { LONGEST_RUN = 1 << 14 };
  mzk_arrive(graph, 0, start);
  uint32_t id = 1;
  for (uint64_t cost = 0; id < graph->node_end && graph->referee->status == MZK_OK; cost++) {
    for (graph->horizon = graph->node_end; id < graph->horizon;) {
      uint32_t first = id;
      uint32_t end = graph->horizon - id > LONGEST_RUN ? id + LONGEST_RUN : graph->horizon;
      id = expand_quiet_run(graph, id, end);
      if (!mzk_goes_on(graph->referee, id - first + 1) ||
          (id < end && !can_run_on(graph, id) && !expand(graph, id++, cost)))
        return;
    }
  }
}
