/* The diameter's length, by ruling out pairs of nodes.
 *
 * Two nodes are no farther apart than their distances from any third add up to. Long ways run
 * together into a few highways, so a few well-placed hubs rule out nearly every pair. When a pair
 * is left over, a search from one of the two settles that node, and the middle of the way between
 * them becomes a hub.
 *
 * The candidates are put in an order that keeps neighbors together, and grouped into a tree. A
 * group has its farthest distance from each hub, so most are ruled out whole. */
#include "adjacency.h"
#include "base/numbers.h"

enum { HUBS = 16, FAR_FROM_HUB = 1 << 29, FAN = 8, MOST_TIERS = 11 };

typedef struct hub_steps {
  int32_t from[HUBS];
} hub_steps;

typedef struct pair_search {
  const mzk_adjacency *lists;
  mzk_pacer *pacer;
  uint32_t *nodes;              /* the candidates */
  uint32_t *turns;              /* their places, from the innermost out */
  hub_steps *tiers[MOST_TIERS]; /* the candidates, then their groups, and so on */
  size_t counts[MOST_TIERS];
  int top;
  uint32_t hubs, longest;
} pair_search;

/* A neighbor that is a step nearer the last search's source. */
static uint32_t parent_in_search(const mzk_adjacency *lists, uint32_t node) {
  const uint32_t *next = lists->neighbors + lists->first[node];
  while (lists->steps[*next] >= lists->steps[node])
    next++;
  return *next;
}

/* Lists the candidates in a depth-first order of the last search's tree. */
static void list_candidates(const pair_search *s, const uint32_t *upper) {
  const mzk_adjacency *lists = s->lists;
  uint32_t *places = memset(lists->queue, 0, lists->count * sizeof *places);
  /* Each node first counts those below it, and then holds its place among its parent's. */
  uint32_t *parents = places + lists->count;
  for (uint32_t i = lists->count - 1; i > 0; i--) {
    uint32_t node = lists->order[i];
    uint32_t parent = parents[node] = parent_in_search(lists, node);
    uint32_t size = places[node] + (upper[node] > s->longest);
    places[node] = places[parent];
    places[parent] += size;
  }
  places[*lists->order] = 0; /* the source, which has been searched from, is no candidate */
  for (uint32_t i = 1, turn = 0; i < lists->count; i++) {
    uint32_t node = lists->order[i];
    places[node] += places[parents[node]];
    if (upper[node] > s->longest)
      s->nodes[s->turns[turn++] = places[node]++] = node;
  }
}

/* Makes the last search's source a hub, in place of the oldest but the first. */
static void add_hub(pair_search *s) {
  const size_t hub = s->hubs == 0 ? 0 : 1 + (s->hubs - 1) % (HUBS - 1);
  s->hubs++;
  for (size_t i = 0; i < s->counts[0]; i++)
    s->tiers[0][i].from[hub] = (int32_t)s->lists->steps[s->nodes[i]];
  for (int tier = 1; tier <= s->top; tier++) {
    for (size_t i = 0; i < s->counts[tier - 1]; i++) {
      int32_t *most = &s->tiers[tier][i / FAN].from[hub];
      int32_t steps = s->tiers[tier - 1][i].from[hub];
      *most = i % FAN == 0 || steps > *most ? steps : *most;
    }
  }
}

static bool search_from_hub(pair_search *s, uint32_t node) {
  const mzk_adjacency *lists = s->lists;
  if (!mzk_bfs_by_lists(lists, s->pacer, node))
    return false;
  s->longest = mzk_max32(s->longest, lists->steps[lists->order[lists->count - 1]]);
  add_hub(s);
  return true;
}

static bool is_ruled_out(const hub_steps *a, const hub_steps *b, int32_t longest) {
  int near = 0;
  for (size_t hub = 0; hub < HUBS; hub++)
    near |= a->from[hub] + b->from[hub] <= longest;
  return near;
}

/* Another candidate that may be too far from this one, or SIZE_MAX. It adds what it looks at to
 * `*work`. */
static size_t find_far_partner(const pair_search *s, size_t one, size_t *work) {
  int tier = s->top;
  for (size_t group = 0; group < s->counts[tier]; ++*work) {
    if ((tier > 0 || group != one) &&
        !is_ruled_out(&s->tiers[0][one], &s->tiers[tier][group], (int32_t)s->longest)) {
      if (tier-- == 0)
        return group;
      group *= FAN;
      continue;
    }
    for (group++; group % FAN == 0 && tier < s->top; tier++)
      group /= FAN;
  }
  return SIZE_MAX;
}

/* The outermost go first, since they raise the longest soonest. */
static mzk_status rule_out_pairs(pair_search *s) {
  for (size_t turn = s->counts[0]; turn-- > 0;) {
    size_t one = s->turns[turn];
    size_t work = 0;
    size_t other = find_far_partner(s, one, &work);
    if (mzk_should_stop(s->pacer, work) ||
        (other != SIZE_MAX && !search_from_hub(s, s->nodes[one])))
      return MZK_INTERRUPTED;
    if (other == SIZE_MAX)
      continue;
    uint32_t middle = s->nodes[other];
    for (uint32_t steps = s->lists->steps[middle] / 2; steps > 0; steps--)
      middle = parent_in_search(s->lists, middle);
    if (!search_from_hub(s, middle))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_find_longest(const mzk_adjacency *lists, mzk_workspace *workspace,
                            const uint32_t *upper, uint32_t *longest) {
  pair_search s = {lists, &workspace->pacer, .longest = *longest};
  for (uint32_t node = 0; node < lists->count; node++)
    s.counts[0] += upper[node] > s.longest;
  size_t total = s.counts[0];
  for (; s.counts[s.top] > FAN; s.top++)
    total += s.counts[s.top + 1] = (s.counts[s.top] + FAN - 1) / FAN;
  mzk_buffer memory = {0};
  if (!mzk_buffer_fit(&workspace->host, &memory, total + 1,
                      sizeof(hub_steps) + 2 * sizeof *s.nodes))
    return MZK_NO_MEMORY;
  s.tiers[0] = memory.data;
  for (int tier = 0; tier < s.top; tier++)
    s.tiers[tier + 1] = s.tiers[tier] + s.counts[tier];
  s.nodes = (uint32_t *)(s.tiers[0] + total);
  s.turns = s.nodes + total;
  for (size_t i = 0; i < total; i++)
    for (size_t hub = 0; hub < HUBS; hub++)
      s.tiers[0][i].from[hub] = FAR_FROM_HUB;
  list_candidates(&s, upper);
  add_hub(&s);
  mzk_status status = rule_out_pairs(&s);
  *longest = s.longest;
  mzk_buffer_release(&workspace->host, &memory);
  return status;
}
