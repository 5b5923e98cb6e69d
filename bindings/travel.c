/* The options that say how a walker gets about, which paths, fields and the index share. */
#include "types.h"

void mzl_push_many_options(lua_State *L, int index, const char *const *known) {
  mzl_check_status(L, lua_checkstack(L, 2 * LUA_MINSTACK) ? MZK_OK : MZK_NO_MEMORY);
  mzl_push_options(L, index, known);
}

mzk_travel mzl_check_diagonals(lua_State *L, int first) {
  int cut_corners = first + 1;
  int cost = first + 2;
  mzk_travel travel = {.diagonal = mzl_optional_boolean(L, first, "diagonal"),
                       .cut_corners = mzl_optional_boolean(L, cut_corners, "cut_corners")};
  if (!lua_isnil(L, cost))
    travel.diagonal_cost = mzl_check_range(L, cost, "diagonal_cost", 1, 2);
  if (!travel.diagonal && (travel.cut_corners || travel.diagonal_cost != 0))
    mzl_bad_value(L, travel.cut_corners ? cut_corners : cost,
                  travel.cut_corners ? "cut_corners" : "diagonal_cost",
                  "none without diagonal = true");
  if (travel.diagonal) {
    const mzk_grid *grid = mzk_maze_grid(mzl_self_maze(L));
    if (mzk_grid_shape(grid) != mzk_shape_named("square"))
      mzl_bad_value(L, first, "diagonal", "none in a %s maze",
                    mzk_shape_name(mzk_grid_shape(grid)));
    if (!mzk_grid_is_flat(grid))
      mzl_bad_value(L, first, "diagonal", "none in a maze with floors, a wrap, a weave or links");
  }
  return travel;
}

void mzl_check_travel(lua_State *L, int first, mzl_travel *read) {
  int avoid = first + 3;
  read->travel = mzl_check_diagonals(L, first);
  if (!lua_isnil(L, avoid))
    read->travel.avoid = mzl_check_rooms(L, avoid, "avoided room", read->few, MZL_FEW_ROOMS,
                                         &read->travel.avoid_count);
}
