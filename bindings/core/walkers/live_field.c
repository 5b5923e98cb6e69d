/* What only a live field has. Its user value holds its maze. */
#include "core/parts.h"
#include "core/search/options.h"
#include "core/search/results.h"

int mzl_push_live_field(lua_State *L, mzk_live_query *query) {
  mzl_field *made = mzl_new(L, MZL_FIELD, sizeof *made);
  mzl_keep_alive(L, 1);
  mzk_workspace *workspace = mzl_self_workspace(L);
  made->owner = mzl_check(L, 1, MZL_MAZE, "self");
  mzl_update_map(L, made->owner);
  query->maze = made->owner->maze;
  query->map = made->owner->map;
  mzl_check_status(L, mzk_live_field_new(query, workspace, &made->live));
  made->field = mzk_live_field_get(made->live);
  return 1;
}

void mzl_update_live_field(lua_State *L, const mzl_field *self) {
  mzl_update_map(L, self->owner);
  if (!mzk_live_field_get(self->live))
    mzl_check_status(L, mzk_live_field_update(self->live, self->owner->workspace));
}

/* Moves the field to the top of the stack, and puts its maze at index 1, where rooms are checked.
 */
static void swap_with_maze(lua_State *L, const char *method) {
  if (!((mzl_field *)mzl_check(L, 1, MZL_FIELD, "self"))->live)
    mzl_error(L, "bad self: %s needs a field found with live = true", method);
  lua_pushvalue(L, 1);
  lua_getuservalue(L, 1);
  lua_rawgeti(L, -1, 1);
  lua_replace(L, 1);
  lua_pop(L, 1);
}

/* field:set_sources(sources, start_costs) */
static int field_set_sources(lua_State *L) {
  enum { SOURCES = 2, START_COSTS, FIELD };
  lua_settop(L, START_COSTS);
  swap_with_maze(L, "set_sources");
  mzk_room few[MZL_FEW_ROOMS];
  uint32_t few_costs[MZL_FEW_ROOMS];
  size_t count;
  const mzk_room *sources = mzl_check_rooms(L, SOURCES, "source", few, MZL_FEW_ROOMS, &count);
  const uint32_t *costs =
      lua_isnil(L, START_COSTS) ? NULL : mzl_check_start_costs(L, START_COSTS, count, few_costs);
  const mzl_field *self = mzl_check(L, FIELD, MZL_FIELD, "self");
  mzl_update_map(L, self->owner);
  mzl_check_status(L, mzk_live_field_set_sources(self->live, sources, count, costs));
  lua_pushvalue(L, FIELD);
  return 1;
}

static int field_changes(lua_State *L) {
  lua_settop(L, 1);
  swap_with_maze(L, "changes");
  mzl_check_field(L, 2);
  const mzk_room *rooms;
  size_t count;
  mzl_check_status(
      L, mzk_live_field_changes(((mzl_field *)lua_touserdata(L, 2))->live, &rooms, &count));
  mzl_push_rooms(L, rooms, count);
  return 1;
}

/* field:would_block { solid = rooms, from = rooms } */
static int field_would_block(lua_State *L) {
  static const char *const OPTIONS[] = {"solid", "from", NULL};
  enum { FIELD = 3, SOLID, FROM };
  lua_settop(L, 2);
  swap_with_maze(L, "would_block");
  mzl_check_table(L, 2, "options");
  mzl_push_options(L, 2, OPTIONS);
  mzk_room few[2][MZL_FEW_ROOMS];
  mzk_blockage blockage;
  blockage.solid =
      mzl_check_rooms(L, SOLID, "solid room", few[0], MZL_FEW_ROOMS, &blockage.solid_count);
  blockage.from =
      mzl_check_rooms(L, FROM, "from room", few[1], MZL_FEW_ROOMS, &blockage.from_count);
  mzl_check_field(L, FIELD);
  const mzl_field *self = lua_touserdata(L, FIELD);
  bool blocks = false;
  mzk_status status =
      mzk_live_field_would_block(self->live, self->owner->workspace, &blockage, &blocks);
  if (status == MZK_UNSUPPORTED)
    mzl_error(L, "bad self: would_block needs a field of distances, and this one flees");
  mzl_check_status(L, status);
  lua_pushboolean(L, blocks);
  return 1;
}

const luaL_Reg mzl_live_field_bindings[] = {
    {"field:set_sources", field_set_sources},
    {"field:changes", field_changes},
    {"field:would_block", field_would_block},
    {NULL, NULL},
};
