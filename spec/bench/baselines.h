/* What mazekit is measured against. None of it uses the engine. */
#ifndef BASELINES_H
#define BASELINES_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

/* A byte of doors a room, with a search's buffers allocated beforehand. */
typedef struct plain_maze {
  int32_t rows, cols;
  uint8_t *doors;
  int32_t *steps; /* -1 where not reached */
  int32_t *queue;
} plain_maze;

void textbook_distances(const plain_maze *maze, int32_t from);
/* The same search, stopping at its goal. */
int32_t textbook_steps(const plain_maze *maze, int32_t from, int32_t to);

typedef enum plain_algorithm { BACKTRACKER, WILSON, PRIM, KRUSKAL } plain_algorithm;

/* Makes a square maze and throws it away. Returns how many walls it opened. */
int32_t plain_generate(plain_algorithm algorithm, int32_t side, uint64_t seed);

typedef struct boost_graph boost_graph;
boost_graph *boost_graph_new(const plain_maze *maze);
void boost_graph_free(boost_graph *graph);
void boost_distances(boost_graph *graph, const plain_maze *maze, int32_t from);

#ifdef __cplusplus
}
#endif

#endif
