/* Shortest paths and distance fields, for a walker who may break up to `powers` walls. A distance
 * is the least cost of the rooms entered, which in a maze with no costs is the fewest steps.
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

/* Allocates in advance all that a field with no powers and no limit could need, however the walls
 * change. Finding such a field again, into the same mzk_field, then never allocates. */
MZK_API mzk_status mzk_workspace_reserve(mzk_workspace *workspace, const mzk_maze *maze);

/* How the walker gets about. All zeros is a step through one side at a time. */
typedef struct mzk_travel {
  /* Allows diagonal steps, in a square maze. Such a step breaks no wall, and needs both ways round
   * its corner open. */
  bool diagonal;
  bool cut_corners;      /* one open way round the corner is enough */
  double diagonal_cost;  /* from 1 to 2, times that of the room entered; 0 is the root of 2 */
  const mzk_room *avoid; /* rooms that it may start in, but never enters */
  size_t avoid_count;
} mzk_travel;

/* "northeast" for 0, and so on clockwise; NULL past 3. */
MZK_API const char *mzk_diagonal_name(int corner);
/* Writes the rooms that a diagonal step can lead to, clockwise from the northeast, with MZK_NO_ROOM
 * for each that it cannot. */
MZK_API mzk_status mzk_diagonal_steps(const mzk_maze *maze, mzk_room room, bool cut_corners,
                                      mzk_room steps[4]);

typedef struct mzk_path mzk_path;

typedef struct mzk_path_query {
  mzk_room from;
  const mzk_room *goals; /* the path ends at the nearest */
  size_t goal_count;
  uint32_t powers; /* any number */
  mzk_travel travel;
} mzk_path_query;

/* Finds, among the shortest paths, one that breaks the fewest walls; else MZK_NO_PATH. */
MZK_API mzk_status mzk_find_path(const mzk_maze *maze, mzk_workspace *workspace,
                                 const mzk_path_query *query, mzk_path **path);
/* Finds another path to the same goal with as many steps and breaks as mzk_find_path's;
 * MZK_NO_PATH if that one is the only best one. The query must have powers. Costs, one-way
 * passages and `travel` are MZK_UNSUPPORTED. */
MZK_API mzk_status mzk_find_rival_path(const mzk_maze *maze, mzk_workspace *workspace,
                                       const mzk_path_query *query, mzk_path **path);
MZK_API void mzk_path_free(mzk_path *path);

MZK_API const mzk_grid *mzk_path_grid(const mzk_path *path);
MZK_API uint32_t mzk_path_steps(const mzk_path *path);
/* The total cost of the rooms entered, which is what the search minimized. */
MZK_API double mzk_path_cost(const mzk_path *path);
/* steps + 1 rooms, from start to end. */
MZK_API const mzk_room *mzk_path_rooms(const mzk_path *path);
/* The walls passed, in order, each as seen from the room being left. Under rules, a wall or a
 * solid tile with a mark, such as a door, is not among them. */
MZK_API const mzk_wall *mzk_path_breaks(const mzk_path *path, size_t *count);

/* Sets steps[k], to MZK_UNREACHED if there is no path, for every budget k from 0 to `powers`.
 * Costs are MZK_UNSUPPORTED. */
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
  bool limited; /* stop at max_steps; reusing the field then costs only the rooms reached */
  uint32_t max_steps;
  mzk_travel travel;
  /* The distance that each source starts with. NULL is all zeros. */
  const uint32_t *start_costs;
  /* Measures the way to a source instead of from one, so an avoided room has a distance too. With
   * powers it is MZK_UNSUPPORTED. */
  bool toward;
} mzk_field_query;

/* The maze bounds the memory, not `powers`. A search that fails midway leaves no room reached. */
MZK_API mzk_status mzk_find_distances(const mzk_maze *maze, mzk_workspace *workspace,
                                      const mzk_field_query *query, mzk_field *field);

/* A field whose next steps flee from the sources. They lead past a source if there is much more
 * space beyond it, but never through one. The field covers the rooms that the sources can reach.
 * `avoid` applies to the one who flees, and not to the sources. A lower distance is safer. Getting
 * one unit farther away is worth a detour of `daring` units, from 1 to 4; 0 means 1.5. Powers and
 * `toward` are MZK_UNSUPPORTED. */
MZK_API mzk_status mzk_find_escapes(const mzk_maze *maze, mzk_workspace *workspace,
                                    const mzk_field_query *query, double daring, mzk_field *field);

MZK_API const mzk_grid *mzk_field_grid(const mzk_field *field);
/* The distance rounded down and capped at 2^32 - 2, or MZK_UNREACHED. mzk_field_count has the same
 * cap. */
MZK_API uint32_t mzk_field_at(const mzk_field *field, mzk_room room);
/* The distance itself, or infinity. */
MZK_API double mzk_field_cost(const mzk_field *field, mzk_room room);
/* The farthest room reached, the lowest id among equals; MZK_NO_ROOM if none was. */
MZK_API mzk_room mzk_field_farthest(const mzk_field *field);
MZK_API bool mzk_field_has_powers(const mzk_field *field);
/* The side that leads a step nearer a source: an open one, unless that step is into a solid source.
 * It may be a diagonal, and is never the wrong way through a one-way passage. It is -1 at a source,
 * where there is no way to one, and in a field with powers. */
MZK_API int mzk_field_next_side(const mzk_field *field, mzk_room room);
/* The room that it leads to, or MZK_NO_ROOM. */
MZK_API mzk_room mzk_field_next_room(const mzk_field *field, mzk_room room);
/* The room reached that lies nearest to `target` on the page; among equals, the fewest steps. */
MZK_API mzk_room mzk_field_nearest(const mzk_field *field, mzk_room target);
/* Counts the rooms at exactly `steps`. The first call tallies the field; later ones take constant
 * time. */
MZK_API mzk_status mzk_field_count(mzk_field *field, uint32_t steps, uint32_t *count);

#endif
