/* A walker map is a second maze, derived from the first and kept in step by its journal of edits.
 * Every search therefore serves every walker, at the speed that it has in any maze. */
#ifndef MZK_WALKER_MAP_H
#define MZK_WALKER_MAP_H

#include <mazekit/walkers.h>

#include "maze/edits.h"

struct mzk_walker_map {
  mzk_maze *source, *own;
  mzk_walker_options options; /* its terrain lies in the next two */
  mzk_buffer terrain;
  mzk_table texts;
  uint64_t revision; /* of the source, when it was last read */
  bool is_built;
  mzk_host host;
};

/* What the marks in one place mean to the walker. */
typedef struct mzk_footing {
  bool solid, open;
  int cost; /* 0 if no mark has one */
} mzk_footing;

/* `side` is -1 for the room itself. */
mzk_footing mzk_footing_at(const mzk_walker_map *map, mzk_room room, int side);

static inline bool mzk_is_rock(const mzk_walker_map *map, mzk_room room, mzk_footing footing) {
  return footing.solid || (!mzk_is_floor(map->source, room) && !footing.open);
}

static inline int mzk_cost_underfoot(const mzk_walker_map *map, mzk_room room,
                                     mzk_footing footing) {
  return footing.cost ? footing.cost : (int)mzk_cost_of(map->source, room);
}

/* For a walker of one room, and for a large body. The first of each pair derives the whole map, and
 * the second all that an edit to one room can change. */
mzk_status mzk_derive_rooms(mzk_walker_map *map, mzk_pacer *pacer);
mzk_status mzk_derive_room(mzk_walker_map *map, mzk_room room);
mzk_status mzk_derive_positions(mzk_walker_map *map, mzk_pacer *pacer);
mzk_status mzk_derive_positions_on(mzk_walker_map *map, mzk_room room);

/* The marks in and round a room, if the map keeps marks. */
mzk_status mzk_derive_marks(mzk_walker_map *map, mzk_room room);

#endif
