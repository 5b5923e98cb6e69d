/* Threads search one shared maze while each also carves its own. All must get the lone answers. */
#include <mazekit/mazekit.h>

#include <pthread.h>

#include "require.h"

enum { SIDE = 100, THREADS = 4, ROUNDS = 20 };

typedef struct job {
  const mzk_maze *shared;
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
      j->checksum = j->checksum * 31 + mzk_field_at(field, room);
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
  job alone = {shared, 0};
  work(&alone);
  job jobs[THREADS];
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    jobs[i] = (job){shared, 0};
    require(pthread_create(&threads[i], NULL, work, &jobs[i]) == 0, "a thread");
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    require(jobs[i].checksum == alone.checksum, "the answers are those of one thread alone");
  }
  mzk_maze_free(shared);
  puts("done");
  return 0;
}
