/* igraph's unweighted distances from one vertex. */
#include <igraph.h>
#include <stdlib.h>

#include "baselines.h"

typedef struct subject {
  igraph_t graph;
  igraph_matrix_t steps;
} subject;

static void *build(const plain_maze *maze) {
  subject *self = malloc(sizeof *self);
  if (!self)
    return NULL;
  int32_t size = maze->rows * maze->cols;
  igraph_vector_int_t ends;
  igraph_vector_int_init(&ends, 0);
  for (int32_t room = 0; room < size; room++) {
    for (int side = EAST; side <= SOUTH; side *= 2) {
      if (maze->openings[room] & side) {
        igraph_vector_int_push_back(&ends, room);
        igraph_vector_int_push_back(&ends, room + (side == EAST ? 1 : maze->cols));
      }
    }
  }
  igraph_create(&self->graph, &ends, size, IGRAPH_UNDIRECTED);
  igraph_vector_int_destroy(&ends);
  igraph_matrix_init(&self->steps, 1, size);
  return self;
}

static void search(void *graph, int32_t from) {
  subject *self = graph;
  igraph_distances(&self->graph, &self->steps, igraph_vss_1(from), igraph_vss_all(), IGRAPH_ALL);
}

static int32_t steps(void *graph, int32_t room) {
  igraph_real_t distance = MATRIX(((subject *)graph)->steps, 0, room);
  return distance < INT32_MAX ? (int32_t)distance : -1;
}

static void destroy(void *graph) {
  subject *self = graph;
  igraph_matrix_destroy(&self->steps);
  igraph_destroy(&self->graph);
  free(self);
}

const peer IGRAPH_PEER = {build, search, steps, destroy};
