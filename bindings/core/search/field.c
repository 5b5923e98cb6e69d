/* The distance field type. */
#include <math.h>

#include "core/parts.h"
#include "results.h"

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
  const mzk_field *field = mzl_check_field(L, 1);
  return push_distance(L, field, mzl_check_position(L, 2, mzk_field_grid(field), MZL_ROW_COL));
}

static int field_count(lua_State *L) {
  mzk_field *field = mzl_check_field(L, 1);
  uint32_t count = 0;
  mzl_check_status(L, mzk_field_count(field, mzl_check_count(L, 2, "steps"), &count));
  mzl_push_integer(L, count);
  return 1;
}

static int field_rooms_at(lua_State *L) {
  uint32_t size = mzk_grid_size(mzk_field_grid(mzl_check_field(L, 1)));
  uint32_t steps = mzl_check_count(L, 2, "steps");
  lua_newtable(L);
  const mzk_field *field = mzl_check_field(L, 1);
  int count = 0;
  for (mzk_room room = 0; room < size; room++) {
    if (mzk_field_at(field, room) == steps) {
      mzl_push_position_table(L, mzk_grid_position(mzk_field_grid(field), room));
      lua_rawseti(L, -2, ++count);
      field = mzl_check_field(L, 1);
    }
  }
  return 1;
}

static int field_farthest(lua_State *L) {
  const mzk_field *field = mzl_check_field(L, 1);
  mzk_room room = mzk_field_farthest(field);
  if (room == MZK_NO_ROOM)
    return push_nil(L);
  mzl_push_position(L, mzk_field_grid(field), room);
  return 2 + push_distance(L, field, room);
}

static const char *name_of_step(const mzk_grid *grid, mzk_room room, int side) {
  const char *name = mzk_grid_side_name(grid, room, side);
  return name ? name : mzk_diagonal_name(side % 4);
}

static int field_next_step(lua_State *L) {
  const mzk_field *field = mzl_check_field(L, 1);
  const mzk_grid *grid = mzk_field_grid(field);
  mzk_room room = mzl_check_position(L, 2, grid, MZL_ROW_COL);
  if (mzk_field_has_powers(field))
    mzl_error(L, "next_step needs a field found without powers");
  int side = mzk_field_next_side(field, room);
  if (side < 0)
    return push_nil(L);
  mzl_push_position(L, grid, mzk_field_next_room(field, room));
  lua_pushstring(L, name_of_step(grid, room, side));
  return 3;
}

static int field_nearest(lua_State *L) {
  const mzk_field *field = mzl_check_field(L, 1);
  const mzk_grid *grid = mzk_field_grid(field);
  mzk_room room = mzk_field_nearest(field, mzl_check_position(L, 2, grid, MZL_ROW_COL));
  return room == MZK_NO_ROOM ? push_nil(L) : mzl_push_position(L, grid, room);
}

/* Pushes argument 2, or a new list if that is nil, and returns the number of rooms. */
static uint32_t push_list_of_rooms(lua_State *L) {
  uint32_t size = mzk_grid_size(mzk_field_grid(mzl_check_field(L, 1)));
  lua_settop(L, 2);
  if (lua_isnil(L, 2))
    lua_createtable(L, (int)size, 0);
  else
    mzl_check_table(L, 2, "into");
  for (size_t extra = (size_t)lua_rawlen(L, 2); extra > size && extra <= INT32_MAX; extra--) {
    lua_pushnil(L);
    lua_rawseti(L, 2, (int)extra);
  }
  return size;
}

static int field_all_distances(lua_State *L) {
  uint32_t size = push_list_of_rooms(L);
  const mzk_field *field = mzl_check_field(L, 1);
  for (mzk_room room = 0; room < size; room++) {
    double cost = mzk_field_cost(field, room);
    if (isinf(cost))
      lua_pushboolean(L, false);
    else if (cost == (double)(int64_t)cost)
      mzl_push_integer(L, (int64_t)cost);
    else
      lua_pushnumber(L, cost);
    lua_rawseti(L, -2, (int)room + 1);
    mzl_check_interrupt(L, room);
  }
  return 1;
}

static int field_all_next_rooms(lua_State *L) {
  uint32_t size = push_list_of_rooms(L);
  const mzk_field *field = mzl_check_field(L, 1);
  if (mzk_field_has_powers(field))
    mzl_error(L, "all_next_rooms needs a field found without powers");
  for (mzk_room room = 0; room < size; room++) {
    mzk_room next = mzk_field_next_room(field, room);
    if (next == MZK_NO_ROOM)
      lua_pushboolean(L, false);
    else
      mzl_push_integer(L, next + 1);
    lua_rawseti(L, -2, (int)room + 1);
    mzl_check_interrupt(L, room);
  }
  return 1;
}

static int field_gc(lua_State *L) {
  mzl_field *self = mzl_test(L, 1, MZL_FIELD);
  if (self) {
    mzk_field_free(self->live ? NULL : self->field);
    mzk_live_field_free(self->live);
    *self = (mzl_field){0};
  }
  return 0;
}

const luaL_Reg mzl_field_bindings[] = {
    {"field:all_distances", field_all_distances},
    {"field:all_next_rooms", field_all_next_rooms},
    {"field:__gc", field_gc},
    {"field:at", field_at},
    {"field:count", field_count},
    {"field:rooms_at", field_rooms_at},
    {"field:farthest", field_farthest},
    {"field:next_step", field_next_step},
    {"field:nearest", field_nearest},
    {NULL, NULL},
};
