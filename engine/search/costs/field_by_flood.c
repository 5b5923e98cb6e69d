/* A field by cost, for a square maze in which few rooms cost more than 1. The flood finds the
 * distances, and vector code then gives each room the way back that Dial's search would. */
#include "base/vectors.h"
#include "by_cost.h"
#include "search/flood/flood.h"
#include "search/flood/nearest.h"

typedef struct costed_flood {
  const mzk_maze *maze;
  const mzk_field_query *query;
  const uint8_t *costs;    /* NULL if all are 1 */
  const uint8_t *ways_out; /* the sides by which the search leaves each room, and enters it */
  const uint8_t *ways_in;
  uint8_t *free_ways_out; /* as the flood's `openings` */
  uint32_t *steps;
  mzk_key *keys;
} costed_flood;

bool mzk_suits_flood(const mzk_maze *maze, const mzk_field_query *query) {
  if (query->powers > 0 || query->limited || query->start_costs || query->travel.diagonal ||
      !mzk_has_few_costs(maze))
    return false;
  for (size_t i = 0; i < query->source_count; i++)
    if (!mzk_is_floor(maze, query->sources[i]))
      return false;
  return true;
}

/* For each room of the run, the sides by which a walker can come in from the floor. */
static void reverse_openings(const mzk_maze *maze, const mzk_run *run, uint8_t *restrict reversed) {
  const uint8_t *openings = maze->openings + run->first;
  const uint8_t *walls = maze->walls + run->first;
  reversed = memset(reversed + run->first, 0, run->count);
  for (int side = 0; side < 4; side++) {
    const ptrdiff_t offset = run->offsets[side];
    const uint8_t facing = (uint8_t)mzk_side_bit(side ^ 2);
    const uint8_t bit = offset ? (uint8_t)mzk_side_bit(side) : 0;
    for (ptrdiff_t i = 0, count = (ptrdiff_t)run->count; i < count; i++) {
      uint8_t found = (openings[i + offset] & facing) | (walls[i + offset] & MZK_SOLID);
      reversed[i] |= (uint8_t)(-(found == facing) & bit);
    }
  }
}

/* Nothing leaves an avoided room, unless it is a source. Going out, a source's cost is not paid. */
static void list_free_ways_out(const costed_flood *f) {
  const mzk_field_query *query = f->query;
  const uint8_t *costs = f->costs;
  uint8_t *restrict ways = memcpy(f->free_ways_out, f->ways_out, f->maze->grid.size);
  for (size_t room = 0, size = costs ? f->maze->grid.size : 0; room < size; room++)
    ways[room] ^= (uint8_t)(-(costs[room] > 1) & (ways[room] ^ MZK_COSTLY));
  for (size_t i = 0; i < query->travel.avoid_count; i++)
    ways[query->travel.avoid[i]] = 0;
  for (const mzk_room *source = query->sources; source < query->sources + query->source_count;
       source++)
    ways[*source] =
        query->toward && costs && costs[*source] > 1 ? MZK_COSTLY : f->ways_out[*source];
}

/* Adds each room's own cost, so that its value is a step less than what it offers its neighbors. */
static void pay_costs(const costed_flood *f) {
  uint32_t *steps = f->steps;
  const uint8_t *ways = f->free_ways_out;
  const uint8_t *end = ways + f->maze->grid.size;
  for (const uint8_t *at = ways; (at = memchr(at, MZK_COSTLY, (size_t)(end - at))); at++)
    if (steps[at - ways] != MZK_UNREACHED)
      steps[at - ways] += mzk_cost_of(f->maze, (mzk_room)(at - ways)) - 1;
  for (size_t i = 0; i < f->query->travel.avoid_count; i++)
    if (!ways[f->query->travel.avoid[i]])
      steps[f->query->travel.avoid[i]] = MZK_UNREACHED;
}

/* Going out, a step pays for the room that it enters; toward the sources, for the one before. */
static void write_keys(const costed_flood *f, const mzk_run *run) {
  mzk_lead leads[MZK_RUN_LENGTH];
  mzk_find_leads(run, f->steps, MZK_OF_DISTANCES, f->ways_in, 0, leads);
  const uint8_t *costs = f->costs && !f->query->toward ? f->costs + run->first : NULL;
  const uint8_t *walls = f->maze->walls + run->first;
  mzk_key *restrict keys = f->keys + run->first;
  for (size_t i = 0, count = run->count; i < count; i++) {
    uint32_t before = mzk_lead_distance(leads[i]) | (0U - (walls[i] & MZK_SOLID) / MZK_SOLID);
    mzk_key key = (mzk_key)(before + (costs ? costs[i] : 1U)) * (uint32_t)MZK_STRAIGHT;
    keys[i] = key | (leads[i] & 3) | (mzk_key)(int64_t)((int32_t)before >> 31);
  }
}

MZK_WIDE static void write_keys_wide(const costed_flood *f, const mzk_run *run) {
  write_keys(f, run);
}

static mzk_status turn_into_keys(const costed_flood *f, mzk_workspace *workspace) {
  const mzk_field_query *query = f->query;
  bool wide = mzk_uses_wide_vectors(workspace);
  pay_costs(f);
  for (mzk_run run = {0}; mzk_next_run(&f->maze->grid, &run);) {
    (wide ? write_keys_wide : write_keys)(f, &run);
    if (mzk_should_stop(&workspace->pacer, run.count / 8))
      return MZK_INTERRUPTED;
  }
  for (size_t i = 0; !query->toward && i < query->travel.avoid_count; i++)
    f->keys[query->travel.avoid[i]] = MZK_NO_KEY;
  for (size_t i = 0; i < query->source_count; i++)
    f->keys[query->sources[i]] = MZK_NO_WAY;
  return MZK_OK;
}

mzk_status mzk_field_by_flood(const mzk_maze *maze, mzk_workspace *workspace,
                              const mzk_field_query *query, mzk_field *field) {
  const size_t size = maze->grid.size;
  if (!mzk_fit_costed_flood(workspace, &maze->grid))
    return MZK_NO_MEMORY;
  uint8_t *planes = workspace->lists.data;
  planes[size - 1] = planes[2 * size] = 0; /* the flood reads these, to no effect */
  const uint8_t *reversed = mzk_maze_has_one_ways(maze) ? planes : maze->openings;
  for (mzk_run run = {0}; reversed == planes && mzk_next_run(&maze->grid, &run);)
    reverse_openings(maze, &run, planes);
  costed_flood f = {.maze = maze,
                    .query = query,
                    .costs = mzk_maze_has_costs(maze) ? maze->costs.data : NULL,
                    .ways_out = query->toward ? reversed : maze->openings,
                    .ways_in = query->toward ? maze->openings : reversed,
                    .free_ways_out = planes + size,
                    .steps = workspace->scratch.data,
                    .keys = field->steps.data};
  list_free_ways_out(&f);
  mzk_flood flood = {maze, workspace, f.free_ways_out, f.costs ? f.ways_out : NULL,
                     .sources = {query->sources, query->source_count}};
  mzk_status status = mzk_run_flood(&flood, f.steps);
  return status == MZK_OK ? turn_into_keys(&f, workspace) : status;
}

bool mzk_fit_costed_flood(mzk_workspace *workspace, const mzk_grid *grid) {
  return mzk_buffer_fit(&workspace->host, &workspace->lists, 2 * (size_t)grid->size + 1, 1) &&
         mzk_buffer_fit(&workspace->host, &workspace->scratch, mzk_flood_cells(grid),
                        sizeof(uint32_t));
}
