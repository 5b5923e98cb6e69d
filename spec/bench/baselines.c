/* The baselines as a Lua module, so that one loop can time them beside mazekit. */
#include <lauxlib.h>
#include <lua.h>
#include <string.h>

#include "baselines.h"

static const char TYPE[] = "baseline maze";

typedef struct subject {
  plain_maze maze;
  boost_graph *graph;
} subject;

static int32_t check_int(lua_State *L, int index) { return (int32_t)luaL_checkinteger(L, index); }

static int32_t check_room(lua_State *L, const subject *self) {
  return check_int(L, 2) * self->maze.cols + check_int(L, 3);
}

/* baselines.maze(rows, cols, east_plane, south_plane) */
static int new_maze(lua_State *L) {
  int32_t rows = check_int(L, 1);
  int32_t cols = check_int(L, 2);
  const char *east = luaL_checkstring(L, 3);
  const char *south = luaL_checkstring(L, 4);
  size_t size = (size_t)rows * (size_t)cols;
  size_t bytes = sizeof(subject) + size * (2 * sizeof(int32_t) + 1);
  subject *self = memset(lua_newuserdata(L, bytes), 0, bytes);
  int32_t *numbers = (int32_t *)(self + 1);
  uint8_t *doors = (uint8_t *)(numbers + 2 * size);
  self->maze = (plain_maze){rows, cols, doors, numbers, numbers + size};
  for (size_t room = 0; room < size; room++) {
    if (east[room] == ' ') {
      doors[room] |= EAST;
      doors[room + 1] |= WEST;
    }
    if (south[room] == ' ') {
      doors[room] |= SOUTH;
      doors[room + (size_t)cols] |= NORTH;
    }
  }
  luaL_setmetatable(L, TYPE);
  return 1;
}

static int maze_textbook(lua_State *L) {
  subject *self = luaL_checkudata(L, 1, TYPE);
  textbook_distances(&self->maze, check_room(L, self));
  return 0;
}

static int maze_steps(lua_State *L) {
  subject *self = luaL_checkudata(L, 1, TYPE);
  int32_t to = check_int(L, 4) * self->maze.cols + check_int(L, 5);
  lua_pushinteger(L, textbook_steps(&self->maze, check_room(L, self), to));
  return 1;
}

/* The first call builds the graph, so it is not one to time. */
static int maze_boost(lua_State *L) {
  subject *self = luaL_checkudata(L, 1, TYPE);
  if (!self->graph)
    self->graph = boost_graph_new(&self->maze);
  boost_distances(self->graph, &self->maze, check_room(L, self));
  return 0;
}

/* The last search's answer for a room. */
static int maze_at(lua_State *L) {
  subject *self = luaL_checkudata(L, 1, TYPE);
  lua_pushinteger(L, self->maze.steps[check_room(L, self)]);
  return 1;
}

static int maze_gc(lua_State *L) {
  boost_graph_free(((subject *)luaL_checkudata(L, 1, TYPE))->graph);
  return 0;
}

/* baselines.generate(algorithm, side, seed) */
static int generate(lua_State *L) {
  static const char *const NAMES[] = {"backtracker", "wilson", "prim", "kruskal", NULL};
  plain_algorithm algorithm = (plain_algorithm)luaL_checkoption(L, 1, NULL, NAMES);
  lua_pushinteger(L, plain_generate(algorithm, check_int(L, 2), (uint64_t)check_int(L, 3)));
  return 1;
}

static const luaL_Reg METHODS[] = {
    {"textbook", maze_textbook}, {"steps", maze_steps}, {"boost", maze_boost}, {"at", maze_at},
    {"__gc", maze_gc},           {NULL, NULL},
};

static const luaL_Reg FUNCTIONS[] = {
    {"maze", new_maze},
    {"generate", generate},
    {NULL, NULL},
};

int luaopen_baselines(lua_State *L) {
  luaL_newmetatable(L, TYPE);
  luaL_setfuncs(L, METHODS, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
