/* The exact diameter, a connected part at a time.
 *
 * A room's eccentricity is its distance to the room farthest from it, and the diameter is the
 * largest one. In a tree, the room farthest from any room is an end of the diameter. With loops we
 * use Takes and Kosters' bounds: a search from a room of eccentricity e shows that a room d steps
 * away has one between max(d, e - d) and e + d. Only rooms whose upper bound beats the best so far
 * remain candidates. Searches alternate between outlying rooms, which raise the best, and central
 * ones, which lower the upper bounds.
 *
 * Those searches usually find the diameter early, and then take long to prove it. So far_pairs.c
 * proves its length, and they stop once they have found that. */
#include <mazekit/analysis.h>

#include "adjacency.h"
#include "base/numbers.h"

enum { FEWEST_SEARCHES = 8 }; /* to find the center, and a long way */

typedef struct diameter_search {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  uint32_t *steps; /* by room; MZK_UNREACHED until its part is searched */
  mzk_reached part;
  mzk_adjacency lists;
  uint32_t *lower, *upper; /* bounds, by node */
  mzk_diameter best;
} diameter_search;

static void keep_if_longer(diameter_search *s, mzk_diameter found) {
  if (s->best.from == MZK_NO_ROOM || found.steps > s->best.steps)
    s->best = found;
}

static mzk_status search_rooms(diameter_search *s, mzk_room from) {
  mzk_status status = mzk_bfs(s->maze, s->workspace, MZK_FROM(from), s->steps, &s->part);
  if (status == MZK_OK) {
    mzk_room last = s->part.rooms[s->part.count - 1];
    keep_if_longer(s, (mzk_diameter){s->steps[last], from, last});
  }
  return status;
}

static bool search_nodes(diameter_search *s, uint32_t from) {
  if (!mzk_bfs_by_lists(&s->lists, &s->workspace->pacer, from))
    return false;
  const uint32_t *restrict steps = s->lists.steps;
  uint32_t *restrict lower = s->lower;
  uint32_t *restrict upper = s->upper;
  uint32_t last = s->lists.order[s->part.count - 1];
  uint32_t eccentricity = steps[last];
  keep_if_longer(s, (mzk_diameter){eccentricity, s->part.rooms[from], s->part.rooms[last]});
  for (uint32_t node = 0, count = s->part.count; node < count; node++) {
    lower[node] = mzk_max32(lower[node], mzk_max32(steps[node], eccentricity - steps[node]));
    upper[node] = mzk_min32(upper[node], eccentricity + steps[node]);
  }
  return true;
}

static bool part_is_tree(const diameter_search *s) {
  uint32_t openings = 0;
  for (uint32_t i = 0; i < s->part.count; i++)
    openings += (uint32_t)mzk_side_count(s->maze->openings[s->part.rooms[i]]);
  return openings / 2 == s->part.count - 1;
}

/* The node to search from next, or MZK_UNREACHED once none can beat the best. Ties go to the one
 * that the last search reached first. The ends of a seed's maze depend on that choice. */
static uint32_t next_source(const diameter_search *s, bool central) {
  uint32_t highest = 0;
  uint32_t lowest = UINT32_MAX;
  for (uint32_t node = 0; node < s->part.count; node++) {
    highest = mzk_max32(highest, s->upper[node]);
    lowest = mzk_min32(lowest, s->lower[node] | (0U - (s->lower[node] >= s->upper[node])));
  }
  const uint32_t *bounds = central ? s->lower : s->upper;
  for (uint32_t i = 0; highest > s->best.steps && i < s->part.count; i++) {
    uint32_t node = s->lists.order[i];
    if (bounds[node] == (central ? lowest : highest) && s->lower[node] < s->upper[node])
      return node;
  }
  return MZK_UNREACHED;
}

static bool has_few_candidates(const diameter_search *s) {
  uint32_t candidates = 0;
  for (uint32_t node = 0; node < s->part.count; node++)
    candidates += s->upper[node] > s->best.steps;
  return candidates <= s->part.count / 3;
}

static mzk_status measure_with_loops(diameter_search *s) {
  mzk_status status = mzk_list_adjacency(s->maze, s->workspace, s->part, s->steps, &s->lists);
  if (status != MZK_OK)
    return status;
  s->lower = s->lists.spare;
  s->upper = s->lower + s->part.count;
  mzk_pacer *pacer = &s->workspace->pacer;
  bool goes_on = mzk_fill(pacer, s->lower, 0, s->part.count * sizeof *s->lower) &&
                 mzk_fill(pacer, s->upper, 0xFF, s->part.count * sizeof *s->upper);
  status = goes_on ? MZK_OK : MZK_INTERRUPTED;
  uint32_t longest = MZK_UNREACHED;
  for (uint32_t source = 0, searches = 0;
       status == MZK_OK && source != MZK_UNREACHED && s->best.steps < longest; searches++) {
    if (!search_nodes(s, source))
      return MZK_INTERRUPTED;
    bool was_central = searches % 2 == 0;
    source = next_source(s, !was_central);
    if (was_central && searches >= FEWEST_SEARCHES && longest == MZK_UNREACHED &&
        source != MZK_UNREACHED && has_few_candidates(s)) {
      longest = s->best.steps;
      status = mzk_find_longest(&s->lists, s->workspace, s->upper, &longest);
    }
  }
  return status;
}

static mzk_status measure_part(diameter_search *s, mzk_room first) {
  mzk_status status = search_rooms(s, first);
  if (status != MZK_OK)
    return status;
  bool is_tree = part_is_tree(s);
  for (uint32_t i = 0; i < s->part.count; i++)
    s->steps[s->part.rooms[i]] = is_tree ? MZK_UNREACHED : i;
  return is_tree ? search_rooms(s, s->part.rooms[s->part.count - 1]) : measure_with_loops(s);
}

mzk_status mzk_find_diameter(const mzk_maze *maze, mzk_workspace *workspace,
                             mzk_diameter *diameter) {
  if (!mzk_is_plain(maze))
    return MZK_UNSUPPORTED;
  uint32_t size = maze->grid.size;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, size, sizeof(uint32_t)))
    return MZK_NO_MEMORY;
  diameter_search s = {maze, workspace, workspace->scratch.data,
                       .best = {0, MZK_NO_ROOM, MZK_NO_ROOM}};
  if (!mzk_fill(&workspace->pacer, s.steps, 0xFF, size * sizeof *s.steps))
    return MZK_INTERRUPTED;
  for (mzk_room room = 0; room < size; room++) {
    if (mzk_is_floor(maze, room) && s.steps[room] == MZK_UNREACHED) {
      mzk_status status = measure_part(&s, room);
      if (status != MZK_OK)
        return status;
    }
  }
  *diameter = s.best;
  return MZK_OK;
}
