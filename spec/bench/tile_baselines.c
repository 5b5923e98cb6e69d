/* The rivals on tile maps, for Lua: the textbook's searches, and libtcod's. */
#include <lauxlib.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

#include "baselines.h"

static const char TILES[] = "baseline tiles";

typedef struct tile_map {
  plain_tiles plain;
  TCOD_Map *sight;
  TCOD_dijkstra_t fields[2]; /* without diagonals, and with */
  TCOD_path_t path;
} tile_map;

/* libtcod's own maps have no costs, and cut corners. */
static float cost_of_step(int from_col, int from_row, int to_col, int to_row, void *data) {
  const plain_tiles *tiles = data;
  const uint8_t *from = tiles->costs + (ptrdiff_t)from_row * tiles->cols;
  const uint8_t *to = tiles->costs + (ptrdiff_t)to_row * tiles->cols;
  return from[to_col] && to[from_col] ? (float)to[to_col] : 0.0F;
}

/* tiles(rows, cols, room_plane, cost_plane) */
static int new_tiles(lua_State *L) {
  int rows = (int)luaL_checkinteger(L, 1);
  int cols = (int)luaL_checkinteger(L, 2);
  const char *rooms = luaL_checkstring(L, 3);
  const char *costs = luaL_checkstring(L, 4);
  size_t size = (size_t)(rows + 2) * (size_t)(cols + 2);
  tile_map *map = lua_newuserdata(L, sizeof *map);
  plain_tiles *plain = &map->plain;
  *map = (tile_map){
      {rows + 2, cols + 2, calloc(size, 1), calloc(size, sizeof(double)),
       calloc(size, sizeof(uint32_t)), 0, calloc(size, (size_t)8 * 16)},
      TCOD_map_new(cols, rows),
      {TCOD_dijkstra_new_using_function(cols + 2, rows + 2, cost_of_step, plain, 0),
       TCOD_dijkstra_new_using_function(cols + 2, rows + 2, cost_of_step, plain, 1.41421356F)},
      TCOD_path_new_using_function(cols + 2, rows + 2, cost_of_step, plain, 1.41421356F),
  };
  luaL_setmetatable(L, TILES);
  if (!plain->costs || !plain->distances || !plain->stamps || !plain->heap || !map->sight)
    return luaL_error(L, "not enough memory");
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++, rooms++, costs++) {
      plain->costs[(row + 1) * plain->cols + col + 1] = *rooms == ' ' ? (uint8_t)*costs : 0;
      TCOD_map_set_properties(map->sight, col, row, *rooms == ' ', *rooms == ' ');
    }
  }
  return 1;
}

static int tiles_gc(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  free(map->plain.costs);
  free(map->plain.distances);
  free(map->plain.stamps);
  free(map->plain.heap);
  TCOD_map_delete(map->sight);
  TCOD_dijkstra_delete(map->fields[0]);
  TCOD_dijkstra_delete(map->fields[1]);
  TCOD_path_delete(map->path);
  return 0;
}

/* A row or a column, inside the border. */
static int place_at(lua_State *L, int index) { return (int)luaL_checkinteger(L, index) + 1; }

static int32_t tile_at(lua_State *L, int index, const tile_map *map) {
  return place_at(L, index) * map->plain.cols + place_at(L, index + 1);
}

/* tiles:dijkstra(row, col, diagonal) */
static int tiles_dijkstra(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  textbook_dijkstra(&map->plain, tile_at(L, 2, map), lua_toboolean(L, 4));
  return 0;
}

static int tiles_libtcod_dijkstra(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  TCOD_dijkstra_compute(map->fields[lua_toboolean(L, 4)], place_at(L, 3), place_at(L, 2));
  return 0;
}

/* tiles:at(row, col, diagonal): the last answers of those two, or -1. */
static int tiles_at(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  int diagonal = lua_toboolean(L, 4);
  lua_pushnumber(L, textbook_distance(&map->plain, tile_at(L, 2, map), diagonal));
  lua_pushnumber(L,
                 TCOD_dijkstra_get_distance(map->fields[diagonal], place_at(L, 3), place_at(L, 2)));
  return 2;
}

/* tiles:astar(from_row, from_col, to_row, to_col): the length. */
static int tiles_astar(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  lua_pushnumber(L, textbook_astar(&map->plain, tile_at(L, 2, map), tile_at(L, 4, map)));
  return 1;
}

/* The same, but says only whether there is a path. */
static int tiles_libtcod_astar(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  lua_pushboolean(L, TCOD_path_compute(map->path, place_at(L, 3), place_at(L, 2), place_at(L, 5),
                                       place_at(L, 4)));
  return 1;
}

/* tiles:libtcod_sight(row, col, radius, symmetric) */
static int tiles_libtcod_sight(lua_State *L) {
  tile_map *map = luaL_checkudata(L, 1, TILES);
  TCOD_map_compute_fov(map->sight, place_at(L, 3) - 1, place_at(L, 2) - 1,
                       (int)luaL_checkinteger(L, 4), true,
                       lua_toboolean(L, 5) ? FOV_SYMMETRIC_SHADOWCAST : FOV_SHADOW);
  return 0;
}

static const luaL_Reg METHODS[] = {
    {"dijkstra", tiles_dijkstra},
    {"libtcod_dijkstra", tiles_libtcod_dijkstra},
    {"at", tiles_at},
    {"astar", tiles_astar},
    {"libtcod_astar", tiles_libtcod_astar},
    {"libtcod_sight", tiles_libtcod_sight},
    {"__gc", tiles_gc},
    {NULL, NULL},
};

int luaopen_baselines_tiles(lua_State *L) {
  luaL_newmetatable(L, TILES);
  luaL_setfuncs(L, METHODS, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, new_tiles);
  return 1;
}
