/* The distance field type. */
#include <math.h>

#include "core/parts.h"
#include "results.h"

static mzk_field *check_field(lua_State *L) {
  return ((mzl_field *)mzl_check(L, 1, MZL_FIELD, "self"))->field;
}

static int push_nil(lua_State *L) {
  lua_pushnil(L);
  return 1;
}

static int push_distance(lua_State *L, const mzk_field *field, mzk_room room) {
  double cost = mzk_field_cost(field, room);
  if (isinf(cost))
    return push_nil(L);
  mzl_push_number(L, cost);
  return 1;
}

static int field_at(lua_State *L) {
  const mzk_field *field = check_field(L);
  return push_distance(L, field, mzl_check_position(L, 2, mzk_field_grid(field), MZL_ROW_COL));
}

static int field_count(lua_State *L) {
  mzk_field *field = check_field(L);
  uint32_t count = 0;
  mzl_check_status(L, mzk_field_count(field, mzl_check_count(L, 2, "steps"), &count));
  mzl_push_integer(L, count);
  return 1;
}

static int field_rooms_at(lua_State *L) {
  uint32_t size = mzk_grid_size(mzk_field_grid(check_field(L)));
  uint32_t steps = mzl_check_count(L, 2, "steps");
  lua_newtable(L);
  const mzk_field *field = check_field(L);
  int count = 0;
  for (mzk_room room = 0; room < size; room++) {
    if (mzk_field_at(field, room) == steps) {
      mzl_push_position_table(L, mzk_grid_position(mzk_field_grid(field), room));
      lua_rawseti(L, -2, ++count);
      field = check_field(L);
    }
  }
  return 1;
}

static int field_farthest(lua_State *L) {
  const mzk_field *field = check_field(L);
  mzk_room room = mzk_field_farthest(field);
  if (room == MZK_NO_ROOM)
    return push_nil(L);
  mzl_push_position(L, mzk_field_grid(field), room);
  return 2 + push_distance(L, field, room);
}

static int field_next_step(lua_State *L) {
  static const char *const DIAGONALS[] = {"northeast", "southeast", "southwest", "northwest"};
  const mzk_field *field = check_field(L);
  const mzk_grid *grid = mzk_field_grid(field);
  mzk_room room = mzl_check_position(L, 2, grid, MZL_ROW_COL);
  if (mzk_field_has_powers(field))
    mzl_error(L, "next_step needs a field found without powers");
  int side = mzk_field_next_side(field, room);
  if (side < 0)
    return push_nil(L);
  mzl_push_position(L, grid, mzk_field_next_room(field, room));
  const char *name = mzk_grid_side_name(grid, room, side);
  lua_pushstring(L, name ? name : DIAGONALS[side - MZK_NORTHEAST]);
  return 3;
}

static int field_nearest(lua_State *L) {
  const mzk_field *field = check_field(L);
  const mzk_grid *grid = mzk_field_grid(field);
  mzk_room room = mzk_field_nearest(field, mzl_check_position(L, 2, grid, MZL_ROW_COL));
  return room == MZK_NO_ROOM ? push_nil(L) : mzl_push_position(L, grid, room);
}

const luaL_Reg mzl_field_bindings[] = {
    {"field:at", field_at},
    {"field:count", field_count},
    {"field:rooms_at", field_rooms_at},
    {"field:farthest", field_farthest},
    {"field:next_step", field_next_step},
    {"field:nearest", field_nearest},
    {NULL, NULL},
};
