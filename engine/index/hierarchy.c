/* A partial contraction hierarchy over the corners.
 *
 * A corner with few arcs is contracted: it is removed, and its neighbors get arcs to each other.
 * Each round contracts many corners, no two of them neighbors. The corners left at the end are the
 * junctions, and a maze without loops has none. A query searches upward from both ends, along the
 * arcs that each corner had when it was contracted. If the two searches do not meet, the path goes
 * through the junctions. */
#include "index.h"

/* A corner with more than MAX_DEGREE arcs stays. The rounds end when one contracts no more than 1
 * in MIN_PROGRESS of the corners left. */
enum { MAX_DEGREE = 12, MIN_PROGRESS = 64 };

typedef struct contraction {
  mzk_index *index;
  mzk_corner *corners;
  uint32_t *left, left_count; /* the corners not yet contracted */
  uint32_t *slots;            /* by corner: where an arc to it was last put */
  mzk_list arcs, next;        /* of those left, in this round and the next */
} contraction;

static const mzk_arc *arcs_in(const mzk_list *arcs, mzk_span span) {
  return span.count > 0 ? (const mzk_arc *)arcs->items.data + span.first : NULL;
}

/* Fewer arcs go first, and a hash settles ties evenly. */
static uint64_t priority_of(const contraction *c, uint32_t corner) {
  return (uint64_t)c->corners[corner].arcs.count << 32 | (uint32_t)(corner * 0x9E3779B9U);
}

static bool should_contract(const contraction *c, uint32_t corner) {
  mzk_span span = c->corners[corner].arcs;
  const mzk_arc *arcs = arcs_in(&c->arcs, span);
  for (uint32_t i = 0; i < span.count && span.count <= MAX_DEGREE; i++)
    if (priority_of(c, arcs[i].to) < priority_of(c, corner))
      return false;
  return span.count <= MAX_DEGREE;
}

static bool contract_corner(contraction *c, mzk_corner *corner) {
  mzk_list *upward = &c->index->upward;
  const mzk_arc *arcs = arcs_in(&c->arcs, corner->arcs);
  corner->arcs.first = (uint32_t)upward->count;
  corner->junction = MZK_NONE;
  for (uint32_t i = 0; i < corner->arcs.count; i++)
    if (!mzk_add_arc(&c->index->host, upward, arcs[i]))
      return false;
  return true;
}

/* Adds to the arcs that begin at `first`, or shortens the one that is there. */
static bool merge_arc(contraction *c, uint32_t first, mzk_arc arc) {
  mzk_arc *arcs = c->next.items.data;
  uint32_t slot = c->slots[arc.to];
  if (slot >= first && slot < c->next.count && arcs[slot].to == arc.to) {
    arcs[slot].length = arc.length < arcs[slot].length ? arc.length : arcs[slot].length;
    return true;
  }
  c->slots[arc.to] = (uint32_t)c->next.count;
  return mzk_add_arc(&c->index->host, &c->next, arc);
}

static bool relink(contraction *c, uint32_t corner) {
  mzk_span span = c->corners[corner].arcs;
  const mzk_arc *arcs = arcs_in(&c->arcs, span);
  uint32_t first = (uint32_t)c->next.count;
  bool has_memory = true;
  for (uint32_t i = 0; has_memory && i < span.count; i++) {
    mzk_corner via = c->corners[arcs[i].to];
    if (via.junction != MZK_NONE) {
      has_memory = merge_arc(c, first, arcs[i]);
      continue;
    }
    const mzk_arc *beyond = arcs_in(&c->index->upward, via.arcs);
    for (uint32_t j = 0; has_memory && j < via.arcs.count; j++)
      has_memory = beyond[j].to == corner ||
                   merge_arc(c, first, (mzk_arc){beyond[j].to, arcs[i].length + beyond[j].length});
  }
  c->corners[corner].arcs = (mzk_span){first, (uint32_t)c->next.count - first};
  return has_memory;
}

static mzk_status run_round(contraction *c, mzk_pacer *pacer) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < c->left_count; i++) {
    if (!should_contract(c, c->left[i]))
      c->left[kept++] = c->left[i];
    else if (!contract_corner(c, &c->corners[c->left[i]]))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(pacer, 4))
      return MZK_INTERRUPTED;
  }
  c->left_count = kept;
  for (uint32_t i = 0; i < kept; i++) {
    if (!relink(c, c->left[i]))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(pacer, 8))
      return MZK_INTERRUPTED;
  }
  mzk_buffer spare = c->arcs.items;
  c->arcs = c->next;
  c->next = (mzk_list){spare, 0};
  return MZK_OK;
}

/* Turns the corners left into junctions. Their arcs are already in order, and only need
 * renumbering. */
static mzk_status make_junctions(contraction *c) {
  mzk_index *index = c->index;
  if (!mzk_buffer_fit(&index->host, &index->first_arc, c->left_count + 1, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&index->host, &index->arcs, c->arcs.count, sizeof(mzk_arc)))
    return MZK_NO_MEMORY;
  uint32_t *first_arc = index->first_arc.data;
  for (uint32_t i = 0; i < c->left_count; i++) {
    c->corners[c->left[i]].junction = i;
    first_arc[i] = c->corners[c->left[i]].arcs.first;
  }
  index->junction_count = c->left_count;
  first_arc[c->left_count] = (uint32_t)c->arcs.count;
  for (size_t i = 0; i < c->arcs.count; i++) {
    mzk_arc arc = ((const mzk_arc *)c->arcs.items.data)[i];
    ((mzk_arc *)index->arcs.data)[i] = (mzk_arc){c->corners[arc.to].junction, arc.length};
  }
  return MZK_OK;
}

static mzk_status contract(contraction *c, mzk_workspace *workspace) {
  uint32_t count = c->left_count = c->index->corner_count;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, (size_t)count + 1,
                      2 * sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  c->corners = c->index->corners.data;
  c->left = workspace->scratch.data;
  c->slots = c->left + count;
  for (uint32_t corner = 0; corner < count; corner++)
    c->slots[corner] = c->left[corner] = corner;
  mzk_status status = MZK_OK;
  for (uint32_t taken = count; status == MZK_OK && taken > c->left_count / MIN_PROGRESS;) {
    taken = c->left_count;
    status = run_round(c, &workspace->pacer);
    taken -= c->left_count;
  }
  return status == MZK_OK ? make_junctions(c) : status;
}

mzk_status mzk_contract_corners(mzk_index *index, mzk_workspace *workspace) {
  contraction c = {.index = index};
  mzk_status status = mzk_link_corners(index, workspace, &c.arcs);
  if (status == MZK_OK)
    status = contract(&c, workspace);
  mzk_buffer_release(&index->host, &c.arcs.items);
  mzk_buffer_release(&index->host, &c.next.items);
  return status == MZK_OK && index->junction_count > 0 ? mzk_place_landmarks(index, workspace)
                                                       : status;
}
