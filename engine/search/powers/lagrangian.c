/* A Lagrangian lower bound on the steps still to go, given the powers left. It lets a wave drop
 * nearly all of its arrivals.
 *
 * Suppose that any number of walls may be passed, but each for a toll (the Lagrange multiplier). A
 * path within the budget is then at least as long as the cheapest such path's cost, minus the
 * budget times the toll. That holds for any toll, and is tightest when the cheapest path passes
 * about as many walls as the budget allows. */
#include "powers.h"

/* What a step costs, so that a toll can be a fraction of one. */
enum { STEP = 4 };

enum { FIRST_TOLL = 4 * STEP, HIGHEST_TOLL = 1 << 20, MOST_TOLLS = 16 };

typedef struct toll_entry {
  mzk_room room;
  uint32_t cost;
} toll_entry;

/* Rooms reached through openings wait in one queue and through walls in another. Each queue is then
 * in order of cost, holds a room at most once, and Dijkstra's search needs no heap. */
typedef struct fifo {
  toll_entry *head, *tail;
  uint32_t price;
} fifo;

typedef struct toll_path {
  int64_t steps, walls;
} toll_path;

/* A cost that overflows stays MZK_UNREACHED, which is still a valid lower bound. */
static inline void offer_neighbors(const mzk_grid *grid, uint32_t *costs, toll_entry at,
                                   unsigned sides, fifo *to) {
  uint64_t cost = (uint64_t)at.cost + to->price;
  for (; sides; sides = mzk_other_sides(sides)) {
    mzk_room next = mzk_step(grid, at.room, mzk_first_side(sides));
    bool cheaper = cost < costs[next];
    costs[next] = cheaper ? (uint32_t)cost : costs[next];
    *to->tail = (toll_entry){next, (uint32_t)cost};
    to->tail += cheaper;
  }
}

static mzk_status find_costs(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_path_query *query, uint32_t toll) {
  const mzk_grid grid = maze->grid;
  uint32_t *costs = workspace->scratch.data;
  if (!mzk_fill(&workspace->pacer, costs, 0xFF, grid.size * sizeof *costs))
    return MZK_INTERRUPTED;
  toll_entry *entries = workspace->queue.data;
  fifo by_opening = {entries, entries, STEP};
  fifo by_wall = {entries + grid.size + 1, entries + grid.size + 1, STEP + toll};
  for (size_t i = 0; i < query->goal_count; i++) {
    *by_opening.tail = (toll_entry){query->goals[i], 0};
    by_opening.tail += costs[query->goals[i]] != 0;
    costs[query->goals[i]] = 0;
  }
  while (by_opening.head < by_opening.tail || by_wall.head < by_wall.tail) {
    bool opening_is_next =
        by_wall.head == by_wall.tail ||
        (by_opening.head < by_opening.tail && by_opening.head->cost <= by_wall.head->cost);
    toll_entry at = opening_is_next ? *by_opening.head++ : *by_wall.head++;
    if (at.cost > costs[at.room])
      continue;
    unsigned walls = mzk_walls_in(maze, at.room);
    offer_neighbors(&grid, costs, at, mzk_passable(maze, at.room) & ~walls, &by_opening);
    offer_neighbors(&grid, costs, at, walls, &by_wall);
    if (mzk_should_stop(&workspace->pacer, 1))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

static toll_path follow_costs(const mzk_maze *maze, const mzk_bound *bound, mzk_room room) {
  toll_path found = {0};
  for (unsigned sides = mzk_passable(maze, room); bound->costs[room] > 0;) {
    int side = mzk_first_side(sides);
    mzk_room next = mzk_step(&maze->grid, room, side);
    uint32_t wall = mzk_walls(maze, room) >> side & 1;
    sides = mzk_other_sides(sides);
    if ((uint64_t)bound->costs[next] + STEP + (uint64_t)wall * bound->toll == bound->costs[room]) {
      found = (toll_path){found.steps + 1, found.walls + wall};
      room = next;
      sides = mzk_passable(maze, room);
    }
  }
  return found;
}

/* The toll at which the two ways cost the same, rounded. */
static uint32_t toll_between(toll_path over_budget, toll_path within_budget) {
  int64_t walls = over_budget.walls - within_budget.walls;
  int64_t toll = (STEP * (within_budget.steps - over_budget.steps) + walls / 2) / walls;
  return toll < 1 ? 1 : toll > HIGHEST_TOLL ? HIGHEST_TOLL : (uint32_t)toll;
}

/* The lower bound on steps, given the cheapest path at this toll. */
static int64_t least_steps(toll_path found, uint32_t toll, uint32_t powers) {
  return found.steps + (found.walls - powers) * toll / STEP;
}

typedef struct bracket {
  toll_path over_budget, within_budget; /* with -1 steps until one is found */
  uint32_t best_toll;
  int64_t least;
} bracket;

/* The toll is multiplied or divided by four until one cheapest way is over the budget and one
 * within it. The secant method then refines it, for as long as that could raise the bound. */
static uint32_t next_toll(const bracket *b, uint32_t toll, uint32_t powers) {
  enum { WORTH_A_PASS = 4 };
  if (b->over_budget.steps < 0)
    return (toll + 3) / 4;
  if (b->within_budget.steps < 0)
    return toll < HIGHEST_TOLL ? 4 * toll : toll;
  uint32_t next = toll_between(b->over_budget, b->within_budget);
  bool may_gain = least_steps(b->over_budget, next, powers) > b->least + WORTH_A_PASS &&
                  least_steps(b->within_budget, next, powers) > b->least + WORTH_A_PASS;
  return may_gain ? next : toll;
}

mzk_status mzk_find_bound(const mzk_maze *maze, mzk_workspace *workspace,
                          const mzk_path_query *query, mzk_bound *bound) {
  size_t size = maze->grid.size;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, size, sizeof(uint32_t)) ||
      !mzk_buffer_fit(&workspace->host, &workspace->queue, 2 * (size + 1), sizeof(toll_entry)))
    return MZK_NO_MEMORY;
  *bound = (mzk_bound){workspace->scratch.data, .most = maze->room_count};
  bracket b = {{-1, 0}, {-1, 0}, FIRST_TOLL, 0};
  for (uint32_t toll = FIRST_TOLL, tried = 0; toll != bound->toll && tried < MOST_TOLLS; tried++) {
    bound->toll = toll;
    mzk_status status = find_costs(maze, workspace, query, toll);
    if (status != MZK_OK || bound->costs[query->from] == MZK_UNREACHED)
      return status;
    toll_path found = follow_costs(maze, bound, query->from);
    if (least_steps(found, toll, query->powers) >= b.least) {
      b.least = least_steps(found, toll, query->powers);
      b.best_toll = toll;
    }
    if (found.walls <= query->powers && found.steps < bound->most)
      bound->most = (uint32_t)found.steps;
    bound->least = b.least < bound->most ? (uint32_t)b.least : bound->most;
    *(found.walls > query->powers ? &b.over_budget : &b.within_budget) = found;
    toll = next_toll(&b, toll, query->powers);
  }
  if (bound->toll == b.best_toll)
    return MZK_OK;
  bound->toll = b.best_toll; /* only the costs at that toll prune tightly */
  return find_costs(maze, workspace, query, bound->toll);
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
