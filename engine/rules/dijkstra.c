/* Dijkstra's search, for moves of any cost. A spot gets its node when it leaves the heap. */
#include "moves.h"
#include "search.h"

typedef struct arrival {
  uint64_t cost;
  uint32_t from;
  int side;
  mzk_spot spot;
} arrival;

/* Ties fall as in the breadth-first search, and so free moves do not wander. */
static bool precedes(const arrival *a, const arrival *b) {
  if (a->cost != b->cost)
    return a->cost < b->cost;
  return a->from != b->from ? a->from < b->from : a->side < b->side;
}

static void push(mzk_referee *referee, mzk_list *heap, arrival added) {
  if (!mzk_append(referee, heap, sizeof added))
    return;
  arrival *items = heap->items.data;
  size_t at = heap->count - 1;
  for (; at > 0 && precedes(&added, &items[(at - 1) / 2]); at = (at - 1) / 2)
    items[at] = items[(at - 1) / 2];
  items[at] = added;
}

static arrival pop(mzk_list *heap) {
  arrival *items = heap->items.data;
  arrival first = items[0];
  arrival last = items[--heap->count];
  size_t at = 0;
  for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
    child += child + 1 < heap->count && precedes(&items[child + 1], &items[child]);
    if (!precedes(&items[child], &last))
      break;
    items[at] = items[child];
  }
  items[at] = last;
  return first;
}

static void expand(mzk_graph *graph, mzk_list *heap, uint32_t id, uint64_t cost) {
  for (int side = 0; side <= MZK_WAIT; side++) {
    mzk_landing landing;
    if (!mzk_follow_move(graph->referee, mzk_spot_of(graph, id), side, &landing, NULL))
      continue;
    uint32_t known = mzk_find_node(graph, landing.spot);
    if (!known)
      push(graph->referee, heap, (arrival){cost + landing.cost, id, side, landing.spot});
    else if (mzk_reserve_graph(graph))
      mzk_add_link(graph, id, known, landing.cost == 0 && known >= graph->horizon);
  }
}

void mzk_search_by_cost(mzk_graph *graph, mzk_spot start) {
  mzk_referee *referee = graph->referee;
  mzk_list heap = {0};
  push(referee, &heap, (arrival){.spot = start});
  for (uint64_t cost = 0;
       heap.count > 0 && mzk_goes_on(referee, 4) && !mzk_search_is_over(graph);) {
    arrival next = pop(&heap);
    uint32_t id = graph->node_end;
    graph->horizon = next.cost > cost ? id : graph->horizon;
    cost = next.cost;
    mzk_arrive(graph, next.from, next.spot);
    if (id < graph->node_end && !mzk_settle_win(graph, id, cost))
      expand(graph, &heap, id, cost);
  }
  mzk_buffer_release(&referee->host, &heap.items);
}
