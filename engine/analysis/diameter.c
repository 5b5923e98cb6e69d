/* The exact diameter, a connected part at a time.
 *
 * A room's eccentricity is its distance to the room farthest from it, and the diameter is the
 * largest one. In a tree, the room farthest from any room is an end of the diameter. With loops we
 * use Takes and Kosters' bounds: a search from a room of eccentricity e shows that a room d steps
 * away has one between max(d, e - d) and e + d. Only rooms whose upper bound beats the best so far
 * stay in the running. Searches alternate between outlying rooms, which raise the best, and central
 * ones, which lower the upper bounds. */
#include <mazekit/analysis.h>

#include "search/plain/bfs.h"

typedef struct bounds {
  uint32_t lower, upper; /* upper is MZK_UNREACHED until the room's part is taken up */
} bounds;

typedef struct survey {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  uint32_t *steps;
  bounds *bounds;
  mzk_reached part;
  mzk_diameter best;
} survey;

static uint32_t larger(uint32_t a, uint32_t b) { return a > b ? a : b; }
static uint32_t smaller(uint32_t a, uint32_t b) { return a < b ? a : b; }

static mzk_room last_reached(const survey *s) { return s->part.rooms[s->part.count - 1]; }

static mzk_status search_from(survey *s, mzk_room from) {
  mzk_status status = mzk_bfs(s->maze, s->workspace, MZK_FROM(from), s->steps, &s->part);
  if (status != MZK_OK)
    return status;
  uint32_t eccentricity = s->steps[last_reached(s)];
  if (s->best.from == MZK_NO_ROOM || eccentricity > s->best.steps)
    s->best = (mzk_diameter){eccentricity, from, last_reached(s)};
  for (uint32_t i = 0; i < s->part.count; i++) {
    mzk_room room = s->part.rooms[i];
    uint32_t away = s->steps[room];
    bounds *known = &s->bounds[room];
    known->lower = larger(known->lower, larger(away, eccentricity - away));
    known->upper = smaller(known->upper, eccentricity + away);
    s->steps[room] = MZK_UNREACHED;
    if (mzk_should_stop(&s->workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static bool part_is_tree(const survey *s) {
  uint32_t openings = 0;
  for (uint32_t i = 0; i < s->part.count; i++)
    openings += (uint32_t)mzk_side_count(s->maze->openings[s->part.rooms[i]]);
  return openings / 2 == s->part.count - 1;
}

/* MZK_NO_ROOM once no room can beat the best. */
static mzk_room next_source(const survey *s, bool central) {
  mzk_room outlying = MZK_NO_ROOM;
  mzk_room inmost = MZK_NO_ROOM;
  uint32_t highest = s->best.steps;
  uint32_t lowest = UINT32_MAX;
  for (uint32_t i = 0; i < s->part.count; i++) {
    mzk_room room = s->part.rooms[i];
    bounds known = s->bounds[room];
    if (known.upper > highest) {
      highest = known.upper;
      outlying = room;
    }
    if (known.lower < lowest && known.lower < known.upper) {
      lowest = known.lower;
      inmost = room;
    }
  }
  return central && outlying != MZK_NO_ROOM ? inmost : outlying;
}

static mzk_status survey_part(survey *s, mzk_room first) {
  mzk_status status = search_from(s, first);
  if (status == MZK_OK && part_is_tree(s))
    return search_from(s, last_reached(s));
  for (bool central = false; status == MZK_OK; central = !central) {
    mzk_room source = next_source(s, central);
    if (source == MZK_NO_ROOM)
      break;
    status = search_from(s, source);
  }
  return status;
}

mzk_status mzk_find_diameter(const mzk_maze *maze, mzk_workspace *workspace,
                             mzk_diameter *diameter) {
  if (!mzk_is_plain(maze))
    return MZK_UNSUPPORTED;
  uint32_t size = maze->grid.size;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, size,
                      sizeof(uint32_t) + sizeof(bounds)))
    return MZK_NO_MEMORY;
  survey s = {.maze = maze, .workspace = workspace, .best = {0, MZK_NO_ROOM, MZK_NO_ROOM}};
  s.steps = workspace->scratch.data;
  s.bounds = (bounds *)(s.steps + size);
  for (mzk_room room = 0; room < size; room++) {
    s.steps[room] = MZK_UNREACHED;
    s.bounds[room] = (bounds){0, MZK_UNREACHED};
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  for (mzk_room room = 0; room < size; room++) {
    if (mzk_is_floor(maze, room) && s.bounds[room].upper == MZK_UNREACHED) {
      mzk_status status = survey_part(&s, room);
      if (status != MZK_OK)
        return status;
    }
  }
  *diameter = s.best;
  return MZK_OK;
}
