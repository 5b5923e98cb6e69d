/* The positions that a search must keep out of, for `within` and for a large body. */
#include "core/search/options.h"
#include "core/search/results.h"

/* Whether a body covers only rooms of a view. Rooms past the border do not count. */
static bool is_within(const mzk_view *view, const mzk_grid *grid, mzk_room position, int32_t size) {
  mzk_position at = mzk_grid_position(grid, position);
  for (int32_t row = at.row; row < at.row + size; row++) {
    for (int32_t col = at.col; col < at.col + size; col++) {
      mzk_room room = mzk_grid_room(grid, row, col);
      if (room != MZK_NO_ROOM && !mzk_view_contains(view, room))
        return false;
    }
  }
  return true;
}

void mzl_widen_avoided(lua_State *L, mzl_options *options) {
  mzk_travel *travel = &options->travel;
  const mzl_maze *self = mzl_check(L, 1, MZL_MAZE, "self");
  int32_t size = self->map ? self->body_size : 1;
  uint32_t room_count = options->within.slot ? mzk_grid_size(mzk_maze_grid(self->maze)) : 0;
  if (room_count == 0 && (size == 1 || travel->avoid_count == 0))
    return;
  uint64_t most = room_count + (uint64_t)travel->avoid_count * (uint64_t)(size * size);
  mzl_check_status(L, most > SIZE_MAX / sizeof(mzk_room) ? MZK_NO_MEMORY : MZK_OK);
  mzk_room *avoided = lua_newuserdata(L, (size_t)most * sizeof *avoided);
  const mzk_maze *maze = mzl_self_maze(L);
  size_t count = 0;
  for (size_t i = 0; i < travel->avoid_count; i++) {
    avoided[count] = travel->avoid[i];
    count +=
        size > 1 ? mzk_walker_map_positions_on(self->map, travel->avoid[i], avoided + count) : 1;
  }
  const mzk_view *view =
      room_count ? ((mzl_view *)mzl_check(L, options->within.slot, MZL_VIEW, "within"))->view
                 : NULL;
  if (view && !mzk_grid_equal(mzk_view_grid(view), mzk_maze_grid(maze)))
    mzl_bad_value(L, options->within.slot, "within", "a view of this maze");
  for (mzk_room room = 0; room < room_count; room++) {
    if (mzk_maze_has_room(maze, room) && !is_within(view, mzk_maze_grid(maze), room, size))
      avoided[count++] = room;
    mzl_check_interrupt(L, room);
  }
  travel->avoid = avoided;
  travel->avoid_count = count;
}
