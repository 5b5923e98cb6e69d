/* ALT: A* with landmarks, over the core's junctions. Two rooms are at least as far apart as their
 * distances from any landmark differ, and that bound steers the search far better than a straight
 * line does. */
#include "index.h"

/* A binary heap of these: the estimate in the high half, the junction in the low. */
typedef uint64_t entry;

enum { MOST_TIES = 64 };

typedef struct search {
  const mzk_index *index;
  mzk_workspace *workspace;
  const uint32_t *target; /* its distances from the landmarks; NULL for a search with no target */
  uint32_t *costs;
  size_t heap_size, touched_count;
  /* Many steps leave the estimate as it was. Those junctions go on this stack, not on the heap. */
  uint32_t estimate;
  size_t tie_count;
  uint32_t ties[MOST_TIES];
} search;

static const uint32_t *landmarks_of(const mzk_index *index, uint32_t junction) {
  return (const uint32_t *)index->landmarks.data + (size_t)junction * MZK_LANDMARKS;
}

static uint32_t bound(const search *s, uint32_t junction) {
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

static bool reach(search *s, uint32_t junction, uint32_t cost) {
  mzk_workspace *workspace = s->workspace;
  if (cost >= s->costs[junction])
    return true;
  if (!mzk_buffer_grow(&workspace->host, &workspace->queue, s->heap_size + 2, sizeof(entry)))
    return false;
  if (s->costs[junction] == MZK_UNREACHED)
    ((uint32_t *)workspace->scratch.data)[s->touched_count++] = junction;
  s->costs[junction] = cost;
  uint32_t estimate = cost + bound(s, junction);
  if (estimate == s->estimate && s->tie_count < MOST_TIES) {
    s->ties[s->tie_count++] = junction;
    return true;
  }
  entry *heap = workspace->queue.data;
  entry added = (entry)estimate << 32 | junction;
  size_t at = s->heap_size++;
  for (; at > 0 && heap[(at - 1) / 2] > added; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = added;
  return true;
}

/* Takes a junction with the least estimate. */
static uint32_t pop(search *s) {
  if (s->tie_count > 0)
    return s->ties[--s->tie_count];
  entry *heap = s->workspace->queue.data;
  entry least = heap[0];
  entry last = heap[--s->heap_size];
  size_t at = 0;
  for (size_t child = 1; child < s->heap_size; at = child, child = 2 * at + 1) {
    child += heap[child + 1] < heap[child]; /* past the end lies `last`, which is harmless */
    if (heap[child] >= last)
      break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  s->estimate = (uint32_t)(least >> 32);
  return (uint32_t)least;
}

/* The way out of a corridor at each end. */
static void list_exits(const mzk_index *index, mzk_room room, mzk_link *exits) {
  mzk_place place = ((const mzk_place *)index->places.data)[room];
  mzk_corridor corridor = ((const mzk_corridor *)index->corridors.data)[place.corridor];
  exits[0] = (mzk_link){corridor.ends[0], place.offset};
  exits[1] = (mzk_link){corridor.ends[1], corridor.length - place.offset};
}

/* Lowers `*best` to the length of the shortest way between the two pairs of exits. */
static mzk_status run(search *s, const mzk_link *from, const mzk_link *to, uint32_t *best) {
  const uint32_t *first_link = s->index->first_link.data;
  const mzk_link *links = s->index->links.data;
  bool fits = reach(s, from[0].to, from[0].length) && reach(s, from[1].to, from[1].length);
  while (fits && s->heap_size + s->tie_count > 0) {
    uint32_t junction = pop(s);
    uint32_t cost = s->costs[junction];
    if (s->estimate >= *best)
      break;
    for (int i = 0; i < 2; i++)
      if (to[i].to == junction && cost + to[i].length < *best)
        *best = cost + to[i].length;
    for (uint32_t link = first_link[junction]; fits && link < first_link[junction + 1]; link++)
      fits = reach(s, links[link].to, cost + links[link].length);
    if (mzk_should_stop(&s->workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return fits ? MZK_OK : MZK_NO_MEMORY;
}

static bool begin(search *s) {
  s->costs = mzk_workspace_cells(s->workspace, s->index->maze);
  return s->costs && mzk_buffer_fit(&s->workspace->host, &s->workspace->scratch,
                                    s->index->junction_count, sizeof(uint32_t));
}

static void clear(search *s) {
  while (s->touched_count > 0)
    s->costs[((const uint32_t *)s->workspace->scratch.data)[--s->touched_count]] = MZK_UNREACHED;
  s->heap_size = s->tie_count = s->estimate = 0;
}

/* Notes a landmark's distances, and returns the junction farthest from all the landmarks so far.
 * In a part that it does not reach all distances are 0, and the bound is then no more than the
 * way from the target to its nearer exit, which is safe. */
static uint32_t record_landmark(const search *s, int landmark) {
  uint32_t farthest = 0;
  uint32_t most = 0;
  for (uint32_t junction = 0; junction < s->index->junction_count; junction++) {
    uint32_t *own = (uint32_t *)s->index->landmarks.data + (size_t)junction * MZK_LANDMARKS;
    own[landmark] = s->costs[junction] == MZK_UNREACHED ? 0 : s->costs[junction];
    uint32_t nearest = UINT32_MAX;
    for (int i = 0; i <= landmark; i++)
      nearest = own[i] < nearest ? own[i] : nearest;
    farthest = nearest > most ? junction : farthest;
    most = nearest > most ? nearest : most;
  }
  return farthest;
}

mzk_status mzk_place_landmarks(mzk_index *index, mzk_workspace *workspace) {
  const mzk_link nowhere[2] = {{MZK_NONE, 0}, {MZK_NONE, 0}};
  search s = {.index = index, .workspace = workspace};
  if (!mzk_buffer_fit(&index->host, &index->landmarks, index->junction_count,
                      MZK_LANDMARKS * sizeof(uint32_t)) ||
      !begin(&s))
    return MZK_NO_MEMORY;
  mzk_status status = MZK_OK;
  uint32_t junction = index->junction_count / 2;
  for (int landmark = 0; landmark < MZK_LANDMARKS && status == MZK_OK; landmark++) {
    status =
        run(&s, (mzk_link[]){{junction, 0}, {junction, 0}}, nowhere, &(uint32_t){MZK_UNREACHED});
    junction = record_landmark(&s, landmark);
    clear(&s);
  }
  return status;
}

mzk_status mzk_steps_in_core(const mzk_index *index, mzk_workspace *workspace, mzk_room from,
                             mzk_room to, uint32_t *steps) {
  mzk_link starts[2];
  mzk_link ends[2];
  list_exits(index, from, starts);
  list_exits(index, to, ends);
  uint32_t target[MZK_LANDMARKS];
  for (int i = 0; i < MZK_LANDMARKS; i++) {
    uint32_t one = landmarks_of(index, ends[0].to)[i];
    uint32_t other = landmarks_of(index, ends[1].to)[i];
    target[i] = one + ends[0].length < other + ends[1].length ? one + ends[0].length
                                                              : other + ends[1].length;
  }
  const mzk_place *places = index->places.data;
  uint32_t near = places[from].offset < places[to].offset ? places[from].offset : places[to].offset;
  bool together = places[from].corridor == places[to].corridor;
  *steps = together ? places[from].offset + places[to].offset - 2 * near : MZK_UNREACHED;

  search s = {.index = index, .workspace = workspace, .target = target};
  if (!begin(&s))
    return MZK_NO_MEMORY;
  mzk_status status = run(&s, starts, ends, steps);
  clear(&s);
  return status == MZK_OK && *steps == MZK_UNREACHED ? MZK_NO_PATH : status;
}
