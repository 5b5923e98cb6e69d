/* A union-find forest of rooms. A room's entry is its parent, and a root's is minus the size of its
 * set. So in an array filled with -1, each room is a set of its own. */
#ifndef MZK_FOREST_H
#define MZK_FOREST_H

#include <mazekit/grid.h>

static inline int32_t mzk_find_root(int32_t *sets, mzk_room room) {
  int32_t at = (int32_t)room;
  while (sets[at] >= 0) {
    if (sets[sets[at]] >= 0)
      sets[at] = sets[sets[at]];
    at = sets[at];
  }
  return at;
}

/* False if the two were in one set already. */
static inline bool mzk_unite(int32_t *sets, mzk_room room, mzk_room other) {
  int32_t a = mzk_find_root(sets, room);
  int32_t b = mzk_find_root(sets, other);
  if (a == b)
    return false;
  int32_t larger = sets[a] < sets[b] ? a : b;
  int32_t smaller = a + b - larger;
  sets[larger] += sets[smaller];
  sets[smaller] = larger;
  return true;
}

#endif
