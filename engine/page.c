/* Where a grid's rooms and walls lie on the page. */
#include "grid.h"

mzk_point mzk_grid_extent(const mzk_grid *grid) { return grid->shape->extent(grid); }

mzk_point mzk_grid_center(const mzk_grid *grid, mzk_room room) {
  return room < grid->size ? grid->shape->center(grid, mzk_grid_position(grid, room))
                           : (mzk_point){0};
}

mzk_edge mzk_grid_edge(const mzk_grid *grid, mzk_room room, int side) {
  if (!mzk_grid_side_name(grid, room, side))
    return (mzk_edge){0};
  return grid->shape->edge(grid, mzk_grid_position(grid, room), side);
}

mzk_room mzk_grid_room_at(const mzk_grid *grid, mzk_point point) {
  mzk_point extent = mzk_grid_extent(grid);
  if (!(point.x >= 0 && point.x < extent.x && point.y >= 0 && point.y < extent.y))
    return MZK_NO_ROOM;
  mzk_position at = grid->shape->locate(grid, point);
  return mzk_grid_room(grid, at.row, at.col);
}
