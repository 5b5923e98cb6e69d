/* Picks the way of seeing that suits the maze. */
#include "sight.h"
#include "shapes/layout.h"

static bool casts_shadows(const mzk_maze *maze) {
  return maze->tiles && mzk_has_squares(&maze->grid);
}

static bool is_valid_sight_query(const mzk_maze *maze, const mzk_sight_query *query) {
  return mzk_maze_has_room(maze, query->from) &&
         (query->limited ? query->radius >= 0 : query->radius == 0);
}

static double radius_of(const mzk_sight_query *query) {
  const double beyond_all = 2.0 * MZK_MAX_ROOMS;
  return query->limited && query->radius < beyond_all ? query->radius : beyond_all;
}

/* Shadows are cast from floor, so from rock the line is found from its other end. */
static size_t list_line(const mzk_maze *maze, const mzk_sight_query *query, mzk_room other,
                        mzk_room *rooms) {
  mzk_room from = query->from;
  if (casts_shadows(maze) && mzk_is_floor(maze, from))
    return mzk_line_among_tiles(maze, from, other, query->tight_corners, rooms);
  if (!casts_shadows(maze) || !mzk_is_floor(maze, other))
    return mzk_line_of_centers(maze, from, other, rooms);
  size_t count = mzk_line_among_tiles(maze, other, from, query->tight_corners, rooms);
  mzk_reverse_rooms(rooms, count);
  return count;
}

mzk_status mzk_sees(const mzk_maze *maze, mzk_workspace *workspace, const mzk_sight_query *query,
                    mzk_room other, bool *seen) {
  if (!is_valid_sight_query(maze, query) || !mzk_maze_has_room(maze, other))
    return MZK_BAD_ARGUMENT;
  mzk_room from = query->from;
  *seen =
      mzk_is_within(&maze->grid, from, other, radius_of(query)) &&
      mzk_place_on_floor(&maze->grid, from).floor == mzk_place_on_floor(&maze->grid, other).floor;
  if (!*seen || from == other)
    return MZK_OK;
  if (!casts_shadows(maze) || !(mzk_is_floor(maze, from) || mzk_is_floor(maze, other))) {
    *seen = mzk_line_is_clear(maze, from, other);
    return MZK_OK;
  }
  mzk_status status = mzk_is_floor(maze, from)
                          ? mzk_cast_toward(maze, workspace, from, other, seen)
                          : mzk_cast_toward(maze, workspace, other, from, seen);
  *seen = *seen && (!query->tight_corners || list_line(maze, query, other, NULL) > 0);
  return status;
}

mzk_status mzk_find_line(const mzk_maze *maze, mzk_workspace *workspace,
                         const mzk_sight_query *query, mzk_room other, const mzk_room **rooms,
                         size_t *count) {
  bool seen = false;
  mzk_status status = mzk_sees(maze, workspace, query, other, &seen);
  if (status != MZK_OK || !seen)
    return status == MZK_OK ? MZK_NO_PATH : status;
  if (!mzk_buffer_fit(&workspace->host, &workspace->scratch, mzk_longest_line(&maze->grid),
                      sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  mzk_room *line = workspace->scratch.data;
  *line = other;
  *count = other == query->from ? 1 : list_line(maze, query, other, line);
  *rooms = line;
  return MZK_OK;
}

/* Asks about each room of the window, or about each that is seen so far. A solid tile sees the
 * tiles that see it, and there is no other way to find those. */
static mzk_status look_at_each(const mzk_maze *maze, mzk_workspace *workspace,
                               const mzk_sight_query *query, const mzk_window *window,
                               bool only_seen) {
  mzk_status status = MZK_OK;
  uint8_t *byte = window->seen;
  for (int32_t row = window->top; row < window->top + window->rows; row++) {
    for (int32_t col = window->left; col < window->left + window->cols && status == MZK_OK; col++) {
      mzk_room room = mzk_grid_room(&maze->grid, row, col);
      bool seen = false;
      if ((*byte || !only_seen) && mzk_maze_has_room(maze, room))
        status = mzk_sees(maze, workspace, query, room, &seen);
      *byte++ = seen;
      status = status == MZK_OK && mzk_should_stop(&workspace->pacer, 8) ? MZK_INTERRUPTED : status;
    }
  }
  return status;
}

mzk_status mzk_find_visible(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_sight_query *query, mzk_view *view) {
  if (!is_valid_sight_query(maze, query))
    return MZK_BAD_ARGUMENT;
  double radius = radius_of(query);
  if (!mzk_view_prepare(view, &maze->grid, query->from, radius))
    return MZK_NO_MEMORY;
  *mzk_window_at(&view->window, mzk_grid_position(&maze->grid, query->from)) = 1;
  mzk_status status;
  if (!casts_shadows(maze))
    status = mzk_look_through_portals(maze, workspace, query->from, radius, &view->window);
  else if (mzk_is_floor(maze, query->from))
    status = mzk_cast_all_round(maze, workspace, query->from, radius, &view->window);
  else
    status = look_at_each(maze, workspace, query, &view->window, false);
  if (status == MZK_OK && query->tight_corners && casts_shadows(maze))
    status = look_at_each(maze, workspace, query, &view->window, true);
  if (status != MZK_OK)
    view->window.rows = 0;
  return status;
}
