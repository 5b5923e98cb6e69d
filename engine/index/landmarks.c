/* ALT: A* with landmarks, over the core's junctions. Two rooms are at least as far apart as their
 * distances from any landmark differ, and that bound steers the search far better than a straight
 * line does. */
#include "base/heap.h"
#include "index.h"

/* A binary heap of these: the estimate in the high half, the junction in the low. */
typedef uint64_t junction_entry;

static bool has_lower_estimate(const void *first, const void *second) {
  return *(const junction_entry *)first < *(const junction_entry *)second;
}

enum { MOST_TIES = 64 };

typedef struct landmark_search {
  const mzk_index *index;
  mzk_workspace *workspace;
  const uint32_t *target; /* its distances from the landmarks; NULL for a search with no target */
  uint32_t *costs;
  size_t heap_size, touched_count;
  /* Many steps leave the estimate as it was. Those junctions go on this stack, not on the heap. */
  uint32_t estimate;
  size_t tie_count;
  uint32_t ties[MOST_TIES];
} landmark_search;

static const uint32_t *landmarks_of(const mzk_index *index, uint32_t junction) {
  return (const uint32_t *)index->landmarks.data + (size_t)junction * MZK_LANDMARKS;
}

static uint32_t bound(const landmark_search *s, uint32_t junction) {
  if (!s->target)
    return 0;
  const uint32_t *own = landmarks_of(s->index, junction);
  int32_t most = 0;
  for (int i = 0; i < MZK_LANDMARKS; i++) {
    int32_t gap = (int32_t)own[i] - (int32_t)s->target[i];
    gap = gap < 0 ? -gap : gap;
    most = gap > most ? gap : most;
  }
  return (uint32_t)most;
}

static bool reach_junction(landmark_search *s, uint32_t junction, uint32_t cost) {
  mzk_workspace *workspace = s->workspace;
  if (cost >= s->costs[junction])
    return true;
  if (!mzk_buffer_grow(&workspace->host, &workspace->queue, s->heap_size + 2,
                       sizeof(junction_entry)))
    return false;
  if (s->costs[junction] == MZK_UNREACHED)
    ((uint32_t *)workspace->scratch.data)[s->touched_count++] = junction;
  s->costs[junction] = cost;
  uint32_t estimate = cost + bound(s, junction);
  if (estimate == s->estimate && s->tie_count < MOST_TIES) {
    s->ties[s->tie_count++] = junction;
    return true;
  }
  junction_entry added = (junction_entry)estimate << 32 | junction;
  mzk_sift_up(workspace->queue.data, s->heap_size++, &added, sizeof added, has_lower_estimate);
  return true;
}

/* Takes a junction with the least estimate. */
static uint32_t pop_junction(landmark_search *s) {
  if (s->tie_count > 0)
    return s->ties[--s->tie_count];
  junction_entry least = *(const junction_entry *)s->workspace->queue.data;
  mzk_sift_down(s->workspace->queue.data, --s->heap_size, sizeof least, has_lower_estimate);
  s->estimate = (uint32_t)(least >> 32);
  return (uint32_t)least;
}

/* Lowers `*best` to the length of the shortest path. The junctions in `to` must be flagged. */
static mzk_status search_landmarks(landmark_search *s, mzk_exits from, mzk_exits to,
                                   uint32_t *best) {
  const uint32_t *first_arc = s->index->first_arc.data;
  const mzk_arc *arcs = s->index->arcs.data;
  const uint8_t *flags = s->workspace->flags.data;
  bool has_memory = true;
  for (size_t i = 0; has_memory && i < from.count; i++)
    has_memory = reach_junction(s, from.arcs[i].to, from.arcs[i].length);
  while (has_memory && s->heap_size + s->tie_count > 0) {
    uint32_t junction = pop_junction(s);
    uint32_t cost = s->costs[junction];
    if (s->estimate >= *best)
      break;
    for (size_t i = 0; flags[junction] && i < to.count; i++)
      if (to.arcs[i].to == junction && cost + to.arcs[i].length < *best)
        *best = cost + to.arcs[i].length;
    for (uint32_t arc = first_arc[junction]; has_memory && arc < first_arc[junction + 1]; arc++)
      has_memory = reach_junction(s, arcs[arc].to, cost + arcs[arc].length);
    if (mzk_should_stop(&s->workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return has_memory ? MZK_OK : MZK_NO_MEMORY;
}

static bool begin_landmark_search(landmark_search *s) {
  s->costs = mzk_workspace_cells(s->workspace, s->index->maze);
  return s->costs && mzk_workspace_flags(s->workspace, s->index->maze) &&
         mzk_buffer_fit(&s->workspace->host, &s->workspace->scratch, s->index->junction_count,
                        sizeof(uint32_t));
}

static void clear_landmark_search(landmark_search *s) {
  while (s->touched_count > 0)
    s->costs[((const uint32_t *)s->workspace->scratch.data)[--s->touched_count]] = MZK_UNREACHED;
  s->heap_size = s->tie_count = s->estimate = 0;
}

/* Numbers the graph's parts, and lists a junction in each. */
static bool find_parts(mzk_index *index, uint32_t *queue, mzk_list *firsts) {
  const uint32_t *first_arc = index->first_arc.data;
  const mzk_arc *arcs = index->arcs.data;
  uint32_t *parts = index->parts.data;
  for (uint32_t i = 0; i < index->junction_count; i++) {
    uint32_t first = (i + index->junction_count / 2) % index->junction_count;
    if (parts[first] != MZK_NONE)
      continue;
    parts[queue[0] = first] = (uint32_t)firsts->count;
    if (!mzk_add_arc(&index->host, firsts, (mzk_arc){first, 0}))
      return false;
    for (uint32_t head = 0, tail = 1; head < tail; head++)
      for (uint32_t arc = first_arc[queue[head]]; arc < first_arc[queue[head] + 1]; arc++)
        if (parts[arcs[arc].to] == MZK_NONE)
          parts[queue[tail++] = arcs[arc].to] = parts[first];
  }
  return true;
}

/* Stores one landmark's distances. Then, in each part, it picks the junction farthest from all
 * landmarks so far as the next. */
static void record_landmark(const landmark_search *s, int landmark, mzk_arc *places,
                            size_t part_count) {
  const uint32_t *parts = s->index->parts.data;
  for (uint32_t junction = 0; junction < s->index->junction_count; junction++) {
    uint32_t *own = (uint32_t *)s->index->landmarks.data + (size_t)junction * MZK_LANDMARKS;
    own[landmark] = s->costs[junction];
    uint32_t nearest = UINT32_MAX;
    for (int i = 0; i <= landmark; i++)
      nearest = own[i] < nearest ? own[i] : nearest;
    if (nearest > places[parts[junction]].length)
      places[parts[junction]] = (mzk_arc){junction, nearest};
  }
  for (size_t part = 0; part < part_count; part++)
    places[part].length = 0;
}

/* Each part has landmarks of its own, and one search serves them all. */
mzk_status mzk_place_landmarks(mzk_index *index, mzk_workspace *workspace) {
  landmark_search s = {.index = index, .workspace = workspace};
  mzk_list places = {0};
  uint32_t count = index->junction_count;
  bool has_memory =
      mzk_buffer_fit(&index->host, &index->landmarks, count, MZK_LANDMARKS * sizeof count) &&
      mzk_buffer_fit_filled(&index->host, &index->parts, count, sizeof count, 0xFF) &&
      begin_landmark_search(&s) && find_parts(index, workspace->scratch.data, &places);
  mzk_status status = has_memory ? MZK_OK : MZK_NO_MEMORY;
  for (int landmark = 0; landmark < MZK_LANDMARKS && status == MZK_OK && places.count > 0;
       landmark++) {
    mzk_exits from = {places.items.data, places.count};
    status = search_landmarks(&s, from, (mzk_exits){0}, &(uint32_t){MZK_UNREACHED});
    record_landmark(&s, landmark, places.items.data, places.count);
    clear_landmark_search(&s);
  }
  mzk_buffer_release(&index->host, &places.items);
  return status;
}

static void flag_exits(mzk_workspace *workspace, mzk_exits exits, uint8_t flag) {
  for (size_t i = 0; i < exits.count; i++)
    ((uint8_t *)workspace->flags.data)[exits.arcs[i].to] = flag;
}

mzk_status mzk_search_junctions(const mzk_index *index, mzk_workspace *workspace, mzk_exits from,
                                mzk_exits to, uint32_t *steps) {
  uint32_t target[MZK_LANDMARKS];
  for (size_t exit = 0; exit < to.count; exit++) {
    for (int i = 0; i < MZK_LANDMARKS; i++) {
      uint32_t length = landmarks_of(index, to.arcs[exit].to)[i] + to.arcs[exit].length;
      target[i] = exit == 0 || length < target[i] ? length : target[i];
    }
  }
  landmark_search s = {.index = index, .workspace = workspace, .target = target};
  mzk_status status = MZK_OK;
  const uint32_t *parts = index->parts.data;
  if (from.count > 0 && to.count > 0 && parts[from.arcs->to] == parts[to.arcs->to]) {
    if (!begin_landmark_search(&s))
      return MZK_NO_MEMORY;
    flag_exits(workspace, to, MZK_GOAL);
    status = search_landmarks(&s, from, to, steps);
    flag_exits(workspace, to, 0);
    clear_landmark_search(&s);
  }
  return status == MZK_OK && *steps == MZK_UNREACHED ? MZK_NO_PATH : status;
}
