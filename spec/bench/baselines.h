/* What mazekit is measured against. None of it uses the engine. */
#ifndef BASELINES_H
#define BASELINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

/* A byte of openings a room, with a search's buffers allocated beforehand. */
typedef struct plain_maze {
  int32_t rows, cols;
  uint8_t *openings;
  uint8_t *walls; /* the inner ones */
  int32_t *steps; /* -1 where not reached */
  int32_t *queue;
} plain_maze;

void textbook_distances(const plain_maze *maze, int32_t from);
/* The same search, stopping at its goal. */
int32_t textbook_steps(const plain_maze *maze, int32_t from, int32_t to);
/* The same again, and then it lists the path's rooms in the queue. */
int32_t textbook_path(const plain_maze *maze, int32_t from, int32_t to);

typedef struct plain_state {
  int32_t room, carried; /* powers left, or a bit for each key */
} plain_state;

/* The buffers of a search with powers. A level of the search must fit in `widest` states. */
typedef struct plain_states {
  int32_t powers;
  size_t widest;
  uint8_t *seen; /* powers + 1 bytes a room */
  plain_state *levels[2];
} plain_states;

/* Fills in the distances up to `to`, or all of them if that is -1. False if a level is too wide. */
bool textbook_with_powers(const plain_maze *maze, const plain_states *states, int32_t from,
                          int32_t to);

/* A bit for each key by room, and for each door by room and side; and the buffers of a search. */
typedef struct plain_keys {
  int32_t count;
  uint8_t *keys, *doors, *seen;
  plain_state *queue;
} plain_keys;

/* Visits every state, where reaching `to` ends play. Returns how many there are. */
int64_t textbook_with_keys(const plain_maze *maze, const plain_keys *keys, int32_t from, int32_t to,
                           int32_t *steps);

/* A tile map inside a solid border: a byte a tile, which is its cost, or 0 if it is solid. The
 * searches' buffers are allocated beforehand. */
typedef struct plain_tiles {
  int32_t rows, cols; /* with the border */
  uint8_t *costs;
  double *distances;
  uint32_t *stamps, stamp; /* a distance counts only if its stamp is the search's */
  void *heap;              /* 16 bytes for each of a tile's eight ways */
} plain_tiles;

/* Dijkstra's search with a binary heap, and whole numbers if there are no diagonals. */
void textbook_dijkstra(plain_tiles *tiles, int32_t from, bool diagonal);
double textbook_distance(const plain_tiles *tiles, int32_t tile, bool diagonal);
/* A* with a binary heap and the octile estimate. Returns the length, or -1. */
double textbook_astar(plain_tiles *shared, int32_t from, int32_t to);

/* Plays every row of a Mazer board, a character a space, row by row. Returns how many win. */
int32_t textbook_winners(const char *board, int32_t rows, int32_t cols);

typedef enum plain_algorithm { BACKTRACKER, WILSON, PRIM, KRUSKAL } plain_algorithm;

/* Makes a square maze and throws it away. Returns how many walls it opened. */
int32_t plain_generate(plain_algorithm algorithm, int32_t side, uint64_t seed);

/* Another library's distance field. Its graph is built beforehand, and keeps the answers. */
typedef struct peer {
  void *(*build)(const plain_maze *maze);
  void (*search)(void *graph, int32_t from);
  int32_t (*steps)(void *graph, int32_t room);
  void (*destroy)(void *graph);
} peer;

extern const peer BOOST_PEER, IGRAPH_PEER, LIBTCOD_PEER;

#ifdef __cplusplus
}
#endif

#endif
