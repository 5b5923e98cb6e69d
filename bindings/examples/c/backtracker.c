/* The engine with no Lua: carves a maze, solves it and prints it. This is both C and C++. */
#include <mazekit/mazekit.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 8, COLS = 20 };

static void must(mzk_status status) {
  if (status != MZK_OK) {
    (void)fprintf(stderr, "%s\n", mzk_status_text(status));
    exit(1);
  }
}

static void carve(mzk_maze *maze, uint64_t seed) {
  mzk_rng rng = mzk_rng_seeded(seed, "carve"); /* the stream that Lua's generate uses */
  mzk_carver *carver;
  must(mzk_carver_new(maze, &rng, &carver));
  mzk_room room = mzk_carver_next_piece(carver, NULL);
  while (room != MZK_NO_ROOM) {
    mzk_carver_walk(carver, room);
    room = mzk_carver_backtrack(carver);
  }
  must(mzk_carver_status(carver));
  mzk_carver_free(carver);
}

static void print_maze(const mzk_maze *maze, const mzk_path *path) {
  bool on_path[ROWS * COLS] = {false};
  for (uint32_t step = 0; step <= mzk_path_steps(path); step++)
    on_path[mzk_path_rooms(path)[step]] = true;
  for (int line = 0; line <= 2 * ROWS; line++) {
    putchar('#');
    for (int col = 0; col < COLS; col++) {
      mzk_room room = mzk_grid_room(mzk_maze_grid(maze), line / 2, col);
      if (line % 2 == 0)
        printf("%c#", mzk_maze_way(maze, room, MZK_NORTH) == MZK_OPEN ? ' ' : '#');
      else
        printf("%c%c", on_path[room] ? 'P' : ' ',
               mzk_maze_way(maze, room, MZK_EAST) == MZK_OPEN ? ' ' : '#');
    }
    putchar('\n');
  }
}

int main(void) {
  mzk_maze_options options;
  memset(&options, 0, sizeof options);
  options.rows = ROWS;
  options.cols = COLS;
  mzk_maze *maze;
  must(mzk_maze_new(NULL, &options, &maze));
  carve(maze, 42);

  mzk_room goal = ROWS * COLS - 1;
  mzk_path_query query;
  memset(&query, 0, sizeof query); /* from room 0, with no powers */
  query.goals = &goal;
  query.goal_count = 1;
  mzk_workspace *workspace;
  mzk_path *path;
  must(mzk_workspace_new(NULL, &workspace));
  must(mzk_find_path(maze, workspace, &query, &path));
  print_maze(maze, path);
  printf("%u steps\n", (unsigned)mzk_path_steps(path));

  mzk_path_free(path);
  mzk_workspace_free(workspace);
  mzk_maze_free(maze);
  return 0;
}
