/* Four generators as plain C, for square mazes alone. Each starts from nothing, as mazekit does. */
#include <stdlib.h>

#include "baselines.h"

typedef struct grid {
  int32_t rows, cols, size;
  int32_t offsets[4];
  uint8_t *openings, *state;
  int32_t *list; /* space for three numbers a room */
  uint64_t random;
} grid;

enum { OUT, FRONTIER, IN, FIRST_EXIT };

static uint32_t below(grid *g, uint32_t bound) { /* xorshift64* */
  g->random ^= g->random >> 12;
  g->random ^= g->random << 25;
  g->random ^= g->random >> 27;
  return (uint32_t)((g->random * 0x2545F4914F6CDD1DU >> 32) * bound >> 32);
}

static int32_t carve(grid *g, int32_t room, int side) {
  g->openings[room] |= (uint8_t)(1 << side);
  g->openings[room + g->offsets[side]] |= (uint8_t)(1 << (side ^ 2));
  return room + g->offsets[side];
}

/* Lists the sides of a room whose neighbor is in `state`. */
static uint32_t sides_to(const grid *g, int32_t room, int state, int *sides) {
  int32_t col = room % g->cols;
  const int inside[4] = {room >= g->cols, col + 1 < g->cols, room + g->cols<g->size, col> 0};
  uint32_t count = 0;
  for (int side = 0; side < 4; side++) {
    sides[count] = side;
    count += inside[side] && g->state[room + g->offsets[side]] == state;
  }
  return count;
}

static void backtracker(grid *g) {
  int32_t depth = 1;
  g->list[0] = (int32_t)below(g, (uint32_t)g->size);
  g->state[g->list[0]] = IN;
  while (depth > 0) {
    int sides[4];
    uint32_t count = sides_to(g, g->list[depth - 1], OUT, sides);
    if (count == 0) {
      depth--;
    } else {
      g->list[depth] = carve(g, g->list[depth - 1], sides[below(g, count)]);
      g->state[g->list[depth++]] = IN;
    }
  }
}

static void prim(grid *g) {
  uint32_t count = 0;
  for (int32_t room = (int32_t)below(g, (uint32_t)g->size);;) {
    int sides[4];
    g->state[room] = IN;
    for (uint32_t i = sides_to(g, room, OUT, sides); i-- > 0;) {
      g->list[count] = room + g->offsets[sides[i]];
      g->state[g->list[count++]] = FRONTIER;
    }
    if (count == 0)
      return;
    uint32_t pick = below(g, count);
    room = g->list[pick];
    g->list[pick] = g->list[--count];
    uint32_t choices = sides_to(g, room, IN, sides);
    carve(g, room, sides[below(g, choices)]);
  }
}

static void wilson(grid *g) {
  static const int32_t DOWN[4] = {-1, 0, 1, 0};
  static const int32_t RIGHT[4] = {0, 1, 0, -1};
  g->state[below(g, (uint32_t)g->size)] = IN;
  for (int32_t start = 0; start < g->size; start++) {
    int32_t row = start / g->cols;
    int32_t col = start % g->cols;
    for (int32_t room = start; g->state[room] != IN;) {
      uint32_t side = below(g, 4);
      if ((uint32_t)(row + DOWN[side]) < (uint32_t)g->rows &&
          (uint32_t)(col + RIGHT[side]) < (uint32_t)g->cols) {
        g->state[room] = (uint8_t)(FIRST_EXIT + side);
        row += DOWN[side];
        col += RIGHT[side];
        room += g->offsets[side];
      }
    }
    for (int32_t room = start; g->state[room] != IN;) {
      int side = g->state[room] - FIRST_EXIT;
      g->state[room] = IN;
      room = carve(g, room, side);
    }
  }
}

static int32_t find(int32_t *parents, int32_t room) {
  while (parents[room] != room)
    room = parents[room] = parents[parents[room]];
  return room;
}

static void kruskal(grid *g) {
  int32_t *parents = g->list;
  int32_t *walls = g->list + g->size; /* twice the room, plus 1 for south */
  uint32_t count = 0;
  for (int32_t room = 0; room < g->size; room++) {
    parents[room] = room;
    if (room % g->cols + 1 < g->cols)
      walls[count++] = 2 * room;
    if (room + g->cols < g->size)
      walls[count++] = 2 * room + 1;
  }
  while (count > 0) {
    uint32_t pick = below(g, count);
    int32_t room = walls[pick] / 2;
    int side = 1 + walls[pick] % 2;
    walls[pick] = walls[--count];
    int32_t a = find(parents, room);
    int32_t b = find(parents, room + g->offsets[side]);
    if (a != b) {
      parents[a] = b;
      carve(g, room, side);
    }
  }
}

int32_t plain_generate(plain_algorithm algorithm, int32_t side, uint64_t seed) {
  static void (*const ALGORITHMS[])(grid *) = {backtracker, wilson, prim, kruskal};
  size_t size = (size_t)side * (size_t)side;
  grid g = {side,
            side,
            (int32_t)size,
            {-side, 1, side, -1},
            calloc(size, 1),
            calloc(size, 1),
            malloc(3 * size * sizeof(int32_t)),
            (seed + 1) * 0x9E3779B97F4A7C15U};
  int32_t openings = 0;
  if (g.openings && g.state && g.list) {
    ALGORITHMS[algorithm](&g);
    for (size_t room = 0; room < size; room++)
      openings += (g.openings[room] >> 1 & 1) + (g.openings[room] >> 2 & 1);
  }
  free(g.openings);
  free(g.state);
  free(g.list);
  return openings;
}
