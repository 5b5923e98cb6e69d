/* A contraction hierarchy over the corners, as far as that comes cheap.
 *
 * A corner with few arcs is taken out, and its neighbors are linked to each other instead. Each
 * round takes out corners that are not neighbors, so that the rounds are few. What is left in the
 * end are the junctions; of a maze without loops, nothing. A query climbs from both ends along the
 * arcs that each corner had when it went. The two climbs meet, or else the junctions lie between.
 */
#include "index.h"

enum { MOST_LINKS = 12, LEAST_SHARE_TAKEN = 64 };

typedef struct contraction {
  mzk_index *index;
  mzk_corner *corners;
  uint32_t *left, left_count; /* the corners not yet taken out */
  uint32_t *slots;            /* by corner: where an arc to it was last put */
  mzk_list arcs, next;        /* of those left, in this round and the next */
} contraction;

static const mzk_arc *links_in(const mzk_list *arcs, mzk_span span) {
  return span.count > 0 ? (const mzk_arc *)arcs->items.data + span.first : NULL;
}

/* Fewer arcs go first, and a hash settles ties evenly. */
static uint64_t priority_of(const contraction *b, uint32_t corner) {
  return (uint64_t)b->corners[corner].arcs.count << 32 | (uint32_t)(corner * 0x9E3779B9U);
}

static bool is_due(const contraction *b, uint32_t corner) {
  mzk_span span = b->corners[corner].arcs;
  const mzk_arc *arcs = links_in(&b->arcs, span);
  for (uint32_t i = 0; i < span.count && span.count <= MOST_LINKS; i++)
    if (priority_of(b, arcs[i].to) < priority_of(b, corner))
      return false;
  return span.count <= MOST_LINKS;
}

static bool take_out(contraction *b, mzk_corner *corner) {
  mzk_list *upward = &b->index->upward;
  const mzk_arc *arcs = links_in(&b->arcs, corner->arcs);
  corner->arcs.first = (uint32_t)upward->count;
  corner->junction = MZK_NONE;
  for (uint32_t i = 0; i < corner->arcs.count; i++)
    if (!mzk_add_arc(&b->index->host, upward, arcs[i]))
      return false;
  return true;
}

/* Adds to the arcs that begin at `first`, or shortens the one that is there. */
static bool merge_link(contraction *b, uint32_t first, mzk_arc arc) {
  mzk_arc *arcs = b->next.items.data;
  uint32_t slot = b->slots[arc.to];
  if (slot >= first && slot < b->next.count && arcs[slot].to == arc.to) {
    arcs[slot].length = arc.length < arcs[slot].length ? arc.length : arcs[slot].length;
    return true;
  }
  b->slots[arc.to] = (uint32_t)b->next.count;
  return mzk_add_arc(&b->index->host, &b->next, arc);
}

static bool relink(contraction *b, uint32_t corner) {
  mzk_span span = b->corners[corner].arcs;
  const mzk_arc *arcs = links_in(&b->arcs, span);
  uint32_t first = (uint32_t)b->next.count;
  bool fits = true;
  for (uint32_t i = 0; fits && i < span.count; i++) {
    mzk_corner via = b->corners[arcs[i].to];
    if (via.junction != MZK_NONE) {
      fits = merge_link(b, first, arcs[i]);
      continue;
    }
    const mzk_arc *beyond = links_in(&b->index->upward, via.arcs);
    for (uint32_t j = 0; fits && j < via.arcs.count; j++)
      fits = beyond[j].to == corner ||
             merge_link(b, first, (mzk_arc){beyond[j].to, arcs[i].length + beyond[j].length});
  }
  b->corners[corner].arcs = (mzk_span){first, (uint32_t)b->next.count - first};
  return fits;
}

static mzk_status run_round(contraction *b, mzk_pacer *pacer) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < b->left_count; i++) {
    if (!is_due(b, b->left[i]))
      b->left[kept++] = b->left[i];
    else if (!take_out(b, &b->corners[b->left[i]]))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(pacer, 4))
      return MZK_INTERRUPTED;
  }
  b->left_count = kept;
  for (uint32_t i = 0; i < kept; i++) {
    if (!relink(b, b->left[i]))
      return MZK_NO_MEMORY;
    if (mzk_should_stop(pacer, 8))
      return MZK_INTERRUPTED;
  }
  mzk_buffer spare = b->arcs.items;
  b->arcs = b->next;
  b->next = (mzk_list){spare, 0};
  return MZK_OK;
}

/* Their arcs lie in order, so they need only new numbers. */
static mzk_status make_junctions(contraction *b) {
  mzk_index *index = b->index;
  if (!mzk_buffer_fit(&index->host, &index->first_arc, b->left_count + 1, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&index->host, &index->arcs, b->arcs.count, sizeof(mzk_arc)))
    return MZK_NO_MEMORY;
  uint32_t *first_arc = index->first_arc.data;
  for (uint32_t i = 0; i < b->left_count; i++) {
    b->corners[b->left[i]].junction = i;
    first_arc[i] = b->corners[b->left[i]].arcs.first;
  }
  index->junction_count = b->left_count;
  first_arc[b->left_count] = (uint32_t)b->arcs.count;
  for (size_t i = 0; i < b->arcs.count; i++) {
    mzk_arc arc = ((const mzk_arc *)b->arcs.items.data)[i];
    ((mzk_arc *)index->arcs.data)[i] = (mzk_arc){b->corners[arc.to].junction, arc.length};
  }
  return MZK_OK;
}

static mzk_status contract(contraction *b, mzk_workspace *workspace) {
  uint32_t count = b->left_count = b->index->corner_count;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, (size_t)count + 1,
                      2 * sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  b->corners = b->index->corners.data;
  b->left = workspace->scratch.data;
  b->slots = b->left + count;
  for (uint32_t corner = 0; corner < count; corner++)
    b->slots[corner] = b->left[corner] = corner;
  mzk_status status = MZK_OK;
  for (uint32_t taken = count; status == MZK_OK && taken > b->left_count / LEAST_SHARE_TAKEN;) {
    taken = b->left_count;
    status = run_round(b, &workspace->pacer);
    taken -= b->left_count;
  }
  return status == MZK_OK ? make_junctions(b) : status;
}

mzk_status mzk_contract_corners(mzk_index *index, mzk_workspace *workspace) {
  contraction b = {.index = index};
  mzk_status status = mzk_link_corners(index, workspace, &b.arcs);
  if (status == MZK_OK)
    status = contract(&b, workspace);
  mzk_buffer_release(&index->host, &b.arcs.items);
  mzk_buffer_release(&index->host, &b.next.items);
  return status == MZK_OK && index->junction_count > 0 ? mzk_place_landmarks(index, workspace)
                                                       : status;
}
