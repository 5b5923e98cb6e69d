/* Counts the places where a player could leave the solution, going forward and going backward.
 *
 * Only the solution's nodes and their neighbors get flags in `scratch`, so the pass over all nodes
 * mostly just reads. */
#include "search.h"

enum { ON_SOLUTION = 1, BESIDE = 2, LEADS_ON = 4, FORKS = 8, JOINS = 16 };

static void note_move(uint32_t *scratch, uint32_t from, uint32_t to) {
  if (scratch[from] & ON_SOLUTION && scratch[to] == (BESIDE | LEADS_ON))
    scratch[from] |= FORKS;
  if (scratch[to] & ON_SOLUTION && scratch[from] == (BESIDE | LEADS_ON))
    scratch[to] |= JOINS;
}

/* Flags `other` as BESIDE if `one` is on the solution and it is not. Returns the highest node
 * flagged so far, given that this was `last`. */
static uint32_t note_beside(uint32_t *scratch, uint32_t one, uint32_t other, uint32_t last) {
  if (!(scratch[one] & ON_SOLUTION) || scratch[other] & ON_SOLUTION)
    return last;
  scratch[other] |= BESIDE;
  return other > last ? other : last;
}

static void note_tree_edge(const mzk_graph *graph, uint32_t *scratch, uint32_t id) {
  const mzk_node *node = mzk_node_at(graph, id);
  note_move(scratch, node->parent, id);
  if (node->returns)
    note_move(scratch, id, node->parent);
}

void mzk_count_decisions(mzk_graph *graph, uint32_t *scratch, mzk_facts *facts) {
  uint32_t win = *(const uint32_t *)graph->wins.items.data;
  for (uint32_t id = win; id; id = mzk_node_at(graph, id)->parent)
    scratch[id] = ON_SOLUTION;
  uint32_t last = win;
  for (uint32_t id = 1; id < graph->edge_end; id++) {
    const mzk_move_edge *edge = mzk_edge_at(graph, id);
    last = edge->from <= win ? note_beside(scratch, edge->from, edge->to, last) : last;
    last = edge->to <= win ? note_beside(scratch, edge->to, edge->from, last) : last;
    scratch[edge->from] |= edge->from != edge->to ? LEADS_ON : 0;
  }
  /* A parent comes before its children, so its flags are set when they are met. After a
   * breadth-first search the parents are in order too, so the pass can end early. */
  for (uint32_t id = 2; id < graph->node_end && mzk_poll_in_loop(graph, id); id++) {
    uint32_t parent = mzk_node_at(graph, id)->parent;
    if (parent > last && !graph->referee->weighted)
      break;
    if (scratch[parent] & (ON_SOLUTION | BESIDE)) {
      scratch[parent] |= LEADS_ON;
      last = note_beside(scratch, parent, id, last);
      note_tree_edge(graph, scratch, id);
      note_tree_edge(graph, scratch, parent);
    }
  }
  for (uint32_t id = 1; id < graph->edge_end; id++) {
    const mzk_move_edge *edge = mzk_edge_at(graph, id);
    if (edge->from <= last && edge->to <= last)
      note_move(scratch, edge->from, edge->to);
  }
  for (uint32_t id = win; id; id = mzk_node_at(graph, id)->parent) {
    facts->decisions += (scratch[id] & FORKS) != 0;
    facts->decisions_back += (scratch[id] & JOINS) != 0;
  }
}
