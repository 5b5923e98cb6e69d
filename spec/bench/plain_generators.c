/* Four generators as plain C, for square mazes alone, and as fast as we can make them. Each starts
 * from nothing, as mazekit does. A room is one byte, and a border of bytes spares every test of the
 * edges. */
#include <stdlib.h>
#include <string.h>

#include "baselines.h"

/* A room's low four bits are its openings. */
enum { OUT = 16, IN = 32, EXIT_SHIFT = 6, AHEAD = 16 };

typedef struct grid {
  int32_t side, stride;
  int32_t offsets[4];
  uint8_t *restrict rooms;
  int32_t *restrict list; /* space for three numbers a byte of `rooms` */
  uint64_t random;
} grid;

static const uint8_t COUNTS[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
static const uint8_t NTH[16][4] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                   {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                   {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

static inline uint64_t draw(grid *g) { /* xorshift64* */
  g->random ^= g->random >> 12;
  g->random ^= g->random << 25;
  g->random ^= g->random >> 27;
  return g->random * 0x2545F4914F6CDD1DU;
}

static inline uint32_t below(grid *g, uint32_t bound) {
  return (uint32_t)((draw(g) >> 32) * bound >> 32);
}

static int32_t room_at(const grid *g, int32_t row, int32_t col) {
  return (row + 1) * g->stride + col;
}

static int32_t any_room(grid *g) {
  int32_t row = (int32_t)below(g, (uint32_t)g->side);
  return room_at(g, row, (int32_t)below(g, (uint32_t)g->side));
}

/* The sides of a room whose neighbor has this flag. */
static inline unsigned sides_to(const grid *g, int32_t room, unsigned flag) {
  const uint8_t *at = g->rooms + room;
  return ((at[-g->stride] & flag) | (at[1] & flag) << 1 | (at[g->stride] & flag) << 2 |
          (at[-1] & flag) << 3) /
         flag;
}

static inline int pick_side(grid *g, unsigned sides) { return NTH[sides][below(g, COUNTS[sides])]; }

static void backtracker(grid g) {
  uint8_t picks[12][16]; /* twelve rolls are fair to any number of sides */
  int32_t moves[12][16];
  for (int roll = 0; roll < 12; roll++)
    for (int sides = 0; sides < 16; sides++)
      moves[roll][sides] = g.offsets[picks[roll][sides] = NTH[sides][roll * COUNTS[sides] / 12]];
  int32_t *top = g.list;
  int32_t room = *top = any_room(&g);
  g.rooms[room] = IN;
  for (;;) {
    unsigned sides = sides_to(&g, room, OUT);
    if (sides) {
      uint32_t roll = below(&g, 12);
      int side = picks[roll][sides];
      g.rooms[room] |= (uint8_t)(1 << side);
      *++top = room += moves[roll][sides];
      g.rooms[room] = (uint8_t)(IN | 1 << (side ^ 2));
    } else if (top > g.list) {
      room = *--top;
    } else {
      return;
    }
  }
}

/* Each pick is drawn a turn early, so that its room can be prefetched. */
static void prim(grid g) {
  uint32_t count = 0;
  uint32_t early_pick = 0;
  uint32_t early_count = 0;
  int32_t room = any_room(&g);
  for (;;) {
    uint8_t around[4];
    unsigned ways_in = 0;
    for (int side = 0; side < 4; side++) {
      around[side] = g.rooms[room + g.offsets[side]];
      ways_in |= (unsigned)((around[side] & IN) / IN) << side;
    }
    unsigned opened = ways_in ? 1U << pick_side(&g, ways_in) : 0;
    g.rooms[room] = (uint8_t)(IN | opened);
    for (int side = 0; side < 4; side++) {
      g.rooms[g.list[count] = room + g.offsets[side]] =
          (uint8_t)((unsigned)(around[side] & ~OUT) | (opened >> side & 1) << (side ^ 2));
      count += (around[side] & OUT) / OUT;
    }
    if (count == 0)
      return;
    uint32_t pick = below(&g, count);
    if (__builtin_expect_with_probability(pick < early_count, 1, 0.9999))
      pick = early_pick;
    room = g.list[pick];
    g.list[pick] = g.list[--count];
    early_pick = below(&g, early_count = count);
    for (int32_t row = -1; row <= 1; row++)
      __builtin_prefetch(&g.rooms[g.list[early_pick] + row * g.stride]);
  }
}

static inline void erased_walk(grid *g, int32_t start) {
  uint64_t bits = 0;
  for (int32_t room = start, left = 0; !(g->rooms[room] & IN); left--, bits >>= 2) {
    if (left == 0) {
      bits = draw(g);
      left = 32;
    }
    g->rooms[room] = (uint8_t)(OUT | bits << EXIT_SHIFT);
    if (g->rooms[room + g->offsets[bits & 3]])
      room += g->offsets[bits & 3];
  }
  unsigned way_in = 0;
  int32_t room = start;
  while (!(g->rooms[room] & IN)) {
    int side = g->rooms[room] >> EXIT_SHIFT;
    g->rooms[room] = (uint8_t)(IN | way_in | 1U << side);
    way_in = 1U << (side ^ 2);
    room += g->offsets[side];
  }
  g->rooms[room] |= (uint8_t)way_in;
}

static void wilson(grid g) {
  g.rooms[any_room(&g)] = IN;
  for (int32_t start = room_at(&g, 0, 0); start < room_at(&g, g.side, 0); start++)
    if (g.rooms[start] & OUT)
      erased_walk(&g, start);
}

static inline int32_t find(int32_t *sets, int32_t room) {
  for (; sets[room] >= 0; room = sets[room])
    if (sets[sets[room]] >= 0)
      sets[room] = sets[sets[room]];
  return room;
}

/* A wall is twice its room, plus 1 for south. */
static uint32_t shuffled_walls(grid *g, int32_t *walls) {
  uint32_t count = 0;
  for (int32_t room = room_at(g, 0, 0); room < room_at(g, g->side, 0); room++) {
    for (int south = 0; south < 2; south++) {
      walls[count] = 2 * room + south;
      count += (g->rooms[room] & g->rooms[room + g->offsets[1 + south]]) / OUT;
    }
  }
  for (uint32_t left = count; left > 0;) {
    uint32_t picks[AHEAD];
    uint32_t batch = left < AHEAD ? left : AHEAD;
    for (uint32_t i = 0; i < batch; i++)
      __builtin_prefetch(&walls[picks[i] = below(g, left - i)]);
    for (uint32_t i = 0; i < batch; i++) {
      int32_t wall = walls[picks[i]];
      walls[picks[i]] = walls[--left];
      walls[left] = wall;
    }
  }
  return count;
}

static void kruskal(grid g) {
  const size_t size = (size_t)room_at(&g, g.side + 1, 0);
  int32_t *sets = memset(g.list, 0xFF, size * sizeof *sets);
  int32_t *walls = g.list + size;
  for (uint32_t left = shuffled_walls(&g, walls); left-- > 0;) {
    int32_t soon = walls[left < AHEAD ? left : left - AHEAD];
    __builtin_prefetch(&sets[soon / 2]);
    __builtin_prefetch(&sets[soon / 2 + g.offsets[1 + soon % 2]]);
    __builtin_prefetch(&g.rooms[soon / 2]);
    soon = walls[left < AHEAD ? left : left - AHEAD / 2];
    __builtin_prefetch(sets + sets[soon / 2]);
    __builtin_prefetch(sets + sets[soon / 2 + g.offsets[1 + soon % 2]]);
    int32_t room = walls[left] / 2;
    int side = 1 + walls[left] % 2;
    int32_t a = find(sets, room);
    int32_t b = find(sets, room + g.offsets[side]);
    if (a == b)
      continue;
    int32_t larger = sets[a] < sets[b] ? a : b;
    sets[larger] += sets[a + b - larger];
    sets[a + b - larger] = larger;
    g.rooms[room] |= (uint8_t)(1 << side);
    g.rooms[room + g.offsets[side]] |= (uint8_t)(1 << (side ^ 2));
  }
}

int32_t plain_generate(plain_algorithm algorithm, int32_t side, uint64_t seed) {
  static void (*const ALGORITHMS[])(grid) = {backtracker, wilson, prim, kruskal};
  const int32_t stride = side + 1;
  const size_t size = (size_t)stride * ((size_t)side + 2);
  grid g = {side,
            stride,
            {-stride, 1, stride, -1},
            calloc(size, 1),
            malloc(3 * size * sizeof(int32_t)),
            (seed + 1) * 0x9E3779B97F4A7C15U};
  int32_t openings = 0;
  if (g.rooms && g.list) {
    for (int32_t row = 0; row < side; row++)
      memset(g.rooms + room_at(&g, row, 0), OUT, (size_t)side);
    ALGORITHMS[algorithm](g);
    for (size_t room = 0; room < size; room++)
      openings += (g.rooms[room] >> 1 & 1) + (g.rooms[room] >> 2 & 1);
  }
  free(g.rooms);
  free(g.list);
  return openings;
}
