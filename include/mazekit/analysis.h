/* Measures of a whole maze, for a walker with no powers. Solid rooms take no part. */
#ifndef MAZEKIT_ANALYSIS_H
#define MAZEKIT_ANALYSIS_H

#include "search.h"

/* Except in `parts`, a one-way passage counts as an opening of both its rooms. */
typedef struct mzk_census {
  uint32_t rooms;
  uint32_t dead_ends; /* rooms with one opening */
  uint32_t junctions; /* rooms with three or more */
  uint32_t parts;     /* sets of rooms that reach each other */
  uint32_t loops;     /* openings that could be closed without splitting a part */
} mzk_census;

MZK_API mzk_status mzk_take_census(const mzk_maze *maze, mzk_workspace *workspace,
                                   mzk_census *census);

/* Fills a field with each room's part in place of a distance. Parts count from 0, in the order of
 * their first rooms. */
MZK_API mzk_status mzk_find_parts(const mzk_maze *maze, mzk_workspace *workspace, mzk_field *field,
                                  uint32_t *count);

enum { MZK_NEEDED_ROOM = 1, MZK_NEEDED_PASSAGE = 2 };

/* Finds what every route from a path's start to any of the goals must use. `needed` gets an entry
 * for each step of the path. It has MZK_NEEDED_PASSAGE if every route takes that step, and
 * MZK_NEEDED_ROOM if every route passes the room that the step leaves, unless that is the start.
 * The path must come from mzk_find_path, with those goals, no powers and no diagonals. */
MZK_API mzk_status mzk_find_bottlenecks(const mzk_maze *maze, mzk_workspace *workspace,
                                        const mzk_path *path, const mzk_room *goals,
                                        size_t goal_count, uint8_t *needed);

/* The open sides of a room; 0 for one that is solid or not there. */
MZK_API int mzk_count_openings(const mzk_maze *maze, mzk_room room);

/* Counts of routes stop here, at the largest whole number that a double holds exactly. */
#define MZK_MANY_ROUTES ((UINT64_C(1) << 53) - 1)

typedef struct mzk_solution {
  uint32_t steps;
  uint32_t turns;     /* steps that leave by another side than the step before */
  uint32_t decisions; /* rooms on the way with more than one way on */
  uint64_t routes;    /* the shortest paths, to any of the nearest goals */
  uint64_t cost;
} mzk_solution;

/* Measures the path that mzk_find_path gives. The query must have no powers. Diagonals and avoided
 * rooms are MZK_UNSUPPORTED. */
MZK_API mzk_status mzk_measure_solution(const mzk_maze *maze, mzk_workspace *workspace,
                                        const mzk_path_query *query, mzk_solution *solution);

/* How many rooms a solver can expect to visit on the way along a path, wrong turns included. At
 * each fork it tries the ways in random order, favoring those that point at the path's far end, and
 * goes through all that lies behind a wrong one. With loops, each room counts behind the nearest
 * fork. The path must take only open ways; `backward` walks it from its last room, against any
 * one-way passages. */
MZK_API mzk_status mzk_measure_effort(const mzk_maze *maze, mzk_workspace *workspace,
                                      const mzk_path *path, bool backward, uint32_t *rooms);

typedef struct mzk_diameter {
  uint32_t steps;
  mzk_room from, to; /* MZK_NO_ROOM if there is no room to stand in */
} mzk_diameter;

/* The largest distance between two connected rooms. Linear without loops; with them it takes
 * several searches, and at worst (a ring) one from every room. Costs and one-way passages are
 * MZK_UNSUPPORTED. */
MZK_API mzk_status mzk_find_diameter(const mzk_maze *maze, mzk_workspace *workspace,
                                     mzk_diameter *diameter);

#endif
