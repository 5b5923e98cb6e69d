/* Breadth-first search over (room, powers left), with a byte for each such state. */
#include <string.h>

#include "baselines.h"

static size_t expand(const plain_maze *maze, const plain_states *states, plain_state at,
                     int32_t distance, plain_state *restrict next_level, size_t count) {
  const int32_t offsets[4] = {-maze->cols, 1, maze->cols, -1};
  unsigned walls = at.carried > 0 ? maze->walls[at.room] : 0;
  unsigned passable = maze->openings[at.room] | walls;
  for (int side = 0; side < 4; side++) {
    if (!(passable >> side & 1))
      continue;
    plain_state next = {at.room + offsets[side], at.carried - (int32_t)(walls >> side & 1)};
    uint8_t *seen = &states->seen[(int64_t)next.room * (states->powers + 1) + next.carried];
    if (*seen)
      continue;
    *seen = 1;
    next_level[count++] = next;
    if (maze->steps[next.room] < 0)
      maze->steps[next.room] = distance;
  }
  return count;
}

bool textbook_with_powers(const plain_maze *given_maze, const plain_states *given_states,
                          int32_t from, int32_t to) {
  /* Copies, which the compiler knows that no store changes. */
  const plain_maze maze = *given_maze;
  const plain_states states = *given_states;
  size_t size = (size_t)maze.rows * (size_t)maze.cols;
  memset(maze.steps, 0xFF, size * sizeof *maze.steps);
  memset(states.seen, 0, size * (size_t)(states.powers + 1));
  maze.steps[from] = 0;
  states.seen[(int64_t)from * (states.powers + 1) + states.powers] = 1;
  states.levels[0][0] = (plain_state){from, states.powers};
  size_t width = 1;
  for (int32_t distance = 1; width > 0 && (to < 0 || maze.steps[to] < 0); distance++) {
    if (4 * width > states.widest)
      return false;
    const plain_state *level = states.levels[(distance - 1) % 2];
    size_t count = 0;
    for (size_t i = 0; i < width; i++)
      count = expand(&maze, &states, level[i], distance, states.levels[distance % 2], count);
    width = count;
  }
  return true;
}
