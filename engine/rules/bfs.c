/* Breadth-first search, for rules under which every move costs 1. The nodes are their own queue. */
#include <string.h>

#include "base/prefetch.h"
#include "moves.h"
#include "search.h"
#include "shortcuts.h"

bool mzk_record_win(mzk_graph *graph, uint32_t node, uint64_t cost) {
  if (!mzk_has_won(graph->referee, mzk_spot_of(graph, node)))
    return false;
  graph->best_cost = graph->wins.count == 0 ? cost : graph->best_cost;
  if (mzk_append(graph->referee, &graph->wins, &node, sizeof node))
    graph->best_wins += cost == graph->best_cost;
  return true;
}

enum { NODE_BATCH = MZK_SPARE_NODES / MZK_MAX_SIDES };

_Static_assert(NODE_BATCH << MZK_SIDE_BITS <= UINT8_MAX + 1, "a move fits in a byte");

/* For each subset of three sides: the sides in it, and in the last byte their count. */
static const uint8_t SIDE_LISTS[8][4] = {{0, 0, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 2},
                                         {2, 0, 0, 1}, {0, 2, 0, 2}, {1, 2, 0, 2}, {0, 1, 2, 3}};

/* Consecutive nodes whose rooms are quiet (see shortcuts.h), and the moves out of them. */
typedef struct node_batch {
  uint32_t first, node_count, move_count;
  uint32_t *by_room[NODE_BATCH];
  uint8_t sides[NODE_BATCH];          /* without the way back, which the node's `returns` records */
  uint8_t moves[MZK_SPARE_NODES + 8]; /* a node's index in the batch, packed with a side */
  mzk_room targets[MZK_SPARE_NODES];
} node_batch;

static inline void take_nodes(const mzk_graph *shared, uint32_t end, node_batch *quiet) {
  const mzk_graph graph = *shared;
  const mzk_shortcuts shortcuts = mzk_shortcuts_of(graph.referee);
  mzk_node *nodes = mzk_node_at(&graph, quiet->first);
  uint32_t count = end - quiet->first < NODE_BATCH ? end - quiet->first : NODE_BATCH;
  uint32_t ahead = graph.node_end - quiet->first >= 2 * NODE_BATCH ? NODE_BATCH : 0;
  uint32_t place = 0;
  for (; place < count; place++) {
    mzk_prefetch(shortcuts.signatures + nodes[place + ahead].room);
    mzk_node node = nodes[place];
    unsigned shortcut = mzk_known_shortcut(&shortcuts, (mzk_spot){node.room, node.state});
    quiet->by_room[place] = mzk_nodes_by_room(&graph, node.state);
    if (!quiet->by_room[place] || !(shortcut & MZK_QUIET))
      break;
    unsigned sides = shortcut & MZK_ALL_SIDES;
    nodes[place].returns = sides >> node.back & 1;
    quiet->sides[place] = (uint8_t)(sides & ~mzk_side_bit(node.back));
  }
  quiet->node_count = place;
}

/* Lists the moves through up to three sides, and returns their count. One addition puts
 * `first_move` into all four bytes. */
static inline uint32_t list_sides(uint8_t *moves, unsigned sides, uint32_t first_move) {
  uint32_t list;
  memcpy(&list, SIDE_LISTS[sides], sizeof list);
  list += first_move * 0x01010101U;
  memcpy(moves, &list, sizeof list);
  return SIDE_LISTS[sides][3];
}

static inline void list_moves(const mzk_graph *graph, const mzk_grid *grid, node_batch *quiet) {
  uint32_t count = 0;
  for (uint32_t place = 0, end = quiet->node_count; place < end; place++) {
    unsigned sides = quiet->sides[place];
    count += list_sides(quiet->moves + count, sides & 7, place << MZK_SIDE_BITS);
    count += list_sides(quiet->moves + count, sides >> 3, place << MZK_SIDE_BITS | 3);
  }
  quiet->move_count = count;
  const mzk_node *nodes = mzk_node_at(graph, quiet->first);
  unsigned rooms_a_slot_log2 = graph->complete ? 0 : 5;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t place = quiet->moves[i] >> MZK_SIDE_BITS;
    mzk_room target = mzk_step(grid, nodes[place].room, quiet->moves[i] & MZK_SIDE_MASK);
    quiet->targets[i] = target;
    mzk_prefetch(quiet->by_room[place] + (target >> rooms_a_slot_log2));
  }
}

static inline void make_moves(mzk_graph *shared, const mzk_grid *grid, const node_batch *quiet) {
  mzk_graph graph = *shared;
  for (uint32_t i = 0; i < quiet->move_count; i++) {
    uint32_t place = quiet->moves[i] >> MZK_SIDE_BITS;
    uint32_t id = quiet->first + place;
    mzk_spot from = mzk_spot_of(&graph, id);
    mzk_spot next = {quiet->targets[i], from.state};
    uint32_t known = mzk_node_in(&graph, quiet->by_room[place], next.room);
    if (known) {
      mzk_add_edge(&graph, id, known, known >= graph.level_start);
    } else {
      int back = mzk_side_back(grid, from.room, quiet->moves[i] & MZK_SIDE_MASK);
      mzk_put_node_in(&graph, quiet->by_room[place], next.room,
                      mzk_add_node(&graph, next, id, back));
    }
  }
  shared->node_end = graph.node_end;
  shared->edge_end = graph.edge_end;
}

/* Expands nodes from `id` on while their rooms are quiet, and returns where it stopped. Listing a
 * batch's moves before making them avoids an unpredictable branch on how many a room has, and lets
 * their memory be prefetched together. Each stage works on a local copy of the graph, which can
 * stay in registers. */
static uint32_t expand_quiet_run(mzk_graph *graph, uint32_t id, uint32_t end) {
  const mzk_grid grid = graph->referee->maze->grid;
  node_batch quiet;
  for (quiet.node_count = NODE_BATCH; quiet.node_count == NODE_BATCH && mzk_has_space(graph);
       id += quiet.node_count) {
    quiet.first = id;
    take_nodes(graph, end, &quiet);
    list_moves(graph, &grid, &quiet);
    make_moves(graph, &grid, &quiet);
  }
  return id;
}

/* A quiet run also stops when it lacks space or a shortcut. This supplies both, and says whether
 * the run can go on. */
static bool can_resume_run(mzk_graph *graph, uint32_t id) {
  mzk_spot spot = mzk_spot_of(graph, id);
  return mzk_nodes_by_room(graph, spot.state) &&
         mzk_learn_shortcut(graph->referee, spot) & MZK_QUIET && mzk_reserve_graph(graph);
}

/* Returns whether the search goes on. */
static bool expand_node(mzk_graph *graph, uint32_t id, uint64_t cost) {
  mzk_referee *referee = graph->referee;
  if (mzk_search_is_over(graph) || mzk_record_win(graph, id, cost))
    return !mzk_search_is_over(graph);
  for (int side = 0; side <= MZK_WAIT && !referee->weighted; side++) {
    mzk_landing landing;
    if (!mzk_follow_move(referee, mzk_spot_of(graph, id), side, &landing, NULL))
      continue;
    referee->weighted = landing.cost != 1;
    mzk_record_move(graph, id, landing.spot);
  }
  return referee->status == MZK_OK && !referee->weighted;
}

void mzk_search_breadth_first(mzk_graph *graph, mzk_spot start) {
  enum { LONGEST_RUN = 1 << 14 };
  mzk_record_move(graph, 0, start);
  uint32_t id = 1;
  for (uint64_t cost = 0; id < graph->node_end && graph->referee->status == MZK_OK; cost++) {
    for (graph->level_start = graph->node_end; id < graph->level_start;) {
      uint32_t first = id;
      uint32_t end = graph->level_start - id > LONGEST_RUN ? id + LONGEST_RUN : graph->level_start;
      id = expand_quiet_run(graph, id, end);
      if (!mzk_poll_referee(graph->referee, id - first + 1) ||
          (id < end && !can_resume_run(graph, id) && !expand_node(graph, id++, cost)))
        return;
    }
  }
}
