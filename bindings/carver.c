/* The carver. To Lua it is a table of closures over one userdata, so that the millions of calls a
 * generator makes spend no time on checking `self`. Rooms are passed as ids. */
#include "types.h"

typedef struct carver {
  mzk_carver *carver;
  const mzl_maze *owner; /* kept alive, with the generator, by the user value */
  uint32_t size;
} carver;

static const carver *bound(lua_State *L) {
  const carver *self = lua_touserdata(L, lua_upvalueindex(2));
  if (!self->carver || !self->owner->maze)
    mzl_error(L, "this carver has finished its work");
  return self;
}

static mzk_room check_room(lua_State *L, const carver *self, int index) {
  mzk_room room = (mzk_room)mzl_check_integer(L, index, "room", 0, self->size - 1);
  if (!mzk_maze_has_room(self->owner->maze, room))
    mzl_bad_value(L, index, "room", "one that is not cut away");
  return room;
}

static int push_room(lua_State *L, const carver *self, mzk_room room) {
  if (room != MZK_NO_ROOM) {
    lua_pushinteger(L, room);
    return 1;
  }
  mzl_check_status(L, mzk_carver_status(self->carver));
  lua_pushnil(L);
  return 1;
}

/* The three forms that most primitives take. */

static int find_room(lua_State *L, mzk_room (*primitive)(mzk_carver *)) {
  const carver *self = bound(L);
  return push_room(L, self, primitive(self->carver));
}

static int move_from_room(lua_State *L, mzk_room (*primitive)(mzk_carver *, mzk_room)) {
  const carver *self = bound(L);
  return push_room(L, self, primitive(self->carver, check_room(L, self, 2)));
}

static int change_wall(lua_State *L, bool (*primitive)(mzk_carver *, mzk_room, mzk_room)) {
  const carver *self = bound(L);
  mzk_room room = check_room(L, self, 2);
  mzk_room other = check_room(L, self, 3);
  bool changed = primitive(self->carver, room, other);
  mzl_check_status(L, mzk_carver_status(self->carver));
  lua_pushboolean(L, changed);
  return 1;
}

static int push_iterator(lua_State *L, lua_CFunction next) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushvalue(L, lua_upvalueindex(2));
  lua_pushcclosure(L, next, 2);
  return 1;
}

static int carver_carve(lua_State *L) { return change_wall(L, mzk_carver_carve); }
static int carver_join(lua_State *L) { return change_wall(L, mzk_carver_join); }
static int carver_breach(lua_State *L) { return move_from_room(L, mzk_carver_breach); }
static int carver_walk(lua_State *L) { return move_from_room(L, mzk_carver_walk); }
static int carver_backtrack(lua_State *L) { return find_room(L, mzk_carver_backtrack); }

static int carver_visit(lua_State *L) {
  const carver *self = bound(L);
  mzk_carver_visit(self->carver, check_room(L, self, 2));
  mzl_check_status(L, mzk_carver_status(self->carver));
  return 0;
}

static int carver_visited(lua_State *L) {
  const carver *self = bound(L);
  lua_pushboolean(L, mzk_carver_visited(self->carver, check_room(L, self, 2)));
  return 1;
}

static int carver_doors(lua_State *L) {
  const carver *self = bound(L);
  lua_pushinteger(L, mzk_count_doors(self->owner->maze, check_room(L, self, 2)));
  return 1;
}

static int carver_dead_ends(lua_State *L) {
  lua_newtable(L);
  const carver *self = bound(L);
  int count = 0;
  for (mzk_room room = 0; room < self->size; room++) {
    if (mzk_count_doors(self->owner->maze, room) == 1) {
      lua_pushinteger(L, room);
      lua_rawseti(L, -2, ++count);
    }
    mzl_check_interrupt(L, room);
  }
  return 1;
}

static int next_piece(lua_State *L) {
  const carver *self = bound(L);
  uint32_t size = 0;
  push_room(L, self, mzk_carver_next_piece(self->carver, &size));
  lua_pushinteger(L, size);
  return 2;
}

static int carver_pieces(lua_State *L) { return push_iterator(L, next_piece); }

static int next_wall(lua_State *L) {
  const carver *self = bound(L);
  mzk_room other = 0;
  push_room(L, self, mzk_carver_next_wall(self->carver, &other));
  lua_pushinteger(L, other);
  return 2;
}

static int carver_shuffled_walls(lua_State *L) {
  mzk_carver_shuffle_walls(bound(L)->carver);
  return push_iterator(L, next_wall);
}

static int release(carver *self) {
  if (self) {
    mzk_carver_free(self->carver);
    self->carver = NULL;
  }
  return 0;
}

static int carver_finish(lua_State *L) { return release(lua_touserdata(L, lua_upvalueindex(2))); }
static int carver_gc(lua_State *L) { return release(mzl_test(L, 1, MZL_CARVER)); }

static const luaL_Reg PRIMITIVES[] = {
    {"carve", carver_carve},
    {"join", carver_join},
    {"breach", carver_breach},
    {"walk", carver_walk},
    {"backtrack", carver_backtrack},
    {"visit", carver_visit},
    {"visited", carver_visited},
    {"doors", carver_doors},
    {"dead_ends", carver_dead_ends},
    {"pieces", carver_pieces},
    {"shuffled_walls", carver_shuffled_walls},
    {"finish", carver_finish},
    {NULL, NULL},
};

/* Pushes { maze = argument 1, rng = argument 2 }. */
static void push_members(lua_State *L) {
  lua_newtable(L);
  lua_pushvalue(L, 1);
  lua_setfield(L, -2, "maze");
  lua_pushvalue(L, 2);
  lua_setfield(L, -2, "rng");
}

/* core.new_carver(maze, rng) */
static int core_new_carver(lua_State *L) {
  lua_settop(L, 2);
  push_members(L);
  lua_pushvalue(L, lua_upvalueindex(1));
  carver *made = mzl_new(L, MZL_CARVER, sizeof *made);
  push_members(L);
  lua_setuservalue(L, -2);

  mzl_maze *owner = mzl_check(L, 1, MZL_MAZE, "maze");
  mzl_rng *rng = mzl_check(L, 2, MZL_RNG, "rng");
  if (mzk_maze_is_tiled(owner->maze))
    mzl_error(L, "bad maze: expected a room maze, got a tile maze, which has no walls to carve");
  made->owner = owner;
  made->size = mzk_grid_size(mzk_maze_grid(owner->maze));
  mzl_check_status(L, mzk_carver_new(owner->maze, rng->rng, &made->carver));
  luaL_setfuncs(L, PRIMITIVES, 2);
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"new_carver", core_new_carver},
    {NULL, NULL},
};

static const luaL_Reg METAMETHODS[] = {
    {"__gc", carver_gc},
    {NULL, NULL},
};

static const luaL_Reg NONE[] = {{NULL, NULL}};

void mzl_open_carver(lua_State *L) {
  mzl_define_functions(L, FUNCTIONS);
  mzl_define_class(L, &(mzl_class){MZL_CARVER, "carver", NONE, METAMETHODS});
}
