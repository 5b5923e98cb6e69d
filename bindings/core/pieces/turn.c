/* The methods of a turn. */
#include "core/parts.h"
#include "pieces.h"

static mzl_turn *check_turn(lua_State *L) {
  mzl_turn *self = mzl_test(L, 1, MZL_TURN);
  if (!self || !self->turn || !self->judged->maze)
    mzl_error(L, "a state or a piece can be used only while its rule is being asked");
  return self;
}

/* The engine checks its range. */
static int number_at(lua_State *L, int index) { return (int)lua_tointeger(L, index); }

/* The search says why it failed, so this error has only to stop the rule. */
static int results_of(lua_State *L, const mzl_turn *self, int count) {
  if (mzk_turn_status(self->turn) != MZK_OK)
    mzl_error(L, "%s", mzk_status_text(mzk_turn_status(self->turn)));
  return count;
}

static int push_handle(lua_State *L, const mzl_turn *self, int handle) {
  if (handle == MZK_NO_PIECE)
    lua_pushnil(L);
  else
    mzl_push_integer(L, handle);
  return results_of(L, self, 1);
}

static void check_side_name(lua_State *L, const mzl_turn *self, const char *side) {
  if (!mzk_grid_find_side_name(mzk_maze_grid(self->judged->maze), side))
    mzl_bad_value(L, 3, "side", "the name of a side in this maze");
}

/* turn:step(handle, side) */
static int turn_step(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  const char *side = mzl_check_string(L, 3, "side", NULL);
  bool went = mzk_turn_step(self->turn, number_at(L, 2), side);
  if (!went)
    check_side_name(L, self, side);
  lua_pushboolean(L, went);
  return results_of(L, self, 1);
}

/* turn:ahead(handle, side) */
static int turn_ahead(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  const char *side = mzl_check_string(L, 3, "side", NULL);
  check_side_name(L, self, side);
  return push_handle(L, self, mzk_turn_ahead(self->turn, number_at(L, 2), side));
}

/* turn:piece_in(room) */
static int turn_piece_in(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  return push_handle(L, self, mzk_turn_piece_in(self->turn, (mzk_room)number_at(L, 2)));
}

/* turn:meet_kind(kind): how many pieces have been met in all. */
static int turn_meet_kind(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  mzk_turn_meet_kind(self->turn, number_at(L, 2));
  mzl_push_integer(L, mzk_turn_count(self->turn));
  return results_of(L, self, 1);
}

/* turn:describe(handle): its kind, and a key that stands for its rooms; nothing if it is gone. */
static int turn_describe(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  mzk_piece piece = mzk_turn_piece(self->turn, number_at(L, 2));
  mzl_push_integer(L, piece.kind);
  lua_pushlightuserdata(L, (void *)piece.rooms);
  return results_of(L, self, piece.room_count > 0 ? 2 : 0);
}

/* turn:rooms(handle) */
static int turn_rooms(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  mzk_piece piece = mzk_turn_piece(self->turn, number_at(L, 2));
  lua_createtable(L, (int)piece.room_count, 0);
  for (size_t i = 0; i < piece.room_count; i++) {
    mzl_push_integer(L, piece.rooms[i]);
    lua_rawseti(L, -2, (int)i + 1);
  }
  return results_of(L, self, 1);
}

/* turn:add(kind, room) */
static int turn_add(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  return push_handle(L, self, mzk_turn_add(self->turn, number_at(L, 2), (mzk_room)number_at(L, 3)));
}

/* turn:remove(handle) */
static int turn_remove(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  mzk_turn_remove(self->turn, number_at(L, 2));
  return results_of(L, self, 0);
}

/* turn:become(handle, kind) */
static int turn_become(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  mzk_turn_become(self->turn, number_at(L, 2), number_at(L, 3));
  return results_of(L, self, 0);
}

/* turn:offer(cost) */
static int turn_offer(lua_State *L) {
  const mzl_turn *self = check_turn(L);
  uint32_t cost = lua_isnoneornil(L, 2)
                      ? MZK_USUAL_COST
                      : (uint32_t)mzl_check_integer(L, 2, "cost of a move", 0, MZK_MAX_MOVE_COST);
  mzk_turn_offer(self->turn, cost);
  return results_of(L, self, 0);
}

static int turn_gc(lua_State *L) {
  mzl_turn *self = mzl_test(L, 1, MZL_TURN);
  if (self && !self->L) {
    mzk_solver_free(self->solver);
    self->solver = NULL;
  }
  return 0;
}

const luaL_Reg mzl_turn_bindings[] = {
    {"turn:step", turn_step},         {"turn:ahead", turn_ahead},
    {"turn:piece_in", turn_piece_in}, {"turn:meet_kind", turn_meet_kind},
    {"turn:describe", turn_describe}, {"turn:rooms", turn_rooms},
    {"turn:add", turn_add},           {"turn:remove", turn_remove},
    {"turn:become", turn_become},     {"turn:offer", turn_offer},
    {"turn:__gc", turn_gc},           {NULL, NULL},
};
