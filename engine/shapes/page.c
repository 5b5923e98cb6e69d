/* Where a grid's rooms and walls lie on the page. Floors lie side by side, with a gap between. */
#include <math.h>

#include "layout.h"

#define FLOOR_GAP 2.0

static double floor_pitch(const mzk_grid *grid) {
  return grid->shape->extent(mzk_floor_grid(grid)).x + FLOOR_GAP;
}

static mzk_point onto_floor(const mzk_grid *grid, int32_t floor, mzk_point point) {
  return floor > 0 ? (mzk_point){point.x + floor * floor_pitch(grid), point.y} : point;
}

static mzk_edge edge_onto_floor(const mzk_grid *grid, int32_t floor, mzk_edge edge) {
  return (mzk_edge){onto_floor(grid, floor, edge.from), onto_floor(grid, floor, edge.to),
                    edge.radius};
}

mzk_point mzk_grid_extent(const mzk_grid *grid) {
  return onto_floor(grid, mzk_grid_floors(grid) - 1, grid->shape->extent(mzk_floor_grid(grid)));
}

mzk_point mzk_grid_center(const mzk_grid *grid, mzk_room room) {
  if (room >= grid->size)
    return (mzk_point){0};
  mzk_floor_place place = mzk_place_on_floor(grid, room);
  return onto_floor(grid, place.floor, grid->shape->center(place.grid, place.at));
}

mzk_edge mzk_grid_edge(const mzk_grid *grid, mzk_room room, int side) {
  if (!mzk_grid_side_name(grid, room, side))
    return (mzk_edge){0};
  if (mzk_is_link(mzk_grid_passage(grid, room, side)))
    return (mzk_edge){mzk_grid_center(grid, room), mzk_grid_center(grid, room), 0};
  mzk_floor_place place = mzk_place_on_floor(grid, room);
  return edge_onto_floor(grid, place.floor, grid->shape->edge(place.grid, place.at, side));
}

static bool next_side(const mzk_grid *grid, mzk_position at, mzk_outline *outline) {
  while (outline->cursor < MZK_MAX_SIDES) {
    outline->side = outline->cursor++;
    if (grid->shape->side_name(grid, at, outline->side)) {
      outline->edge = grid->shape->edge(grid, at, outline->side);
      return true;
    }
  }
  return false;
}

bool mzk_grid_next_edge(const mzk_grid *grid, mzk_room room, mzk_outline *outline) {
  if (room >= grid->size || outline->cursor < 0)
    return false;
  mzk_floor_place place = mzk_place_on_floor(grid, room);
  if (!(grid->shape->next_edge ? grid->shape->next_edge : next_side)(place.grid, place.at, outline))
    return false;
  outline->edge = edge_onto_floor(grid, place.floor, outline->edge);
  if (mzk_is_link(mzk_grid_passage(grid, room, outline->side)))
    outline->side = -1;
  return true;
}

mzk_room mzk_grid_room_at(const mzk_grid *grid, mzk_point point) {
  mzk_point extent = mzk_grid_extent(grid);
  if (!(point.x >= 0 && point.x < extent.x && point.y >= 0 && point.y < extent.y))
    return MZK_NO_ROOM;
  const mzk_grid *each = mzk_floor_grid(grid);
  int32_t index = (int32_t)floor(point.x / floor_pitch(grid));
  mzk_position at =
      grid->shape->locate(each, (mzk_point){point.x - index * floor_pitch(grid), point.y});
  if (mzk_grid_room(each, at.row, at.col) == MZK_NO_ROOM)
    return MZK_NO_ROOM;
  return mzk_grid_room(grid, at.row, at.col + index * each->cols);
}
