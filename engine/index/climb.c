/* A query of the contraction hierarchy in hierarchy.c: an upward search, or climb, from each
 * end. */
#include "index.h"

typedef struct climb_query {
  const mzk_index *index;
  mzk_workspace *workspace;
  uint32_t *steps;  /* by corner, from the end being climbed from */
  mzk_list reached; /* from one end, and then from the other */
} climb_query;

static mzk_arc *reached_at(const climb_query *q, size_t place) {
  return (mzk_arc *)q->reached.items.data + place;
}

static const mzk_corner *corner_of(const climb_query *q, uint32_t corner) {
  return (const mzk_corner *)q->index->corners.data + corner;
}

static bool offer_corner(climb_query *q, mzk_arc arc) {
  return q->steps[arc.to] != MZK_UNREACHED ||
         mzk_heap_push(&q->workspace->host, &q->workspace->heap,
                       (mzk_heap_entry){arc.length, 0, arc.to});
}

/* Dijkstra's search along upward arcs. It starts from the entries of `reached` from `first` on, and
 * replaces them with all the corners that it reaches. */
static bool climb(climb_query *q, size_t first) {
  mzk_workspace *workspace = q->workspace;
  bool has_memory = true;
  while (q->reached.count > first)
    has_memory &= offer_corner(q, *reached_at(q, --q->reached.count));
  while (has_memory && workspace->heap.count > 0) {
    mzk_heap_entry entry = mzk_heap_pop(&workspace->heap);
    mzk_arc at = {entry.item, (uint32_t)entry.key};
    if (q->steps[at.to] != MZK_UNREACHED)
      continue;
    if (!mzk_add_arc(&workspace->host, &q->reached, at))
      return false;
    q->steps[at.to] = at.length;
    mzk_corner corner = *corner_of(q, at.to);
    for (uint32_t i = 0; has_memory && corner.junction == MZK_NONE && i < corner.arcs.count; i++) {
      mzk_arc arc = ((const mzk_arc *)q->index->upward.items.data)[corner.arcs.first + i];
      has_memory = offer_corner(q, (mzk_arc){arc.to, at.length + arc.length});
    }
  }
  return has_memory;
}

/* Lowers `*best` if this climb meets the earlier one, or if `other` can be reached directly. */
static bool climb_from(climb_query *q, mzk_room room, mzk_room other, uint32_t *best) {
  const mzk_host *host = &q->workspace->host;
  size_t first = q->reached.count;
  uint32_t corner = ((const mzk_clearance *)q->index->clearances.data)[room].corner;
  bool meets = false;
  bool has_memory = corner != MZK_NONE
                        ? mzk_add_arc(host, &q->reached, (mzk_arc){corner, 0})
                        : mzk_list_corners(q->index, host, room, other, &q->reached, &meets);
  if (meets)
    *best = mzk_manhattan(&q->index->maze->grid, room, other);
  else if (has_memory)
    has_memory = climb(q, first);
  for (size_t i = 0; i < first; i++) {
    mzk_arc at = *reached_at(q, i);
    if (q->steps[at.to] != MZK_UNREACHED && at.length + q->steps[at.to] < *best)
      *best = at.length + q->steps[at.to];
  }
  for (size_t i = first; i < q->reached.count; i++)
    q->steps[reached_at(q, i)->to] = MZK_UNREACHED;
  q->workspace->heap.count = 0;
  return has_memory;
}

/* Filters a range of `reached` down to its junctions, and gives them their junction numbers. */
static mzk_exits exits_among(const climb_query *q, size_t first, size_t end) {
  size_t count = 0;
  for (size_t i = first; i < end; i++) {
    mzk_arc at = *reached_at(q, i);
    *reached_at(q, first + count) = (mzk_arc){corner_of(q, at.to)->junction, at.length};
    count += corner_of(q, at.to)->junction != MZK_NONE;
  }
  return (mzk_exits){count > 0 ? reached_at(q, first) : NULL, count};
}

mzk_status mzk_steps_by_corners(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                mzk_room to, uint32_t *steps) {
  climb_query q = {
      index, workspace, mzk_workspace_cells(workspace, index->maze), {workspace->lists, 0}};
  *steps = MZK_UNREACHED;
  bool has_memory = q.steps && climb_from(&q, from, to, steps);
  size_t middle = q.reached.count;
  has_memory = has_memory && (*steps != MZK_UNREACHED || climb_from(&q, to, from, steps));
  workspace->lists = q.reached.items;
  if (!has_memory || *steps == mzk_manhattan(&index->maze->grid, from, to))
    return has_memory ? MZK_OK : MZK_NO_MEMORY;
  return mzk_search_junctions(index, workspace, exits_among(&q, 0, middle),
                              exits_among(&q, middle, q.reached.count), steps);
}
