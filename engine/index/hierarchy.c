/* A contraction hierarchy over the corners, as far as that comes cheap.
 *
 * A corner with few links is taken out, and its neighbors are linked to each other instead. Each
 * round takes out corners that are not neighbors, so that the rounds are few. What is left in the
 * end are the junctions; of a maze without loops, nothing. A query climbs from both ends along the
 * links that each corner had when it went. The two climbs meet, or else the junctions lie between.
 */
#include "index.h"

enum { MOST_LINKS = 12, LEAST_SHARE_TAKEN = 64 };

typedef struct builder {
  mzk_index *index;
  mzk_corner *corners;
  uint32_t *left, left_count; /* the corners not yet taken out */
  uint32_t *slots;            /* by corner: where a link to it was last put */
  mzk_links links, next;      /* of those left, in this round and the next */
} builder;

static const mzk_link *links_in(const mzk_links *links, mzk_span span) {
  return span.count > 0 ? (const mzk_link *)links->items.data + span.first : NULL;
}

/* Fewer links go first, and a hash settles ties evenly. */
static uint64_t rank_of(const builder *b, uint32_t corner) {
  return (uint64_t)b->corners[corner].links.count << 32 | (uint32_t)(corner * 0x9E3779B9U);
}

static bool is_due(const builder *b, uint32_t corner) {
  mzk_span span = b->corners[corner].links;
  const mzk_link *links = links_in(&b->links, span);
  for (uint32_t i = 0; i < span.count && span.count <= MOST_LINKS; i++)
    if (rank_of(b, links[i].to) < rank_of(b, corner))
      return false;
  return span.count <= MOST_LINKS;
}

static bool take_out(builder *b, mzk_corner *corner) {
  mzk_links *upward = &b->index->upward;
  const mzk_link *links = links_in(&b->links, corner->links);
  corner->links.first = (uint32_t)upward->count;
  corner->junction = MZK_NONE;
  for (uint32_t i = 0; i < corner->links.count; i++)
    if (!mzk_add_link(&b->index->host, upward, links[i]))
      return false;
  return true;
}

/* Adds to the links that begin at `first`, or shortens the one that is there. */
static bool merge_link(builder *b, uint32_t first, mzk_link link) {
  mzk_link *links = b->next.items.data;
  uint32_t slot = b->slots[link.to];
  if (slot >= first && slot < b->next.count && links[slot].to == link.to) {
    links[slot].length = link.length < links[slot].length ? link.length : links[slot].length;
    return true;
  }
  b->slots[link.to] = (uint32_t)b->next.count;
  return mzk_add_link(&b->index->host, &b->next, link);
}

static bool relink(builder *b, uint32_t corner) {
  mzk_span span = b->corners[corner].links;
  const mzk_link *links = links_in(&b->links, span);
  uint32_t first = (uint32_t)b->next.count;
  bool fits = true;
  for (uint32_t i = 0; fits && i < span.count; i++) {
    mzk_corner via = b->corners[links[i].to];
    if (via.junction != MZK_NONE) {
      fits = merge_link(b, first, links[i]);
      continue;
    }
    const mzk_link *beyond = links_in(&b->index->upward, via.links);
    for (uint32_t j = 0; fits && j < via.links.count; j++)
      fits = beyond[j].to == corner ||
             merge_link(b, first, (mzk_link){beyond[j].to, links[i].length + beyond[j].length});
  }
  b->corners[corner].links = (mzk_span){first, (uint32_t)b->next.count - first};
  return fits;
}

static mzk_status run_round(builder *b, mzk_pacer *pacer) {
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
  mzk_buffer spare = b->links.items;
  b->links = b->next;
  b->next = (mzk_links){spare, 0};
  return MZK_OK;
}

/* Their links lie in order, so they need only new numbers. */
static mzk_status make_junctions(builder *b) {
  mzk_index *index = b->index;
  if (!mzk_buffer_fit(&index->host, &index->first_link, b->left_count + 1, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&index->host, &index->links, b->links.count, sizeof(mzk_link)))
    return MZK_NO_MEMORY;
  uint32_t *first_link = index->first_link.data;
  for (uint32_t i = 0; i < b->left_count; i++) {
    b->corners[b->left[i]].junction = i;
    first_link[i] = b->corners[b->left[i]].links.first;
  }
  index->junction_count = b->left_count;
  first_link[b->left_count] = (uint32_t)b->links.count;
  for (size_t i = 0; i < b->links.count; i++) {
    mzk_link link = ((const mzk_link *)b->links.items.data)[i];
    ((mzk_link *)index->links.data)[i] = (mzk_link){b->corners[link.to].junction, link.length};
  }
  return MZK_OK;
}

static mzk_status contract(builder *b, mzk_workspace *workspace) {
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
  builder b = {.index = index};
  mzk_status status = mzk_link_corners(index, workspace, &b.links);
  if (status == MZK_OK)
    status = contract(&b, workspace);
  mzk_buffer_release(&index->host, &b.links.items);
  mzk_buffer_release(&index->host, &b.next.items);
  return status == MZK_OK && index->junction_count > 0 ? mzk_place_landmarks(index, workspace)
                                                       : status;
}
