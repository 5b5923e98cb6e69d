/* Breadth-first searches for Sokoban, Rush Hour and Ricochet Robots, each written for that game
 * alone. A position is one word, or two for a large Sokoban level. They stop on first meeting a
 * win, and find only how many moves it takes. */
#include <lauxlib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define SPECIALIZED static inline __attribute__((always_inline))

__extension__ typedef unsigned __int128 position;

/* An open hash table of positions, none of which is 0, and a queue of the same. */
typedef struct visited {
  uint64_t *slots, *queue;
  size_t count;
  int bits;
} visited;

SPECIALIZED position load(const uint64_t *array, size_t index, size_t words) {
  return words == 1 ? array[index] : (position)array[2 * index + 1] << 64 | array[2 * index];
}

SPECIALIZED void store(uint64_t *array, size_t index, size_t words, position value) {
  array[words * index] = (uint64_t)value;
  if (words == 2)
    array[2 * index + 1] = (uint64_t)(value >> 64);
}

SPECIALIZED size_t slot_for(const visited *seen, position value, size_t words) {
  const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
  uint64_t hash = ((uint64_t)value ^ (uint64_t)(value >> 64) * odd) * odd;
  size_t at = (size_t)((hash ^ hash >> 29) * odd >> (64 - seen->bits));
  while (load(seen->slots, at, words) && load(seen->slots, at, words) != value)
    at = (at + 1) & (((size_t)1 << seen->bits) - 1);
  return at;
}

static void grow(visited *seen, size_t words) {
  seen->bits = seen->bits ? seen->bits + 1 : 12;
  free(seen->slots);
  seen->slots = calloc((size_t)1 << seen->bits, words * sizeof(uint64_t));
  uint64_t *queue = realloc(seen->queue, (words * sizeof(uint64_t)) << (seen->bits - 1));
  if (!seen->slots || !queue)
    abort();
  seen->queue = queue;
  for (size_t i = 0; i < seen->count; i++)
    store(seen->slots, slot_for(seen, load(queue, i, words), words), words, load(queue, i, words));
}

SPECIALIZED void visit(visited *seen, position value, size_t words) {
  if (2 * seen->count >= (size_t)1 << seen->bits || !seen->slots)
    grow(seen, words);
  size_t at = slot_for(seen, value, words);
  if (!load(seen->slots, at, words)) {
    store(seen->slots, at, words, value);
    store(seen->queue, seen->count++, words, value);
  }
}

/* Visits a position's successors, and says whether one of them wins. */
typedef bool expander(const void *game, visited *seen, position from, size_t words);

/* Pushes the moves, or -1 if it gives up after `most` positions; and the positions. */
SPECIALIZED int search(lua_State *L, const void *game, expander *expand, position start,
                       size_t words) {
  size_t most = (size_t)luaL_checkinteger(L, 1);
  visited seen = {0};
  visit(&seen, start, words);
  bool won = false;
  int moves = 0;
  for (size_t head = 0; !won && head < seen.count && seen.count < most; moves++)
    for (size_t end = seen.count; !won && head < end && seen.count < most; head++)
      won = expand(game, &seen, load(seen.queue, head, words), words);
  free(seen.slots);
  free(seen.queue);
  lua_pushinteger(L, won ? moves : -1);
  lua_pushinteger(L, (lua_Integer)seen.count);
  return 2;
}

/* A position has a bit for each floor tile's box, above the player's tile. Tile 0 is any wall. */
enum { PLAYER_BITS = 7, MOST_FLOORS = 128 - PLAYER_BITS };

typedef struct sokoban {
  uint8_t next[MOST_FLOORS][4];
  position bit[MOST_FLOORS], targets;
} sokoban;

SPECIALIZED bool push_boxes(const void *data, visited *seen, position from, size_t words) {
  const sokoban *game = data;
  unsigned player = (unsigned)from & ((1 << PLAYER_BITS) - 1);
  position boxes = (words == 1 ? (uint64_t)from : from) ^ player;
  for (int side = 0; side < 4; side++) {
    unsigned to = game->next[player][side];
    position after = boxes;
    if (boxes & game->bit[to]) {
      unsigned beyond = game->next[to][side];
      if (!beyond || boxes & game->bit[beyond])
        continue;
      after ^= game->bit[to] | game->bit[beyond];
      if (after == game->targets)
        return true;
    }
    if (to)
      visit(seen, after | to, words);
  }
  return false;
}

/* sokoban(most, tiles, cols): the rows end to end, with "#" for all that is not floor. */
static int solve_sokoban(lua_State *L) {
  size_t size;
  const char *tiles = luaL_checklstring(L, 2, &size);
  int cols = (int)luaL_checkinteger(L, 3);
  uint8_t *floor = memset(lua_newuserdata(L, size), 0, size);
  sokoban game = {0};
  position start = 0;
  uint8_t count = 1;
  for (size_t i = 0; i < size; i++) {
    if (tiles[i] == '#')
      continue;
    if (count == MOST_FLOORS)
      return 0;
    game.bit[count] = (position)1 << (PLAYER_BITS + count);
    game.targets |= strchr(".*+", tiles[i]) ? game.bit[count] : 0;
    start |= strchr("$*", tiles[i]) ? game.bit[count] : 0;
    start |= strchr("@+", tiles[i]) ? count : 0;
    floor[i] = count++;
  }
  const int offsets[4] = {-cols, 1, cols, -1};
  for (int i = cols; i < (int)size - cols; i++)
    for (int side = 0; side < 4 && floor[i]; side++)
      game.next[floor[i]][side] = floor[i + offsets[side]];
  return PLAYER_BITS + count <= 64 ? search(L, &game, push_boxes, start, 1)
                                   : search(L, &game, push_boxes, start, 2);
}

/* A position has three bits for each car's place in its lane, from 1. The red car is the first. */
enum { MOST_CARS = 21 };

typedef struct traffic {
  int count, exit;                     /* the place that the red car must reach */
  uint64_t walls, cells[MOST_CARS][8]; /* all ones at each end of a lane */
} traffic;

SPECIALIZED bool drive_cars(const void *data, visited *seen, position from, size_t words) {
  const traffic *game = data;
  uint64_t places = (uint64_t)from;
  uint64_t taken = game->walls;
  for (int car = 0; car < game->count; car++)
    taken |= game->cells[car][places >> 3 * car & 7];
  for (int car = 0; car < game->count; car++) {
    int own = (int)(places >> 3 * car & 7);
    uint64_t others = taken ^ game->cells[car][own];
    for (int step = -1; step <= 1; step += 2) {
      for (int place = own + step; !(game->cells[car][place] & others); place += step) {
        if (car == 0 && place == game->exit)
          return true;
        visit(seen, places ^ (uint64_t)(own ^ place) << 3 * car, words);
      }
    }
  }
  return false;
}

/* traffic(most, cells, endless): 36 letters, with "A" for the red car, "o" for none and "x" for a
 * wall. If it is endless, nothing wins. */
static int solve_traffic(lua_State *L) {
  const char *cells = luaL_checkstring(L, 2);
  traffic game = {.exit = lua_toboolean(L, 3) ? 0 : 5, .walls = UINT64_C(1) << 63};
  uint64_t start = 0;
  for (int i = 0; i < 36; i++)
    game.walls |= (uint64_t)(cells[i] == 'x') << i;
  for (int letter = 'A'; letter < 'A' + MOST_CARS; letter++) {
    if (!strchr(cells, letter))
      continue;
    int first = (int)(strchr(cells, letter) - cells);
    int span = (int)(strrchr(cells, letter) - cells) - first;
    int stride = span < 6 ? 1 : 6;
    int own = first / stride % 6;
    uint64_t *lane = memset(game.cells[game.count], UINT8_MAX, sizeof *game.cells);
    for (int place = 0; place + span / stride < 6; place++) {
      lane[place + 1] = 0;
      for (int cell = 0; cell <= span; cell += stride)
        lane[place + 1] |= UINT64_C(1) << (first + (place - own) * stride + cell);
    }
    start |= (uint64_t)(own + 1) << 3 * game.count++;
  }
  return search(L, &game, drive_cars, start, 1);
}

/* A position has a byte for each robot's cell: the red one's, and then the others' in order. */
typedef struct ricochet {
  uint8_t stops[256][4]; /* at the next wall */
  int target;
} ricochet;

static inline uint64_t pack_robots(const int robots[4]) {
  int low = robots[1] < robots[2] ? robots[1] : robots[2];
  int high = robots[1] ^ robots[2] ^ low;
  int least = low < robots[3] ? low : robots[3];
  int most = high > robots[3] ? high : robots[3];
  int middle = low ^ high ^ robots[3] ^ least ^ most;
  return (uint64_t)most << 24 | (uint64_t)(middle << 16 | least << 8 | robots[0]);
}

static inline int stop_of(const ricochet *game, const int robots[4], int own, int side) {
  int stop = game->stops[own][side];
  int stride = side % 2 ? 1 : 16;
  for (int i = 0; i < 4; i++) {
    bool is_in_line = side % 2 || (robots[i] ^ own) % 16 == 0;
    if (is_in_line && own < robots[i] && robots[i] <= stop)
      stop = robots[i] - stride;
    if (is_in_line && stop <= robots[i] && robots[i] < own)
      stop = robots[i] + stride;
  }
  return stop;
}

SPECIALIZED bool slide_robots(const void *data, visited *seen, position from, size_t words) {
  const ricochet *game = data;
  int robots[4];
  for (int i = 0; i < 4; i++)
    robots[i] = (int)(from >> 8 * i & 255);
  for (int i = 0; i < 4; i++) {
    int own = robots[i];
    for (int side = 0; side < 4; side++) {
      robots[i] = stop_of(game, robots, own, side);
      if (robots[0] == game->target)
        return true;
      if (robots[i] != own)
        visit(seen, pack_robots(robots), words);
      robots[i] = own;
    }
  }
  return false;
}

/* ricochet(most, walls, target, four cells): the walls as a hex digit for each cell. */
static int solve_ricochet(lua_State *L) {
  const char *walls = luaL_checkstring(L, 2);
  const int offsets[4] = {-16, 1, 16, -1};
  ricochet game = {.target = (int)luaL_checkinteger(L, 3)};
  for (int cell = 0; cell < 256; cell++) {
    for (int side = 0; side < 4; side++) {
      int stop = cell;
      while (!((walls[stop] <= '9' ? walls[stop] - '0' : walls[stop] - 'a' + 10) >> side & 1))
        stop += offsets[side];
      game.stops[cell][side] = (uint8_t)stop;
    }
  }
  int robots[4];
  for (int i = 0; i < 4; i++)
    robots[i] = (int)luaL_checkinteger(L, 4 + i);
  return search(L, &game, slide_robots, pack_robots(robots), 1);
}

int luaopen_baselines_pieces(lua_State *L);

int luaopen_baselines_pieces(lua_State *L) {
  static const luaL_Reg GAMES[] = {{"sokoban", solve_sokoban},
                                   {"traffic", solve_traffic},
                                   {"ricochet", solve_ricochet},
                                   {NULL, NULL}};
  lua_newtable(L);
  luaL_setfuncs(L, GAMES, 0);
  return 1;
}
