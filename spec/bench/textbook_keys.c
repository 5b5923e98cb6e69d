/* Breadth-first search over (room, keys held), with a byte for each such state. */
#include <string.h>

#include "baselines.h"

int64_t textbook_with_keys(const plain_maze *given_maze, const plain_keys *given_keys, int32_t from,
                           int32_t to, int32_t *steps) {
  /* Copies, which the compiler knows that no store changes. */
  const plain_maze maze = *given_maze;
  const plain_keys keys = *given_keys;
  const int32_t offsets[4] = {-maze.cols, 1, maze.cols, -1};
  size_t size = (size_t)maze.rows * (size_t)maze.cols;
  memset(keys.seen, 0, size << keys.count);
  keys.seen[from] = 1;
  keys.queue[0] = (plain_state){from, 0};
  *steps = -1;
  int64_t head = 0;
  int64_t tail = 1;
  for (int32_t distance = 0; head < tail; distance++) {
    for (int64_t level_end = tail; head < level_end; head++) {
      plain_state at = keys.queue[head];
      if (at.room == to) {
        *steps = *steps < 0 ? distance : *steps;
        continue;
      }
      for (int side = 0; side < 4; side++) {
        int32_t door = keys.doors[4 * (int64_t)at.room + side];
        if (door ? !(door & at.carried) : !(maze.openings[at.room] >> side & 1))
          continue;
        plain_state next = {at.room + offsets[side], at.carried};
        next.carried |= keys.keys[next.room];
        uint8_t *seen = &keys.seen[(size_t)next.carried * size + (size_t)next.room];
        if (!*seen) {
          *seen = 1;
          keys.queue[tail++] = next;
        }
      }
    }
  }
  return tail;
}
