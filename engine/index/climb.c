/* A query of the hierarchy that hierarchy.c builds. */
#include "index.h"

typedef struct query {
  const mzk_index *index;
  mzk_workspace *workspace;
  uint32_t *steps;   /* by corner, from the end being climbed from */
  mzk_links reached; /* from one end, and then from the other */
} query;

static mzk_link *reached_at(const query *q, size_t place) {
  return (mzk_link *)q->reached.items.data + place;
}

static const mzk_corner *corner_of(const query *q, uint32_t corner) {
  return (const mzk_corner *)q->index->corners.data + corner;
}

static bool offer(query *q, mzk_link link) {
  return q->steps[link.to] != MZK_UNREACHED ||
         mzk_heap_push(&q->workspace->host, &q->workspace->heap,
                       (mzk_heap_entry){link.length, 0, link.to});
}

/* Dijkstra's search, from the links listed since `first`. It lists all that it reaches instead. */
static bool climb(query *q, size_t first) {
  mzk_workspace *workspace = q->workspace;
  bool fits = true;
  while (q->reached.count > first)
    fits &= offer(q, *reached_at(q, --q->reached.count));
  while (fits && workspace->heap.count > 0) {
    mzk_heap_entry entry = mzk_heap_pop(&workspace->heap);
    mzk_link at = {entry.item, (uint32_t)entry.key};
    if (q->steps[at.to] != MZK_UNREACHED)
      continue;
    if (!mzk_add_link(&workspace->host, &q->reached, at))
      return false;
    q->steps[at.to] = at.length;
    mzk_corner corner = *corner_of(q, at.to);
    for (uint32_t i = 0; fits && corner.junction == MZK_NONE && i < corner.links.count; i++) {
      mzk_link link = ((const mzk_link *)q->index->upward.items.data)[corner.links.first + i];
      fits = offer(q, (mzk_link){link.to, at.length + link.length});
    }
  }
  return fits;
}

/* Lowers `*best` where this climb meets the one before, or comes straight to the other end. */
static bool climb_from(query *q, mzk_room room, mzk_room other, uint32_t *best) {
  const mzk_host *host = &q->workspace->host;
  size_t first = q->reached.count;
  uint32_t corner = ((const mzk_outlook *)q->index->outlooks.data)[room].corner;
  bool meets = false;
  bool fits = corner != MZK_NONE
                  ? mzk_add_link(host, &q->reached, (mzk_link){corner, 0})
                  : mzk_list_corners(q->index, host, room, other, &q->reached, &meets);
  if (meets)
    *best = mzk_manhattan(&q->index->maze->grid, room, other);
  else if (fits)
    fits = climb(q, first);
  for (size_t i = 0; i < first; i++) {
    mzk_link at = *reached_at(q, i);
    if (q->steps[at.to] != MZK_UNREACHED && at.length + q->steps[at.to] < *best)
      *best = at.length + q->steps[at.to];
  }
  for (size_t i = first; i < q->reached.count; i++)
    q->steps[reached_at(q, i)->to] = MZK_UNREACHED;
  q->workspace->heap.count = 0;
  return fits;
}

/* Keeps the junctions in a stretch of the list, under their own numbers. */
static mzk_exits exits_among(const query *q, size_t first, size_t end) {
  size_t count = 0;
  for (size_t i = first; i < end; i++) {
    mzk_link at = *reached_at(q, i);
    *reached_at(q, first + count) = (mzk_link){corner_of(q, at.to)->junction, at.length};
    count += corner_of(q, at.to)->junction != MZK_NONE;
  }
  return (mzk_exits){count > 0 ? reached_at(q, first) : NULL, count};
}

mzk_status mzk_steps_by_corners(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                                mzk_room to, uint32_t *steps) {
  query q = {index, workspace, mzk_workspace_cells(workspace, index->maze), {workspace->lists, 0}};
  *steps = MZK_UNREACHED;
  bool fits = q.steps && climb_from(&q, from, to, steps);
  size_t middle = q.reached.count;
  fits = fits && (*steps != MZK_UNREACHED || climb_from(&q, to, from, steps));
  workspace->lists = q.reached.items;
  if (!fits || *steps == mzk_manhattan(&index->maze->grid, from, to))
    return fits ? MZK_OK : MZK_NO_MEMORY;
  return mzk_search_junctions(index, workspace, exits_among(&q, 0, middle),
                              exits_among(&q, middle, q.reached.count), steps);
}
