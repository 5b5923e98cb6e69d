#include "powers.h"

/* The newest level's arrival at a goal that has spent the fewest powers, with ties to the lowest
 * room. If none is at a goal, the room is MZK_NO_ROOM, and `spent` is the least in the level. */
static mzk_arrival best_in_level(const mzk_wave *wave) {
  const uint8_t *flags = wave->workspace->flags.data;
  mzk_arrival best = {MZK_NO_ROOM, UINT32_MAX};
  uint32_t least_spent = UINT32_MAX;
  for (size_t i = wave->begin; i < wave->end; i++) {
    mzk_arrival at = wave->log[i];
    least_spent = at.spent < least_spent ? at.spent : least_spent;
    if ((flags[at.room] & MZK_GOAL) &&
        (at.spent < best.spent || (at.spent == best.spent && at.room < best.room)))
      best = at;
  }
  return best.room == MZK_NO_ROOM ? (mzk_arrival){MZK_NO_ROOM, least_spent} : best;
}

typedef struct attempt {
  const mzk_bound *bound; /* NULL for none */
  uint32_t deadline;
  uint64_t patience; /* give up after this many arrivals per room; 0 for never */
  mzk_arrival best;
} attempt;

/* Both are in arrivals per room: when to consider finding the bound, and about what that costs. */
enum { PATIENCE = 6, COST_OF_BOUND = 20 };

/* Whether the wave, going on as it has, would cover the maze before the bound was found. */
static bool is_nearly_done(const mzk_wave *wave) {
  const uint32_t *cells = wave->workspace->cells.data;
  uint64_t reached = 0;
  for (mzk_room room = 0; room < wave->maze->grid.size; room++)
    reached += cells[room] != MZK_UNREACHED;
  return reached * (PATIENCE + COST_OF_BOUND) > (uint64_t)wave->maze->room_count * PATIENCE;
}

static bool should_give_up(const mzk_wave *wave, attempt *a, uint64_t arrivals) {
  if (a->patience == PATIENCE && arrivals > a->patience * wave->maze->grid.size &&
      is_nearly_done(wave))
    a->patience += COST_OF_BOUND + PATIENCE;
  return a->patience > 0 && arrivals > a->patience * wave->maze->grid.size;
}

/* Stops at a goal, or when the wave has died out, overspent, or run too long. */
static mzk_status run_wave(const mzk_path_query *query, mzk_wave *wave, attempt *a) {
  mzk_status status = mzk_wave_start(wave, MZK_FROM(query->from));
  if (status != MZK_OK)
    return status;
  for (uint64_t arrivals = 0; status == MZK_OK && wave->begin < wave->end;) {
    a->best = best_in_level(wave);
    arrivals += wave->end - wave->begin;
    if (a->best.room != MZK_NO_ROOM || a->best.spent > query->powers ||
        should_give_up(wave, a, arrivals))
      break;
    status = mzk_wave_advance(wave);
    if (a->bound)
      mzk_prune(a->bound, a->deadline, wave);
  }
  mzk_wave_finish(wave);
  return status == MZK_OK && wave->begin == wave->end ? MZK_NO_PATH : status;
}

/* Iterative deepening. A tight deadline prunes the most, so the first is just above the lower
 * bound, and each failure allows four times the slack. */
static mzk_status run_pruned_waves(const mzk_path_query *query, mzk_wave *wave, attempt *a) {
  mzk_bound bound;
  mzk_status status = mzk_find_bound(wave->maze, wave->workspace, query, &bound);
  if (status != MZK_OK)
    return status;
  *a = (attempt){.bound = &bound};
  status = MZK_NO_PATH;
  for (uint64_t slack = 2; status == MZK_NO_PATH && a->deadline < bound.most; slack *= 4) {
    a->deadline = bound.least + slack < bound.most ? (uint32_t)(bound.least + slack) : bound.most;
    status = run_wave(query, wave, a);
  }
  a->bound = NULL;
  return status;
}

/* Tries the cheapest search first: a wave with no limit on powers, which is right unless it
 * overspends; then a limited wave; and if that runs long, waves pruned by the Lagrangian bound. */
static mzk_status reach_goal(const mzk_path_query *query, mzk_wave *wave, attempt *a) {
  enum { FEWEST_FOR_BOUND = 24 };
  mzk_status status = run_wave(query, wave, a);
  if (status != MZK_OK || a->best.spent <= query->powers)
    return status;
  wave->budget = query->powers;
  if (wave->budget >= FEWEST_FOR_BOUND && wave->workspace->kernels != MZK_PLAIN)
    a->patience = PATIENCE;
  status = run_wave(query, wave, a);
  return status == MZK_OK && a->best.room == MZK_NO_ROOM ? run_pruned_waves(query, wave, a)
                                                         : status;
}

mzk_status mzk_wave_path(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_path_query *query, bool rival, mzk_route *route) {
  enum { SMALL_LOG = 1 << 15 }; /* too small to be worth thinning */
  mzk_wave wave = {maze, workspace, MZK_UNLIMITED,
                   .capacity = 2 * (size_t)maze->grid.size + SMALL_LOG};
  attempt last = {0};
  mzk_status status = reach_goal(query, &wave, &last);
  if (status != MZK_OK)
    return status;
  if (!mzk_buffer_grow(&workspace->host, &workspace->scratch, (size_t)wave.steps + 1,
                       sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  *route = (mzk_route){workspace->scratch.data, wave.steps, wave.steps};
  /* The backtrace recomputes dropped levels and appends them to the log. Giving it half the
   * capacity keeps the two parts together within one and a half. */
  wave.capacity /= 2;
  return mzk_backtrace(&wave, last.best, rival, workspace->scratch.data);
}
