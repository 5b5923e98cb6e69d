/* Keeps a live field of a large walker through edits, under a host that fails each allocation and
 * each poll in turn. After a failure the field must be plainly stale, and right again after an
 * update. */
#include <mazekit/mazekit.h>

#include <stdlib.h>

#include "require.h"

enum { SIDE = 64, EDITS = 40 };

typedef struct trial {
  long allocations_left, polls_left; /* the one that takes it to 0 fails */
  size_t bytes;
  bool is_armed, has_failed;
} trial;

static void *reallocate(void *data, void *block, size_t old_size, size_t new_size) {
  trial *t = data;
  if (t->is_armed && new_size > 0 && --t->allocations_left == 0)
    return NULL;
  t->bytes += new_size - old_size;
  if (new_size > 0)
    return realloc(block, new_size);
  free(block);
  return NULL;
}

static bool poll(void *data) {
  trial *t = data;
  return t->is_armed && --t->polls_left == 0;
}

static bool succeeded(trial *t, mzk_status status) {
  require(status == MZK_OK || status == MZK_NO_MEMORY || status == MZK_INTERRUPTED,
          "a known cause");
  t->has_failed |= status != MZK_OK;
  return status == MZK_OK;
}

static void compare(const mzk_live_query *query, const mzk_field *live, mzk_workspace *workspace) {
  mzk_field *fresh;
  require(mzk_field_new(NULL, &fresh) == MZK_OK, "a field");
  require(mzk_find_distances(mzk_walker_map_maze(query->map), workspace, &query->field, fresh) ==
              MZK_OK,
          "a search");
  for (mzk_room room = 0; room < SIDE * SIDE; room++)
    require(mzk_field_cost(live, room) == mzk_field_cost(fresh, room) &&
                mzk_field_next_side(live, room) == mzk_field_next_side(fresh, room),
            "it is as a new field");
  mzk_field_free(fresh);
}

static void follow_edits(trial *t, mzk_maze *maze, const mzk_live_query *query,
                         mzk_live_field *live, mzk_workspace *workspace) {
  mzk_rng rng = mzk_rng_seeded(1, NULL);
  for (int edit = 0; edit < EDITS; edit++) {
    mzk_room room = (mzk_room)mzk_rng_below(&rng, (uint64_t)SIDE * SIDE);
    t->is_armed = false;
    if (edit % 3 == 0)
      mzk_maze_add_mark(maze, &(mzk_mark){.name = {"mud", 0}, .room = room});
    else
      mzk_maze_set_solid(maze, room, true);
    t->is_armed = true;
    require(edit > 0 || !mzk_live_field_get(live), "an edit makes it stale");
    bool has_failed = !succeeded(t, mzk_live_field_update(live, workspace));
    if (has_failed) {
      require(!mzk_live_field_get(live), "a failure leaves it stale");
      require(mzk_live_field_update(live, workspace) == MZK_OK, "it recovers");
    }
    const mzk_room *rooms;
    succeeded(t, mzk_live_field_changes(live, &rooms, &(size_t){0}));
    succeeded(t, mzk_live_field_would_block(live, workspace,
                                            &(mzk_blockage){&room, 1, &(mzk_room){0}, 1},
                                            &(bool){false}));
    t->is_armed = false;
    if (has_failed || edit == EDITS - 1)
      compare(query, mzk_live_field_get(live), workspace);
  }
}

static bool fails(trial *t) {
  const mzk_terrain mud = {.name = {"mud", 0}, .effect = MZK_AS_COST, .cost = 4};
  const mzk_room source = SIDE * SIDE / 2 + SIDE / 2;
  mzk_host host = {reallocate, poll, t};
  mzk_maze *maze;
  mzk_workspace *workspace;
  mzk_live_field *live = NULL;
  mzk_live_query query = {.field = {&source, 1, .travel.diagonal = true}};
  require(mzk_maze_new(&host, &(mzk_maze_options){SIDE, SIDE, .tiles = true}, &maze) == MZK_OK,
          "a maze");
  require(mzk_workspace_new(&host, &workspace) == MZK_OK, "a workspace");
  t->is_armed = true;
  if (succeeded(t, mzk_walker_map_new(maze, &(mzk_walker_options){2, &mud, .terrain_count = 1},
                                      &query.map)) &&
      succeeded(t, mzk_live_field_new(&query, workspace, &live)))
    follow_edits(t, maze, &query, live, workspace);
  mzk_live_field_free(live);
  mzk_walker_map_free(query.map);
  mzk_workspace_free(workspace);
  mzk_maze_free(maze);
  require(t->bytes == 0, "all memory is given back");
  return t->has_failed;
}

int main(void) {
  trial full = {0};
  require(!fails(&full) && full.polls_left < -2, "the job succeeds, and polls");
  for (long n = 1; n <= -full.allocations_left; n++)
    require(fails(&(trial){.allocations_left = n}), "a failed allocation is told");
  for (long n = 1; n <= -full.polls_left; n++)
    require(fails(&(trial){.polls_left = n}), "an interruption is told");
  puts("done");
  return 0;
}
