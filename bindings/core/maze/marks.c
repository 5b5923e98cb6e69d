/* A maze's methods for marks. */
#include <stdlib.h>
#include <string.h>

#include "core/parts.h"
#include "maze.h"

static mzk_text check_text(lua_State *L, int index, const char *name) {
  mzk_text text;
  text.bytes = mzl_check_string(L, index, name, &text.length);
  return text;
}

mzk_value mzl_check_value(lua_State *L, int index) {
  switch (lua_type(L, index)) {
  case LUA_TNIL:
    return (mzk_value){.type = MZK_NO_VALUE};
  case LUA_TBOOLEAN:
    return (mzk_value){MZK_BOOLEAN, .boolean = lua_toboolean(L, index)};
  case LUA_TSTRING:
    return (mzk_value){MZK_TEXT, .text = check_text(L, index, "value")};
  case LUA_TNUMBER:
    if (mzl_is_exact_number(L, index))
      return (mzk_value){MZK_NUMBER, .number = lua_tonumber(L, index)};
    mzl_bad_value(L, index, "value", "a finite number that a float holds exactly");
  default:
    mzl_bad_value(L, index, "value", "a string, a number, true or false");
  }
}

void mzl_push_value(lua_State *L, const mzk_value *value) {
  if (value->type == MZK_TEXT)
    lua_pushlstring(L, value->text.bytes, value->text.length);
  else if (value->type == MZK_NUMBER)
    mzl_push_number(L, value->number);
  else
    lua_pushboolean(L, value->type == MZK_NO_VALUE || value->boolean);
}

/* Reads row, col, and then a side or a table of options, whose values it leaves on the stack. */
static mzk_mark check_place(lua_State *L, int index, const char *const *options) {
  int side = index + 2;
  lua_settop(L, side);
  if (lua_istable(L, side))
    mzl_push_options(L, side++, options);
  const mzk_maze *maze = mzl_self_maze(L);
  mzk_mark mark = {.room = mzl_check_room(L, index, maze, MZL_ROW_COL)};
  mark.on_wall = !lua_isnil(L, side);
  mark.side = mark.on_wall ? mzl_check_side(L, side, mzk_maze_grid(maze), mark.room) : 0;
  return mark;
}

static const char *const PLACE_OPTIONS[] = {"side", NULL};

/* Reads self, a name and a place. */
static mzk_mark check_mark(lua_State *L, const char *const *options) {
  mzl_self_maze(L);
  mzk_text name = check_text(L, 2, "name");
  mzk_mark mark = check_place(L, 3, options);
  mark.name = name;
  return mark;
}

static int maze_mark(lua_State *L) {
  static const char *const OPTIONS[] = {"side", "value", NULL};
  mzk_mark mark = check_mark(L, OPTIONS);
  if (mark.name.length == 0)
    mzl_bad_value(L, 2, "name", "one character or more");
  if (lua_istable(L, 5))
    mark.value = mzl_check_value(L, 7);
  mzl_check_status(L, mzk_maze_add_mark(mzl_self_maze(L), &mark));
  lua_settop(L, 1);
  return 1;
}

static int maze_unmark(lua_State *L) {
  mzk_mark mark = check_mark(L, PLACE_OPTIONS);
  lua_pushboolean(L, mzk_maze_remove_mark(mzl_self_maze(L), &mark));
  return 1;
}

static int maze_mark_value(lua_State *L) {
  mzk_mark mark = check_mark(L, PLACE_OPTIONS);
  if (mzk_maze_find_mark(mzl_self_maze(L), &mark))
    mzl_push_value(L, &mark.value);
  else
    lua_pushnil(L);
  return 1;
}

/* While a list is built, a finalizer could change the marks under it. */
static const mzk_maze *unchanged_maze(lua_State *L, uint64_t revision) {
  const mzk_maze *maze = mzl_self_maze(L);
  if (mzk_maze_marks_revision(maze) != revision)
    mzl_error(L, "the marks changed while they were being listed");
  return maze;
}

static int maze_marks_at(lua_State *L) {
  mzk_mark mark = check_place(L, 2, PLACE_OPTIONS);
  lua_newtable(L);
  uint64_t revision = mzk_maze_marks_revision(mzl_self_maze(L));
  mzk_mark_cursor cursor = 0;
  for (int count = 1; mzk_maze_next_mark_here(unchanged_maze(L, revision), &cursor, &mark);
       count++) {
    lua_pushlstring(L, mark.name.bytes, mark.name.length);
    lua_rawseti(L, -2, count);
  }
  return 1;
}

/* A mark's place in the order, and the cursor just before it. */
typedef struct ranked {
  uint64_t place;
  uint32_t number;
  mzk_mark_cursor before;
} ranked;

/* By room. Within that the room itself, its walls to later rooms, then its borders by name. */
static uint64_t rank_place(const mzk_grid *grid, const mzk_mark *mark) {
  mzk_room room = mark->room;
  mzk_room other = mark->on_wall ? mzk_grid_neighbor(grid, room, mark->side) : room;
  if (other != MZK_NO_ROOM)
    return room < other ? (uint64_t)room << 32 | other : (uint64_t)other << 32 | room;
  uint32_t rank = MZK_MAX_ROOMS;
  for (int side = 0; side < MZK_MAX_SIDES; side++) {
    const char *name = mzk_grid_side_name(grid, room, side);
    rank += name && strcmp(name, mzk_grid_side_name(grid, room, mark->side)) < 0;
  }
  return (uint64_t)room << 32 | rank;
}

static int compare_ranks(const void *first, const void *second) {
  const ranked *a = first;
  const ranked *b = second;
  if (a->place != b->place)
    return a->place < b->place ? -1 : 1;
  return a->number < b->number ? -1 : 1;
}

static void rank_marks(lua_State *L, const mzk_maze *maze, mzk_text name, ranked *ranks) {
  mzk_mark mark;
  uint32_t count = 0;
  for (mzk_mark_cursor cursor = 0, before = 0; mzk_maze_next_mark(maze, name, &cursor, &mark);
       before = cursor, count++) {
    ranks[count] = (ranked){rank_place(mzk_maze_grid(maze), &mark), count, before};
    mzl_check_interrupt(L, count);
  }
  qsort(ranks, count, sizeof *ranks, compare_ranks);
}

/* Fills in the table on top of the stack. */
static void describe_mark(lua_State *L, uint64_t revision, mzk_mark mark) {
  const mzk_grid *grid = mzk_maze_grid(mzl_self_maze(L));
  mzk_position at = mzk_grid_position(grid, mark.room);
  const char *side = mark.on_wall ? mzk_grid_side_name(grid, mark.room, mark.side) : NULL;
  lua_pushlstring(L, mark.name.bytes, mark.name.length);
  lua_setfield(L, -2, "name");
  if (mark.value.type != MZK_NO_VALUE) {
    unchanged_maze(L, revision);
    mzl_push_value(L, &mark.value);
    lua_setfield(L, -2, "value");
  }
  mzl_set_position(L, at, side);
}

static int maze_marks(lua_State *L) {
  uint64_t revision = mzk_maze_marks_revision(mzl_self_maze(L));
  mzk_text name = lua_isnoneornil(L, 2) ? (mzk_text){0} : check_text(L, 2, "name");
  size_t count = mzk_maze_count_marks(mzl_self_maze(L), name);
  ranked *ranks = lua_newuserdata(L, count * sizeof *ranks);
  lua_createtable(L, (int)count, 0);
  rank_marks(L, unchanged_maze(L, revision), name, ranks);
  for (size_t i = 0; i < count; i++) {
    lua_createtable(L, 0, 4);
    mzk_mark mark;
    mzk_maze_next_mark(unchanged_maze(L, revision), name, &ranks[i].before, &mark);
    describe_mark(L, revision, mark);
    lua_rawseti(L, -2, (int)i + 1);
    mzl_check_interrupt(L, i);
  }
  return 1;
}

/* core.marks_of_room(maze, row, col): those that `marks` lists with that position, its walls' too.
 */
static int core_marks_of_room(lua_State *L) {
  mzk_room room = mzl_check_room(L, 2, mzl_self_maze(L), MZL_ROW_COL);
  uint64_t revision = mzk_maze_marks_revision(mzl_self_maze(L));
  int count = 0;
  lua_newtable(L);
  for (int side = -1; side < MZK_MAX_SIDES; side++) {
    mzk_mark place = {.room = room, .on_wall = side >= 0, .side = side < 0 ? 0 : side};
    mzk_mark mark = place;
    for (mzk_mark_cursor at = 0, before = 0;
         mzk_maze_next_mark_here(unchanged_maze(L, revision), &at, &mark);
         before = at, mark = place) {
      if (mark.room != room)
        continue;
      lua_createtable(L, 0, 4);
      mark = place; /* that may have run a finalizer, and its texts be gone */
      mzk_maze_next_mark_here(unchanged_maze(L, revision), &before, &mark);
      describe_mark(L, revision, mark);
      lua_rawseti(L, -2, ++count);
    }
  }
  return 1;
}

const luaL_Reg mzl_mark_bindings[] = {
    {"marks_of_room", core_marks_of_room},
    {"maze:mark", maze_mark},
    {"maze:unmark", maze_unmark},
    {"maze:mark_value", maze_mark_value},
    {"maze:marks", maze_marks},
    {"maze:marks_at", maze_marks_at},
    {NULL, NULL},
};
