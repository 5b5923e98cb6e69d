/* The baselines as a Lua module, so that one loop can time them beside mazekit. */
#include <lauxlib.h>
#include <lua.h>
#include <mazekit/script.h>
#include <string.h>

#include "baselines.h"

static const char MAZE[] = "baseline maze";
static const char STATES[] = "baseline states";
static const char KEYS[] = "baseline keys";
static const char GRAPH[] = "baseline graph";

static int32_t check_int(lua_State *L, int index) { return (int32_t)luaL_checkinteger(L, index); }

static int32_t check_room(lua_State *L, int index, const plain_maze *maze) {
  return check_int(L, index) * maze->cols + check_int(L, index + 1);
}

static void join(const plain_maze *maze, bool open, size_t room, int side, size_t other, int back) {
  uint8_t *sides = open ? maze->openings : maze->walls;
  sides[room] |= (uint8_t)side;
  sides[other] |= (uint8_t)back;
}

/* baselines.maze(rows, cols, east_plane, south_plane) */
static int new_maze(lua_State *L) {
  int32_t rows = check_int(L, 1);
  int32_t cols = check_int(L, 2);
  const char *east = luaL_checkstring(L, 3);
  const char *south = luaL_checkstring(L, 4);
  size_t width = (size_t)cols;
  size_t size = (size_t)rows * width;
  size_t bytes = sizeof(plain_maze) + size * (2 * sizeof(int32_t) + 2);
  plain_maze *maze = memset(lua_newuserdata(L, bytes), 0, bytes);
  int32_t *numbers = (int32_t *)(maze + 1);
  uint8_t *openings = (uint8_t *)(numbers + 2 * size);
  *maze = (plain_maze){rows, cols, openings, openings + size, numbers, numbers + size};
  for (size_t room = 0; room < size; room++) {
    if ((room + 1) % width != 0)
      join(maze, east[room] == ' ', room, EAST, room + 1, WEST);
    if (room + width < size)
      join(maze, south[room] == ' ', room, SOUTH, room + width, NORTH);
  }
  luaL_setmetatable(L, MAZE);
  return 1;
}

static int maze_textbook(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  textbook_distances(maze, check_room(L, 2, maze));
  return 0;
}

static int maze_steps(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  lua_pushinteger(L, textbook_steps(maze, check_room(L, 2, maze), check_room(L, 4, maze)));
  return 1;
}

/* maze:repeat_search(count, stride, to): the loop is in C, so the textbook pays for no Lua call. */
static int maze_repeat_search(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  int32_t stride = check_int(L, 3);
  int32_t to = (int32_t)luaL_optinteger(L, 4, -1);
  for (int32_t i = 0, count = check_int(L, 2); i < count; i++) {
    int32_t from = i * stride % (maze->rows * maze->cols);
    if (to < 0)
      textbook_distances(maze, from);
    else
      textbook_path(maze, from, to);
  }
  return 0;
}

/* maze:states(powers) */
static int maze_states(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  int32_t powers = check_int(L, 2);
  size_t count = (size_t)maze->rows * (size_t)maze->cols * (size_t)(powers + 1);
  size_t widest = count / 16 + 4096;
  size_t bytes = sizeof(plain_states) + 2 * widest * sizeof(plain_state) + count;
  plain_states *states = memset(lua_newuserdata(L, bytes), 0, bytes);
  plain_state *level = (plain_state *)(states + 1);
  *states =
      (plain_states){powers, widest, (uint8_t *)(level + 2 * widest), {level, level + widest}};
  luaL_setmetatable(L, STATES);
  return 1;
}

/* maze:with_powers(states, from_row, from_col, to_row, to_col): with no goal, the whole field. */
static int maze_with_powers(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  int32_t to = lua_isnoneornil(L, 5) ? -1 : check_room(L, 5, maze);
  if (!textbook_with_powers(maze, luaL_checkudata(L, 2, STATES), check_room(L, 3, maze), to))
    return luaL_error(L, "a level of the search is too wide");
  return 0;
}

static void read_bytes(lua_State *L, int list, uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, list, (lua_Integer)i + 1);
    bytes[i] = (uint8_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
  }
}

/* maze:keys(count, keys, doors) */
static int maze_keys(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  int32_t count = check_int(L, 2);
  size_t size = (size_t)maze->rows * (size_t)maze->cols;
  size_t states = size << count;
  plain_keys *keys =
      lua_newuserdata(L, sizeof *keys + states * (sizeof(plain_state) + 1) + 5 * size);
  plain_state *queue = (plain_state *)(keys + 1);
  uint8_t *bytes = (uint8_t *)(queue + states);
  *keys = (plain_keys){count, bytes, bytes + size, bytes + 5 * size, queue};
  read_bytes(L, 3, keys->keys, size);
  read_bytes(L, 4, keys->doors, 4 * size);
  luaL_setmetatable(L, KEYS);
  return 1;
}

/* maze:with_keys(keys): the states, and the steps from the first room to the last. */
static int maze_with_keys(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  const plain_keys *keys = luaL_checkudata(L, 2, KEYS);
  int32_t steps;
  lua_pushinteger(L, textbook_with_keys(maze, keys, 0, maze->rows * maze->cols - 1, &steps));
  lua_pushinteger(L, steps);
  return 2;
}

/* The last search's answer for a room. */
static int maze_at(lua_State *L) {
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  lua_pushinteger(L, maze->steps[check_room(L, 2, maze)]);
  return 1;
}

typedef struct peer_graph {
  const peer *peer;
  const plain_maze *maze; /* kept alive as the user value */
  void *graph;
} peer_graph;

/* maze:graph(peer) */
static int maze_graph(lua_State *L) {
  static const char *const NAMES[] = {"Boost", "igraph", "libtcod", NULL};
  static const peer *const PEERS[] = {&BOOST_PEER, &IGRAPH_PEER, &LIBTCOD_PEER};
  const plain_maze *maze = luaL_checkudata(L, 1, MAZE);
  const peer *chosen = PEERS[luaL_checkoption(L, 2, NULL, NAMES)];
  peer_graph *self = lua_newuserdata(L, sizeof *self);
  *self = (peer_graph){chosen, maze, chosen->build(maze)};
  if (!self->graph)
    return luaL_error(L, "not enough memory");
  luaL_setmetatable(L, GRAPH);
  lua_pushvalue(L, 1);
  lua_setuservalue(L, -2);
  return 1;
}

static int graph_search(lua_State *L) {
  const peer_graph *self = luaL_checkudata(L, 1, GRAPH);
  self->peer->search(self->graph, check_room(L, 2, self->maze));
  return 0;
}

static int graph_at(lua_State *L) {
  const peer_graph *self = luaL_checkudata(L, 1, GRAPH);
  lua_pushinteger(L, self->peer->steps(self->graph, check_room(L, 2, self->maze)));
  return 1;
}

static int graph_gc(lua_State *L) {
  const peer_graph *self = luaL_checkudata(L, 1, GRAPH);
  self->peer->destroy(self->graph);
  return 0;
}

/* baselines.generate(algorithm, side, seed) */
static int generate(lua_State *L) {
  static const char *const NAMES[] = {"backtracker", "wilson", "prim", "kruskal", NULL};
  plain_algorithm algorithm = (plain_algorithm)luaL_checkoption(L, 1, NULL, NAMES);
  lua_pushinteger(L, plain_generate(algorithm, check_int(L, 2), (uint64_t)check_int(L, 3)));
  return 1;
}

/* baselines.winners(spaces, rows, cols) */
static int winners(lua_State *L) {
  lua_pushinteger(L, textbook_winners(luaL_checkstring(L, 1), check_int(L, 2), check_int(L, 3)));
  return 1;
}

static const luaL_Reg MAZE_METHODS[] = {
    {"textbook", maze_textbook},
    {"steps", maze_steps},
    {"repeat_search", maze_repeat_search},
    {"states", maze_states},
    {"with_powers", maze_with_powers},
    {"keys", maze_keys},
    {"with_keys", maze_with_keys},
    {"graph", maze_graph},
    {"at", maze_at},
    {NULL, NULL},
};

/* one_call(side) */
static int one_call(lua_State *L) {
  int32_t side = (int32_t)luaL_checkinteger(L, 1);
  mzk_maze *maze;
  if (mzk_generate(NULL, &(mzk_recipe){.rows = side, .cols = side}, &maze) != MZK_OK)
    return luaL_error(L, "mzk_generate failed");
  mzk_maze_free(maze);
  return 0;
}

static const luaL_Reg GRAPH_METHODS[] = {
    {"search", graph_search},
    {"at", graph_at},
    {"__gc", graph_gc},
    {NULL, NULL},
};

static const luaL_Reg FUNCTIONS[] = {
    {"maze", new_maze},     {"generate", generate}, {"winners", winners},
    {"one_call", one_call}, {NULL, NULL},
};

static void define_type(lua_State *L, const char *name, const luaL_Reg *methods) {
  luaL_newmetatable(L, name);
  luaL_setfuncs(L, methods, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
}

int luaopen_baselines(lua_State *L) {
  define_type(L, MAZE, MAZE_METHODS);
  define_type(L, GRAPH, GRAPH_METHODS);
  luaL_newmetatable(L, STATES);
  luaL_newmetatable(L, KEYS);
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
