/* Breadth-first search over adjacency arrays, which is how a careful programmer takes any graph. */
#include <lauxlib.h>
#include <lua.h>
#include <string.h>

static const char GRAPH[] = "baseline adjacency";

/* A room's open neighbors are those from first[room] up to first[room + 1]. */
typedef struct adjacency {
  size_t size;
  int *first, *neighbors, *steps, *queue;
} adjacency;

static void read_list(lua_State *L, int index, int *numbers) {
  for (lua_Integer i = 1, count = luaL_len(L, index); i <= count; i++) {
    lua_rawgeti(L, index, i);
    *numbers++ = (int)lua_tointeger(L, -1);
    lua_pop(L, 1);
  }
}

/* baselines.adjacency(first, neighbors) */
static int new_adjacency(lua_State *L) {
  size_t size = (size_t)luaL_len(L, 1) - 1;
  size_t links = (size_t)luaL_len(L, 2);
  adjacency *graph = lua_newuserdata(L, sizeof *graph + (3 * size + 1 + links) * sizeof(int));
  int *numbers = (int *)(graph + 1);
  *graph = (adjacency){size, numbers + 2 * size, numbers + 3 * size + 1, numbers, numbers + size};
  read_list(L, 1, graph->first);
  read_list(L, 2, graph->neighbors);
  luaL_setmetatable(L, GRAPH);
  return 1;
}

static int graph_search(lua_State *L) {
  const adjacency *graph = luaL_checkudata(L, 1, GRAPH);
  const int *restrict first = graph->first;
  const int *restrict neighbors = graph->neighbors;
  int *restrict steps = memset(graph->steps, 0xFF, graph->size * sizeof(int));
  int *restrict queue = graph->queue;
  queue[0] = (int)luaL_checkinteger(L, 2);
  steps[queue[0]] = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    int room = queue[head];
    int distance = steps[room] + 1;
    for (int link = first[room]; link < first[room + 1]; link++) {
      if (steps[neighbors[link]] < 0) {
        steps[neighbors[link]] = distance;
        queue[tail++] = neighbors[link];
      }
    }
  }
  return 0;
}

static int graph_at(lua_State *L) {
  const adjacency *graph = luaL_checkudata(L, 1, GRAPH);
  lua_pushinteger(L, graph->steps[luaL_checkinteger(L, 2)]);
  return 1;
}

int luaopen_baselines_adjacency(lua_State *L) {
  static const luaL_Reg METHODS[] = {{"search", graph_search}, {"at", graph_at}, {NULL, NULL}};
  luaL_newmetatable(L, GRAPH);
  luaL_setfuncs(L, METHODS, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, new_adjacency);
  return 1;
}
