/* Shortest paths. Each search stops at the first goal, and costs only what it visited. */
#include "path.h"
#include "wave.h"

typedef struct search {
  const mzk_maze *maze;
  mzk_workspace *workspace;
  const mzk_path_query *query;
  bool rival;
  uint8_t *marks;
  uint32_t steps; /* of the path found, whose rooms are in the workspace's scratch */
} search;

static mzk_room *reserve_rooms(search *s, uint32_t steps) {
  mzk_workspace *workspace = s->workspace;
  s->steps = steps;
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, (size_t)steps + 1, sizeof(mzk_room)))
    return NULL;
  return workspace->scratch.data;
}

/* Without powers. */

typedef struct visit {
  mzk_room room;
  uint32_t parent; /* an index into the queue */
} visit;

static mzk_status follow_parents(search *s, const visit *queue, uint32_t last) {
  uint32_t steps = 0;
  for (uint32_t i = last; i != 0; i = queue[i].parent)
    steps++;
  mzk_room *rooms = reserve_rooms(s, steps);
  if (!rooms)
    return MZK_NO_MEMORY;
  for (uint32_t i = last, left = steps + 1; left > 0; i = queue[i].parent)
    rooms[--left] = queue[i].room;
  return MZK_OK;
}

/* Leaves `*tail` visits in the queue, each marked MZK_SEEN. */
static mzk_status visit_until_goal(search *s, uint32_t *tail) {
  mzk_workspace *workspace = s->workspace;
  for (uint32_t head = 0; head < *tail; head++) {
    if (!mzk_buffer_grow(&workspace->host, &workspace->queue, *tail + MZK_MAX_SIDES, sizeof(visit)))
      return MZK_NO_MEMORY;
    visit *queue = workspace->queue.data;
    mzk_room room = queue[head].room;
    if (s->marks[room] & MZK_GOAL)
      return follow_parents(s, queue, head);
    for (unsigned doors = s->maze->doors[room]; doors; doors = mzk_other_sides(doors)) {
      mzk_room next = mzk_step(&s->maze->grid, room, mzk_first_side(doors));
      queue[*tail] = (visit){next, head};
      *tail += !(s->marks[next] & MZK_SEEN);
      s->marks[next] |= MZK_SEEN;
    }
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_NO_PATH;
}

static mzk_status search_doors(search *s) {
  mzk_buffer *queue = &s->workspace->queue;
  if (!mzk_buffer_fit(&s->workspace->host, queue, 1, sizeof(visit)))
    return MZK_NO_MEMORY;
  *(visit *)queue->data = (visit){s->query->from, 0};
  s->marks[s->query->from] |= MZK_SEEN;
  uint32_t tail = 1;
  mzk_status status = visit_until_goal(s, &tail);
  for (uint32_t i = 0; i < tail; i++)
    s->marks[((visit *)queue->data)[i].room] &= (uint8_t)~MZK_SEEN;
  return status;
}

/* With powers. */

/* The cheapest arrival at a goal in the newest level, or 0. Also gives the level's least price. */
static size_t best_goal(const search *s, const mzk_wave *wave, uint32_t *least_spent) {
  size_t best = 0;
  *least_spent = UINT32_MAX;
  for (size_t i = wave->begin; i < wave->end; i++) {
    mzk_arrival arrival = wave->log[i];
    if (arrival.spent < *least_spent)
      *least_spent = arrival.spent;
    if ((s->marks[arrival.room] & MZK_GOAL) && (!best || arrival.spent < wave->log[best].spent))
      best = i;
  }
  return best;
}

static mzk_status advance_until_goal(search *s, mzk_wave *wave, bool *overspent) {
  while (wave->begin < wave->end) {
    uint32_t least_spent;
    size_t goal = best_goal(s, wave, &least_spent);
    *overspent = (goal ? wave->log[goal].spent : least_spent) > s->query->powers;
    if (*overspent)
      break;
    if (goal) {
      mzk_room *rooms = reserve_rooms(s, wave->steps);
      if (!rooms)
        return MZK_NO_MEMORY;
      return mzk_wave_retrace(wave, goal, s->rival, rooms) == s->rival ? MZK_OK : MZK_NO_PATH;
    }
    mzk_status status = mzk_wave_advance(wave);
    if (status != MZK_OK)
      return status;
  }
  return MZK_NO_PATH;
}

static mzk_status search_wave(search *s, uint32_t budget, bool *overspent) {
  mzk_wave wave = {.maze = s->maze, .workspace = s->workspace, .budget = budget};
  mzk_status status = mzk_wave_start(&wave, MZK_FROM(s->query->from));
  if (status != MZK_OK)
    return status;
  status = advance_until_goal(s, &wave, overspent);
  mzk_wave_finish(&wave);
  return status;
}

static mzk_status search_walls(search *s) {
  bool overspent = false;
  mzk_status status = search_wave(s, MZK_UNLIMITED, &overspent);
  return overspent ? search_wave(s, s->query->powers, &overspent) : status;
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
  search s = {maze, workspace, query, rival, mzk_workspace_marks(workspace, maze), 0};
  if (!s.marks)
    return MZK_NO_MEMORY;
  for (size_t i = 0; i < query->goal_count; i++)
    s.marks[query->goals[i]] = MZK_GOAL;
  mzk_status status = query->powers > 0 ? search_walls(&s) : search_doors(&s);
  for (size_t i = 0; i < query->goal_count; i++)
    s.marks[query->goals[i]] = 0;
  if (status != MZK_OK)
    return status;
  return mzk_path_new(&workspace->host, maze, workspace->scratch.data, s.steps, path);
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
