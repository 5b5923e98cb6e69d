/* The shape whose rooms are a caller's polygons. Its functions read the grid's layout. */
#ifndef MZK_POLYGONS_H
#define MZK_POLYGONS_H

#include <mazekit/maze.h>

#include "grid.h"

extern const mzk_shape mzk_polygons;

/* An edge ends where its room's next edge begins. */
typedef struct mzk_tiling_edge {
  mzk_point from;
  mzk_room beyond;   /* MZK_NO_ROOM unless it is a side with a neighbor */
  int8_t side, back; /* -1 for a permanent wall */
  uint8_t name;
} mzk_tiling_edge;

typedef struct mzk_tiling_room {
  mzk_point center;
  uint32_t first_edge, edge_count;
} mzk_tiling_room;

typedef struct mzk_tiling {
  mzk_buffer rooms, edges;
  mzk_point extent;
  double widest;    /* no corner is farther than this from its room's center */
  bool has_concave; /* some room is not convex */
} mzk_tiling;

/* Fills in an empty tiling. The caller releases its buffers in any case. */
mzk_status mzk_build_tiling(mzk_tiling *tiling, const mzk_host *host, const mzk_polygon *polygons,
                            uint32_t count);

/* Decides which edges are sides, and numbers them. */
mzk_status mzk_choose_sides(mzk_tiling *tiling, const mzk_host *host, uint32_t count);

static inline mzk_tiling_room *mzk_tiling_room_at(const mzk_tiling *tiling, mzk_room room) {
  return (mzk_tiling_room *)tiling->rooms.data + room;
}

/* The index wraps round. */
static inline mzk_tiling_edge *mzk_tiling_edge_at(const mzk_tiling *tiling, mzk_room room,
                                                  uint32_t index) {
  const mzk_tiling_room *polygon = mzk_tiling_room_at(tiling, room);
  return (mzk_tiling_edge *)tiling->edges.data + polygon->first_edge + index % polygon->edge_count;
}

#endif
