/* A room's neighborhood says where each of its sides leads, as an offset from its own id. Most
 * rooms share theirs with many others, so a table of the different ones stays in cache. */
#ifndef MZK_NEIGHBORHOODS_H
#define MZK_NEIGHBORHOODS_H

#include "base/table.h"
#include "grid.h"

/* An entry of `passages` is an mzk_passage in its low bits. For a link, the bits above count the
 * room's older links of the same kind. */
enum { MZK_PASSAGE_BITS = 7, MZK_AGE_SHIFT = 3 };

typedef struct mzk_neighborhood {
  mzk_chained chained;
  /* The offset to the neighbor, modulo 2^29, packed with the side back; 0 if there is none. */
  uint32_t moves[MZK_MAX_SIDES];
  uint8_t passages[MZK_MAX_SIDES];
} mzk_neighborhood;

static inline uint32_t mzk_move_between(mzk_room room, mzk_wall back) {
  return (back.room - room) << MZK_SIDE_BITS | (uint32_t)back.side;
}

static inline mzk_room mzk_neighbor_in(const mzk_neighborhood *around, mzk_room room, int side) {
  uint32_t move = around->moves[side];
  return move ? ((room << MZK_SIDE_BITS) + move) >> MZK_SIDE_BITS : MZK_NO_ROOM;
}

static inline int mzk_back_in(const mzk_neighborhood *around, int side) {
  return around->moves[side] ? (int)(around->moves[side] & MZK_SIDE_MASK) : -1;
}

static inline bool mzk_is_link(mzk_passage passage) { return passage >= MZK_UP; }

/* Returns a neighborhood's id in the table, after adding it if it is new; 0 if there is no
 * memory. */
uint32_t mzk_intern_neighborhood(mzk_table *table, const mzk_host *host,
                                 const mzk_neighborhood *around);

/* Writes the id of each room's neighborhood, as its shape, floors and wrapping have it. */
mzk_status mzk_list_neighborhoods(const mzk_grid *grid, mzk_pacer *pacer, mzk_table *table,
                                  uint32_t *ids);

#endif
