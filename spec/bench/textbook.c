/* Breadth-first search as a careful programmer writes it. */
#include <string.h>

#include "baselines.h"

static inline void search(const plain_maze *maze, int32_t from, int32_t to) {
  const uint8_t *restrict openings = maze->openings;
  int32_t *restrict steps = maze->steps;
  int32_t *restrict queue = maze->queue;
  const int32_t offsets[4] = {-maze->cols, 1, maze->cols, -1};
  memset(steps, 0xFF, (size_t)maze->rows * (size_t)maze->cols * sizeof *steps);
  steps[from] = 0;
  queue[0] = from;
  for (int32_t head = 0, tail = 1; head < tail; head++) {
    int32_t room = queue[head];
    if (to >= 0 && room == to)
      return;
    int32_t distance = steps[room] + 1;
    for (int side = 0; side < 4; side++) {
      int32_t next = room + offsets[side];
      if ((openings[room] >> side & 1) && steps[next] < 0) {
        steps[next] = distance;
        queue[tail++] = next;
      }
    }
  }
}

void textbook_distances(const plain_maze *maze, int32_t from) { search(maze, from, -1); }

int32_t textbook_steps(const plain_maze *maze, int32_t from, int32_t to) {
  search(maze, from, to);
  return maze->steps[to];
}

int32_t textbook_path(const plain_maze *maze, int32_t from, int32_t to) {
  const int32_t offsets[4] = {-maze->cols, 1, maze->cols, -1};
  int32_t length = textbook_steps(maze, from, to);
  for (int32_t steps = length, room = to; steps >= 0; steps--) {
    maze->queue[steps] = room;
    for (int side = 0; side < 4; side++) {
      if ((maze->openings[room] >> side & 1) && maze->steps[room + offsets[side]] == steps - 1) {
        room += offsets[side];
        break;
      }
    }
  }
  return length;
}
