/* A table of each room's neighbors, for grids that are not flat. Floors lie side by side.
 *
 * It starts with the neighbors that the shape gives, and links and tunnels then rewire a few rooms.
 * A maze shares it with its copies and results, so it is copied before an edit unless it has only
 * one reference. */
#ifndef MZK_LAYOUT_H
#define MZK_LAYOUT_H

#include <mazekit/maze.h>

#include "base/refcount.h"
#include "neighborhoods.h"
#include "polygons.h"

typedef struct mzk_layout {
  mzk_refcount refs;
  mzk_host host;
  mzk_grid floor; /* one floor, to pass to the shape's functions; its layout is this one */
  int32_t floors;
  mzk_wrap wrap;
  mzk_buffer ids; /* of each room's neighborhood */
  mzk_table neighborhoods;
  mzk_buffer links; /* two mzk_wall each */
  size_t link_count;
  mzk_tiling tiling; /* empty unless the shape is mzk_polygons */
} mzk_layout;

/* Makes the grid for a maze, with a layout if the options need one. The caller releases it. */
mzk_status mzk_grid_for(const mzk_maze_options *options, const mzk_host *host, mzk_grid *grid);

/* The same rooms and sides, in a layout that nothing else uses. The caller releases it. */
mzk_status mzk_grid_with_own_layout(const mzk_grid *grid, const mzk_host *host, mzk_grid *own);

/* Whether that host allocated the layout. */
bool mzk_is_hosted_by(const mzk_layout *layout, const mzk_host *host);
size_t mzk_layout_bytes(const mzk_layout *layout);

static inline const mzk_neighborhood *mzk_neighborhood_of(const mzk_layout *layout, mzk_room room) {
  const mzk_neighborhood *first = layout->neighborhoods.items.data;
  return first + (((const uint32_t *)layout->ids.data)[room] - 1);
}

static inline const mzk_grid *mzk_floor_grid(const mzk_grid *grid) {
  return grid->layout ? &grid->layout->floor : grid;
}

/* Where a room lies on its own floor. */
typedef struct mzk_floor_place {
  const mzk_grid *grid;
  mzk_position at;
  int32_t floor;
} mzk_floor_place;

static inline mzk_floor_place mzk_place_on_floor(const mzk_grid *grid, mzk_room room) {
  const mzk_grid *floor = mzk_floor_grid(grid);
  mzk_position at = mzk_grid_position(grid, room);
  if (floor->cols == grid->cols)
    return (mzk_floor_place){floor, at, 0};
  return (mzk_floor_place){floor, {at.row, at.col % floor->cols}, at.col / floor->cols};
}

#endif
