#include "bound.h"

/* What a step costs, so that a toll can be a fraction of one. */
enum { STEP = 4 };

enum { FIRST_TOLL = 4 * STEP, HIGHEST_TOLL = 1 << 20, REFINEMENTS = 3 };

typedef struct entry {
  mzk_room room;
  uint32_t cost;
} entry;

/* Rooms reached through openings wait in one line and through walls in another. Each line is then
 * in order of cost, holds a room at most once, and Dijkstra's search needs no heap. */
typedef struct line {
  entry *head, *tail;
  uint32_t price;
} line;

typedef struct way {
  int64_t steps, walls;
} way;

/* A cost too large to hold stays MZK_UNREACHED, which is still no more than the truth. */
static inline void offer(const mzk_grid *grid, uint32_t *costs, entry at, unsigned sides,
                         line *to) {
  uint64_t cost = (uint64_t)at.cost + to->price;
  for (; sides; sides = mzk_other_sides(sides)) {
    mzk_room next = mzk_step(grid, at.room, mzk_first_side(sides));
    bool cheaper = cost < costs[next];
    costs[next] = cheaper ? (uint32_t)cost : costs[next];
    *to->tail = (entry){next, (uint32_t)cost};
    to->tail += cheaper;
  }
}

static mzk_status find_costs(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_path_query *query, uint32_t toll) {
  const mzk_grid grid = maze->grid;
  uint32_t *costs = workspace->scratch.data;
  if (!mzk_fill(&workspace->pacer, costs, 0xFF, grid.size * sizeof *costs))
    return MZK_INTERRUPTED;
  entry *entries = workspace->queue.data;
  line cheap = {entries, entries, STEP};
  line dear = {entries + grid.size + 1, entries + grid.size + 1, STEP + toll};
  for (size_t i = 0; i < query->goal_count; i++) {
    *cheap.tail = (entry){query->goals[i], 0};
    cheap.tail += costs[query->goals[i]] != 0;
    costs[query->goals[i]] = 0;
  }
  while (cheap.head < cheap.tail || dear.head < dear.tail) {
    bool is_cheap =
        dear.head == dear.tail || (cheap.head < cheap.tail && cheap.head->cost <= dear.head->cost);
    entry at = is_cheap ? *cheap.head++ : *dear.head++;
    if (at.cost > costs[at.room])
      continue;
    unsigned walls = mzk_walls_in(maze, at.room);
    offer(&grid, costs, at, mzk_passable(maze, at.room) & ~walls, &cheap);
    offer(&grid, costs, at, walls, &dear);
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static way follow_costs(const mzk_maze *maze, const mzk_bound *bound, mzk_room room) {
  way found = {0};
  for (unsigned sides = mzk_passable(maze, room); bound->costs[room] > 0;) {
    int side = mzk_first_side(sides);
    mzk_room next = mzk_step(&maze->grid, room, side);
    uint32_t wall = mzk_walls(maze, room) >> side & 1;
    sides = mzk_other_sides(sides);
    if ((uint64_t)bound->costs[next] + STEP + (uint64_t)wall * bound->toll == bound->costs[room]) {
      found = (way){found.steps + 1, found.walls + wall};
      room = next;
      sides = mzk_passable(maze, room);
    }
  }
  return found;
}

/* The toll at which the two ways cost the same, rounded. */
static uint32_t toll_between(way too_dear, way allowed) {
  int64_t walls = too_dear.walls - allowed.walls;
  int64_t toll = (STEP * (allowed.steps - too_dear.steps) + walls / 2) / walls;
  return toll < 1 ? 1 : toll > HIGHEST_TOLL ? HIGHEST_TOLL : (uint32_t)toll;
}

/* The toll moves by leaps until there is a way on each side of the budget, and then closes in. */
mzk_status mzk_find_bound(const mzk_maze *maze, mzk_workspace *workspace,
                          const mzk_path_query *query, mzk_bound *bound) {
  size_t size = maze->grid.size;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, size, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, 2 * (size + 1), sizeof(entry)))
    return MZK_NO_MEMORY;
  *bound = (mzk_bound){workspace->scratch.data, .most = maze->room_count};
  way too_dear = {-1, 0};
  way allowed = {-1, 0};
  for (uint32_t toll = FIRST_TOLL, refined = 0; toll != bound->toll && refined <= REFINEMENTS;) {
    bound->toll = toll;
    mzk_status status = find_costs(maze, workspace, query, toll);
    if (status != MZK_OK || bound->costs[query->from] == MZK_UNREACHED)
      return status;
    way found = follow_costs(maze, bound, query->from);
    int64_t least = found.steps + (found.walls - query->powers) * toll / STEP;
    if (least > bound->least)
      bound->least = least < bound->most ? (uint32_t)least : bound->most;
    if (found.walls <= query->powers && found.steps < bound->most)
      bound->most = (uint32_t)found.steps;
    *(found.walls > query->powers ? &too_dear : &allowed) = found;
    if (too_dear.steps < 0)
      toll = (toll + 3) / 4;
    else if (allowed.steps < 0)
      toll = toll < HIGHEST_TOLL ? 4 * toll : toll;
    else if (refined++ < REFINEMENTS)
      toll = toll_between(too_dear, allowed);
  }
  return MZK_OK;
}

void mzk_prune(const mzk_bound *bound, uint32_t deadline, mzk_wave *wave) {
  size_t end = wave->begin;
  for (size_t i = wave->begin; i < wave->end && wave->steps <= deadline; i++) {
    mzk_arrival at = wave->log[i];
    uint64_t to_spend = (uint64_t)(deadline - wave->steps) * STEP +
                        (uint64_t)(wave->budget - at.spent) * bound->toll;
    wave->log[end] = at;
    end += bound->costs[at.room] <= to_spend;
  }
  wave->end = end;
  wave->has_gaps = true;
}
