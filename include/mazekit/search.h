/* Shortest paths and distance fields, for a walker who may break up to `powers` walls.
 *
 * A search reads a const maze and writes only to its workspace and its result, so threads may
 * search one maze at once, each with a workspace of its own. Results are snapshots: they outlive
 * the maze and its edits. */
#ifndef MAZEKIT_SEARCH_H
#define MAZEKIT_SEARCH_H

#include "maze.h"

#define MZK_UNREACHED UINT32_MAX

/* Scratch memory. It serves any maze, grows as needed, and is kept between searches. */
typedef struct mzk_workspace mzk_workspace;

MZK_API mzk_status mzk_workspace_new(const mzk_host *host, mzk_workspace **workspace);
MZK_API void mzk_workspace_free(mzk_workspace *workspace);

/* Takes now all that a field with no powers and no limit could need, whatever walls change. Finding
 * such a field again, into the same mzk_field, then never allocates. */
MZK_API mzk_status mzk_workspace_reserve(mzk_workspace *workspace, const mzk_maze *maze);

typedef struct mzk_path mzk_path;

typedef struct mzk_path_query {
  mzk_room from;
  const mzk_room *goals; /* the path ends at the nearest */
  size_t goal_count;
  uint32_t powers; /* any number */
} mzk_path_query;

/* Finds, among the shortest paths, one that breaks the fewest walls; else MZK_NO_PATH. */
MZK_API mzk_status mzk_find_path(const mzk_maze *maze, mzk_workspace *workspace,
                                 const mzk_path_query *query, mzk_path **path);
/* Finds another path to the same goal with as many steps and breaks as mzk_find_path's;
 * MZK_NO_PATH if that one is the only best one. The query must have powers. */
MZK_API mzk_status mzk_find_rival_path(const mzk_maze *maze, mzk_workspace *workspace,
                                       const mzk_path_query *query, mzk_path **path);
MZK_API void mzk_path_free(mzk_path *path);

MZK_API const mzk_grid *mzk_path_grid(const mzk_path *path);
MZK_API uint32_t mzk_path_steps(const mzk_path *path);
/* What the search kept least: the steps, unless rules gave costs. */
MZK_API uint64_t mzk_path_cost(const mzk_path *path);
/* steps + 1 rooms, from start to end. */
MZK_API const mzk_room *mzk_path_rooms(const mzk_path *path);
/* The walls passed, in order, each as seen from the room being left. Under rules, a marked wall
 * such as a door is not among them. */
MZK_API const mzk_wall *mzk_path_breaks(const mzk_path *path, size_t *count);

/* Sets steps[k], to MZK_UNREACHED if there is no path, for every budget k from 0 to `powers`. */
MZK_API mzk_status mzk_find_steps_by_powers(const mzk_maze *maze, mzk_workspace *workspace,
                                            mzk_room from, mzk_room to, uint32_t powers,
                                            uint32_t *steps);
/* The least budget with which there is a path at all; MZK_NO_PATH if there is none. */
MZK_API mzk_status mzk_find_fewest_powers(const mzk_maze *maze, mzk_workspace *workspace,
                                          mzk_room from, mzk_room to, uint32_t *powers);

/* The distance of every room from one. A new field is empty, and any search may overwrite it. */
typedef struct mzk_field mzk_field;

MZK_API mzk_status mzk_field_new(const mzk_host *host, mzk_field **field);
MZK_API void mzk_field_free(mzk_field *field);

typedef struct mzk_field_query {
  const mzk_room *sources; /* a room's distance is from the nearest */
  size_t source_count;
  uint32_t powers;
  bool limited; /* to max_steps; overwriting a limited field costs only the rooms reached */
  uint32_t max_steps;
} mzk_field_query;

/* The maze bounds the memory, not `powers`. A search that fails midway leaves no room reached. */
MZK_API mzk_status mzk_find_distances(const mzk_maze *maze, mzk_workspace *workspace,
                                      const mzk_field_query *query, mzk_field *field);

MZK_API const mzk_grid *mzk_field_grid(const mzk_field *field);
/* Steps, or MZK_UNREACHED. */
MZK_API uint32_t mzk_field_at(const mzk_field *field, mzk_room room);
/* The farthest room reached, the lowest id among equals; MZK_NO_ROOM if none was. */
MZK_API mzk_room mzk_field_farthest(const mzk_field *field);
MZK_API bool mzk_field_has_powers(const mzk_field *field);
/* The side that leads a step nearer a source: an open one, unless that step is into a solid source.
 * It is -1 at a source, out of reach, and in a field with powers. */
MZK_API int mzk_field_next_side(const mzk_field *field, mzk_room room);
/* The room reached that lies nearest to `target` on the page; among equals, the fewest steps. */
MZK_API mzk_room mzk_field_nearest(const mzk_field *field, mzk_room target);
/* The rooms at exactly `steps`. The first call tallies the field; later ones take constant time. */
MZK_API mzk_status mzk_field_count(mzk_field *field, uint32_t steps, uint32_t *count);

#endif
