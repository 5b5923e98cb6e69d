/* A maze's fields for where walks begin and end: start, goals and entrances. */
#include <string.h>

#include "core/parts.h"
#include "maze.h"

static void push_room(lua_State *L, const mzk_maze *maze, mzk_room room) {
  if (room == MZK_NO_ROOM)
    lua_pushnil(L);
  else
    mzl_push_position_table(L, mzk_grid_position(mzk_maze_grid(maze), room));
}

static void push_goals(lua_State *L) {
  lua_newtable(L);
  for (size_t i = 0;; i++) {
    const mzk_maze *maze = mzl_self_maze(L);
    size_t count;
    const mzk_room *goals = mzk_maze_goals(maze, &count);
    if (i >= count)
      break;
    push_room(L, maze, goals[i]);
    lua_rawseti(L, -2, (int)i + 1);
  }
}

/* nil if there is none. */
static void push_entrances(lua_State *L) {
  lua_newtable(L);
  size_t count;
  for (size_t i = 0;; i++) {
    const mzk_maze *maze = mzl_self_maze(L);
    const mzk_wall *entrances = mzk_maze_entrances(maze, &count);
    if (i >= count)
      break;
    mzl_push_wall_table(L, mzk_maze_grid(maze), entrances[i]);
    lua_rawseti(L, -2, (int)i + 1);
  }
  if (count == 0)
    lua_pushnil(L);
}

bool mzl_push_end(lua_State *L) {
  const char *key = mzl_key(L);
  if (strcmp(key, "start") == 0)
    push_room(L, mzl_self_maze(L), mzk_maze_start(mzl_self_maze(L)));
  else if (strcmp(key, "goals") == 0)
    push_goals(L);
  else if (strcmp(key, "entrances") == 0)
    push_entrances(L);
  else
    return false;
  return true;
}

/* Pops a { row =, col = } table, and returns its room in the maze at index 1. */
static mzk_room pop_room(lua_State *L, const char *name) {
  int index = lua_gettop(L);
  if (!lua_istable(L, index))
    mzl_bad_value(L, index, name, "a table with row and col");
  char row[32];
  char col[32];
  (void)snprintf(row, sizeof row, "%s.row", name);
  (void)snprintf(col, sizeof col, "%s.col", name);
  lua_getfield(L, index, "row");
  lua_getfield(L, index, "col");
  mzk_room room = mzl_check_room(L, index + 1, mzl_self_maze(L), (mzl_names){row, col});
  lua_settop(L, index - 1);
  return room;
}

static size_t check_list_length(lua_State *L, int index, const char *name, const char *fields) {
  uint64_t length = lua_istable(L, index) ? lua_rawlen(L, index) : 0;
  lua_pushnil(L);
  /* A lone { row =, col = } would otherwise pass for an empty list. */
  if (length > MZK_MAX_ROOMS || (length == 0 && (!lua_istable(L, index) || lua_next(L, index))))
    mzl_bad_value(L, index, lua_pushfstring(L, "%ss", name),
                  "a list of tables with %s (even one goes in a list)", fields);
  return (size_t)length;
}

mzk_room *mzl_check_rooms(lua_State *L, int index, const char *name, mzk_room *space,
                          size_t capacity, size_t *count) {
  *count = check_list_length(L, index, name, "row and col");
  mzk_room *rooms = *count <= capacity ? space : lua_newuserdata(L, *count * sizeof *rooms);
  for (size_t i = 0; i < *count; i++) {
    lua_rawgeti(L, index, (int)i + 1);
    rooms[i] = pop_room(L, name);
    mzl_poll(L); /* a chain of __index can make each one slow */
  }
  return rooms;
}

void mzl_push_rooms(lua_State *L, const mzk_room *rooms, size_t count) {
  lua_pushlstring(L, count ? (const char *)rooms : "", count * sizeof *rooms);
  const char *copy = lua_tostring(L, -1); /* which no finalizer can free */
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; i < count; i++) {
    mzk_room room;
    memcpy(&room, copy + i * sizeof room, sizeof room);
    mzl_push_position_table(L, mzk_grid_position(mzk_maze_grid(mzl_self_maze(L)), room));
    lua_rawseti(L, -2, (int)i + 1);
    mzl_check_interrupt(L, i);
  }
}

static mzk_status assign_start(lua_State *L) {
  mzk_room room = lua_isnil(L, 3) ? MZK_NO_ROOM : pop_room(L, "start");
  return mzk_maze_set_start(mzl_self_maze(L), room);
}

static mzk_status assign_goals(lua_State *L) {
  mzk_room one = MZK_NO_ROOM;
  size_t count = 0;
  const mzk_room *goals = lua_isnil(L, 3) ? &one : mzl_check_rooms(L, 3, "goal", &one, 1, &count);
  return mzk_maze_set_goals(mzl_self_maze(L), goals, count);
}

static mzk_wall pop_entrance(lua_State *L, bool on_border) {
  int index = lua_gettop(L);
  lua_pushvalue(L, index);
  mzk_wall wall = {.room = pop_room(L, "entrance")};
  lua_getfield(L, index, "side");
  const mzk_maze *maze = mzl_self_maze(L);
  wall.side = mzl_check_side(L, index + 1, mzk_maze_grid(maze), wall.room);
  if (mzk_grid_passage(mzk_maze_grid(maze), wall.room, wall.side) != MZK_BESIDE ||
      (on_border && mzk_maze_neighbor(maze, wall.room, wall.side) != MZK_NO_ROOM))
    mzl_bad_value(L, index + 1, "entrance.side", "one on the border, with no room behind it");
  lua_settop(L, index - 1);
  return wall;
}

const mzk_wall *mzl_check_entrances(lua_State *L, int index, bool on_border, size_t *count) {
  *count = lua_isnil(L, index) ? 0 : check_list_length(L, index, "entrance", "row, col and side");
  mzk_wall *walls = lua_newuserdata(L, *count * sizeof *walls);
  for (size_t i = 0; i < *count; i++) {
    lua_rawgeti(L, index, (int)i + 1);
    walls[i] = pop_entrance(L, on_border);
    mzl_poll(L);
  }
  return walls;
}

static mzk_status assign_entrances(lua_State *L, int index, bool on_border) {
  size_t count;
  const mzk_wall *walls = mzl_check_entrances(L, index, on_border, &count);
  return mzk_maze_set_entrances(mzl_self_maze(L), walls, count);
}

int mzl_assign_end(lua_State *L) {
  lua_settop(L, 3);
  const char *key = mzl_key(L);
  if (strcmp(key, "start") == 0)
    mzl_check_status(L, assign_start(L));
  else if (strcmp(key, "goals") == 0)
    mzl_check_status(L, assign_goals(L));
  else if (strcmp(key, "entrances") == 0)
    mzl_check_status(L, assign_entrances(L, 3, true));
  else
    mzl_bad_value(L, 2, "field", "start, goals or entrances (the others are read-only)");
  return 0;
}

/* core.set_entrances(maze, walls): among tiles, the border may lie within a margin. */
static int core_set_entrances(lua_State *L) {
  lua_settop(L, 2);
  mzl_check_status(L, assign_entrances(L, 2, !mzk_maze_has_tiles(mzl_self_maze(L))));
  return 0;
}

const luaL_Reg mzl_end_bindings[] = {
    {"set_entrances", core_set_entrances},
    {NULL, NULL},
};
