/* Counts where a player could leave the solution, working from its start and from its end.
 *
 * Only the solution's nodes and those beside them get notes, so the pass over the nodes just reads.
 */
#include "measures.h"

enum { ON_SOLUTION = 1, BESIDE = 2, LEADS_ON = 4, FORKS = 8, JOINS = 16 };

static void note_move(uint32_t *notes, uint32_t from, uint32_t to) {
  if (notes[from] & ON_SOLUTION && notes[to] == (BESIDE | LEADS_ON))
    notes[from] |= FORKS;
  if (notes[to] & ON_SOLUTION && notes[from] == (BESIDE | LEADS_ON))
    notes[to] |= JOINS;
}

/* Returns the last node that has a place, given the last so far. */
static uint32_t note_beside(uint32_t *notes, uint32_t one, uint32_t other, uint32_t last) {
  if (!(notes[one] & ON_SOLUTION) || notes[other] & ON_SOLUTION)
    return last;
  notes[other] |= BESIDE;
  return other > last ? other : last;
}

static void note_tree_edge(const mzk_graph *graph, uint32_t *notes, uint32_t id) {
  const mzk_node *node = mzk_node_at(graph, id);
  note_move(notes, node->parent, id);
  if (node->returns)
    note_move(notes, id, node->parent);
}

void mzk_count_decisions(mzk_graph *graph, uint32_t *notes, mzk_facts *facts) {
  uint32_t win = *(const uint32_t *)graph->wins.items.data;
  for (uint32_t id = win; id; id = mzk_node_at(graph, id)->parent)
    notes[id] = ON_SOLUTION;
  uint32_t last = win;
  for (uint32_t id = 1; id < graph->link_end; id++) {
    const mzk_link *link = mzk_link_at(graph, id);
    last = link->from <= win ? note_beside(notes, link->from, link->to, last) : last;
    last = link->to <= win ? note_beside(notes, link->to, link->from, last) : last;
    notes[link->from] |= link->from != link->to ? LEADS_ON : 0;
  }
  /* A parent comes before its children, so its place is known when they are met. After a
   * breadth-first search the parents are in order too, so the pass can end early. */
  for (uint32_t id = 2; id < graph->node_end && mzk_goes_past(graph, id); id++) {
    uint32_t parent = mzk_node_at(graph, id)->parent;
    if (parent > last && !graph->referee->weighted)
      break;
    if (notes[parent] & (ON_SOLUTION | BESIDE)) {
      notes[parent] |= LEADS_ON;
      last = note_beside(notes, parent, id, last);
      note_tree_edge(graph, notes, id);
      note_tree_edge(graph, notes, parent);
    }
  }
  for (uint32_t id = 1; id < graph->link_end; id++) {
    const mzk_link *link = mzk_link_at(graph, id);
    if (link->from <= last && link->to <= last)
      note_move(notes, link->from, link->to);
  }
  for (uint32_t id = win; id; id = mzk_node_at(graph, id)->parent) {
    facts->decisions += (notes[id] & FORKS) != 0;
    facts->decisions_back += (notes[id] & JOINS) != 0;
  }
}
