/* Shortest paths. Each search stops at the first goal, and costs only what it visited. */
#include "path.h"
#include "retrace.h"
#include "scout.h"
#include "texture.h"

typedef struct search {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  const mzk_path_query *query;
  bool rival;
  uint8_t *marks;
  const mzk_room *rooms; /* of the path found, in the workspace */
  uint32_t steps;
} search;

static mzk_status search_openings(search *s) {
  static mzk_scout_kernel *const KERNELS[] = {
      [MZK_UNTUNED] = mzk_scout_plain,
      [MZK_CORRIDORS] = mzk_scout_corridors,
      [MZK_HALLS] = mzk_scout_halls,
  };
  return mzk_scout_path(s->maze, s->workspace, KERNELS[mzk_texture_of(s->maze, s->workspace)],
                        s->query->from, &s->rooms, &s->steps);
}

/* The cheapest arrival at a goal in the newest level, the lowest room among equals; failing that,
 * one at MZK_NO_ROOM with the least that any has spent. */
static mzk_arrival best_in_level(const search *s, const mzk_wave *wave) {
  mzk_arrival best = {MZK_NO_ROOM, UINT32_MAX};
  uint32_t least_spent = UINT32_MAX;
  for (size_t i = wave->begin; i < wave->end; i++) {
    mzk_arrival at = wave->log[i];
    least_spent = at.spent < least_spent ? at.spent : least_spent;
    if ((s->marks[at.room] & MZK_GOAL) &&
        (at.spent < best.spent || (at.spent == best.spent && at.room < best.room)))
      best = at;
  }
  return best.room == MZK_NO_ROOM ? (mzk_arrival){MZK_NO_ROOM, least_spent} : best;
}

/* Stops at a goal, or when the wave has died out or overspent. */
static mzk_status send_wave(const search *s, mzk_wave *wave, mzk_arrival *best) {
  mzk_status status = mzk_wave_start(wave, MZK_FROM(s->query->from));
  if (status != MZK_OK)
    return status;
  while (status == MZK_OK && wave->begin < wave->end) {
    *best = best_in_level(s, wave);
    if (best->room != MZK_NO_ROOM || best->spent > s->query->powers)
      break;
    status = mzk_wave_advance(wave);
  }
  mzk_wave_finish(wave);
  return status == MZK_OK && wave->begin == wave->end ? MZK_NO_PATH : status;
}

static mzk_status search_walls(search *s) {
  enum { SMALL_LOG = 1 << 15 }; /* too small to be worth thinning */
  size_t capacity = 2 * (size_t)s->maze->grid.size + SMALL_LOG;
  mzk_wave wave = {s->maze, s->workspace, MZK_UNLIMITED, .capacity = capacity};
  mzk_arrival best = {0};
  mzk_status status = send_wave(s, &wave, &best);
  if (status == MZK_OK && best.spent > s->query->powers) {
    wave.budget = s->query->powers;
    status = send_wave(s, &wave, &best);
  }
  if (status != MZK_OK)
    return status;
  mzk_buffer *rooms = &s->workspace->scratch;
  if (!mzk_buffer_grow(&s->workspace->host, rooms, (size_t)wave.steps + 1, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  s->rooms = rooms->data;
  s->steps = wave.steps;
  wave.capacity /= 2; /* what is made again lies on top of what was kept */
  return mzk_retrace(&wave, best, s->rival, rooms->data);
}

static bool is_valid(const mzk_maze *maze, const mzk_path_query *query) {
  for (size_t i = 0; i < query->goal_count; i++)
    if (!mzk_maze_has_room(maze, query->goals[i]))
      return false;
  return mzk_maze_has_room(maze, query->from);
}

static mzk_status find(const mzk_maze *maze, mzk_workspace *workspace, const mzk_path_query *query,
                       bool rival, mzk_path **path) {
  *path = NULL;
  if (!is_valid(maze, query))
    return MZK_BAD_ARGUMENT;
  search s = {maze, workspace, query, rival, .marks = mzk_workspace_marks(workspace, maze)};
  if (!s.marks)
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < query->goal_count; i++)
    s.marks[query->goals[i]] = MZK_GOAL;
  mzk_status status = query->powers > 0 ? search_walls(&s) : search_openings(&s);
  for (size_t i = 0; i < query->goal_count; i++)
    s.marks[query->goals[i]] = 0;
  if (status != MZK_OK)
    return status;
  return mzk_path_new(&workspace->host, maze, s.rooms, s.steps, query->powers > 0, path);
}

mzk_status mzk_find_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, mzk_path **path) {
  return find(maze, workspace, query, false, path);
}

mzk_status mzk_find_rival_path(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_path_query *query, mzk_path **path) {
  *path = NULL;
  return query->powers > 0 ? find(maze, workspace, query, true, path) : MZK_BAD_ARGUMENT;
}
