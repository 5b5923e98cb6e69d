/* Dijkstra's search, for moves of any cost. A spot gets its node when it leaves the heap. */
#include "base/heap.h"
#include "moves.h"
#include "search.h"

typedef struct queued_move {
  uint64_t cost;
  uint32_t from;
  int side;
  mzk_spot spot;
} queued_move;

/* Ties are broken as in the breadth-first search, so that free moves add no needless detours. */
static bool arrives_first(const void *first, const void *second) {
  const queued_move *a = first;
  const queued_move *b = second;
  if (a->cost != b->cost)
    return a->cost < b->cost;
  return a->from != b->from ? a->from < b->from : a->side < b->side;
}

static void push_arrival(mzk_referee *referee, mzk_list *heap, queued_move added) {
  if (mzk_append(referee, heap, &added, sizeof added))
    mzk_sift_up(heap->items.data, heap->count - 1, &added, sizeof added, arrives_first);
}

static void expand_arrival(mzk_graph *graph, mzk_list *heap, uint32_t id, uint64_t cost) {
  for (int side = 0; side <= mzk_last_move(graph->referee); side++) {
    mzk_landing landing;
    if (!mzk_follow_move(graph->referee, mzk_spot_of(graph, id), side, &landing, NULL))
      continue;
    uint32_t known = mzk_find_node(graph, landing.spot);
    uint64_t total = mzk_add_move_cost(graph->referee, cost, side, landing.cost);
    if (!known)
      push_arrival(graph->referee, heap, (queued_move){total, id, side, landing.spot});
    else if (mzk_reserve_graph(graph))
      mzk_add_edge(graph, id, known, landing.cost == 0 && known >= graph->level_start);
  }
}

void mzk_search_by_cost(mzk_graph *graph, mzk_spot start) {
  mzk_referee *referee = graph->referee;
  mzk_list heap = {0};
  push_arrival(referee, &heap, (queued_move){.spot = start});
  for (uint64_t cost = 0;
       heap.count > 0 && mzk_poll_referee(referee, 4) && !mzk_search_is_over(graph);) {
    queued_move next = *(const queued_move *)heap.items.data;
    mzk_sift_down(heap.items.data, --heap.count, sizeof next, arrives_first);
    uint32_t id = graph->node_end;
    graph->level_start = next.cost > cost ? id : graph->level_start;
    cost = next.cost;
    mzk_record_move(graph, next.from, next.spot);
    if (id < graph->node_end && !mzk_record_win(graph, id, cost))
      expand_arrival(graph, &heap, id, cost);
  }
  mzk_buffer_release(&referee->host, &heap.items);
}
