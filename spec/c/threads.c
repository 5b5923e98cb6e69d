/* Threads search one shared maze while each also carves its own. All must get the lone answers. */
#include <mazekit/mazekit.h>

#include <pthread.h>

#include "require.h"

enum { SIDE = 100, THREADS = 4, ROUNDS = 20 };

typedef struct job {
  const mzk_maze *shared; /* a walker's map */
  const mzk_field *live;
  uint64_t checksum;
} job;

static mzk_maze *carve(uint64_t seed) {
  mzk_maze *maze;
  mzk_carver *carver;
  mzk_rng rng = mzk_rng_seeded(seed, NULL);
  require(mzk_maze_new(NULL, &(mzk_maze_options){.rows = SIDE, .cols = SIDE}, &maze) == MZK_OK,
          "a maze");
  require(mzk_carver_new(maze, &rng, &carver) == MZK_OK, "a carver");
  mzk_carver_visit(carver, 0);
  while (mzk_carver_spread(carver) != MZK_NO_ROOM) {
  }
  mzk_carver_free(carver);
  return maze;
}

static void *work(void *data) {
  job *j = data;
  mzk_workspace *workspace;
  mzk_field *field;
  require(mzk_workspace_new(NULL, &workspace) == MZK_OK, "a workspace");
  require(mzk_field_new(NULL, &field) == MZK_OK, "a field");
  for (mzk_room round = 0; round < ROUNDS; round++) {
    mzk_maze *own = carve(round);
    mzk_field_query query = {&round, 1, .powers = round % 3};
    require(mzk_find_distances(round % 2 ? own : j->shared, workspace, &query, field) == MZK_OK,
            "a search");
    for (mzk_room room = 0; room < SIDE * SIDE; room++)
      j->checksum =
          j->checksum * 31 + mzk_field_at(field, room) + mzk_field_next_room(j->live, room);
    mzk_maze_free(own);
  }
  mzk_field_free(field);
  mzk_workspace_free(workspace);
  return NULL;
}

int main(void) {
  mzk_maze *shared = carve(99);
  /* Every result then counts as a user of its table of neighbors. */
  require(mzk_maze_link(shared, 0, SIDE * SIDE - 1) == MZK_OK, "a link");
  mzk_live_query query = {.field = {&(mzk_room){0}, .source_count = 1}};
  mzk_workspace *workspace;
  mzk_live_field *live;
  require(mzk_walker_map_new(shared, &(mzk_walker_options){0}, &query.map) == MZK_OK, "a map");
  require(mzk_workspace_new(NULL, &workspace) == MZK_OK, "a workspace");
  require(mzk_live_field_new(&query, workspace, &live) == MZK_OK, "a live field");
  const job blank = {mzk_walker_map_maze(query.map), mzk_live_field_get(live), 0};
  job alone = blank;
  work(&alone);
  job jobs[THREADS];
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    jobs[i] = blank;
    require(pthread_create(&threads[i], NULL, work, &jobs[i]) == 0, "a thread");
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    require(jobs[i].checksum == alone.checksum, "the answers are those of one thread alone");
  }
  mzk_live_field_free(live);
  mzk_workspace_free(workspace);
  mzk_walker_map_free(query.map);
  mzk_maze_free(shared);
  puts("done");
  return 0;
}
