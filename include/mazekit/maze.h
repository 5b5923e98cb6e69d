/* A maze: a grid, its walls, a start and goals, and marks. It takes two bytes a room, and one
 * more once it has costs.
 *
 * A room maze has walls between its rooms. A tile maze has solid rooms instead: entering one takes
 * a power, and leaving it is free. */
#ifndef MAZEKIT_MAZE_H
#define MAZEKIT_MAZE_H

#include "grid.h"

typedef struct mzk_maze mzk_maze;

/* A room's corners, clockwise. With none, the room is cut away. */
typedef struct mzk_polygon {
  const mzk_point *corners;
  size_t count;
} mzk_polygon;

/* Why a polygon cannot be a room, or NULL. Its whole outline must be visible from its centroid. */
MZK_API const char *mzk_polygon_flaw(const mzk_polygon *polygon);

/* Zero is the default for every field but the size. */
typedef struct mzk_maze_options {
  int32_t rows, cols;     /* of each floor */
  const mzk_shape *shape; /* NULL: square */
  bool tiles;
  int32_t floors; /* mzk_maze_link makes the stairs */
  mzk_wrap wrap;
  /* In place of a shape: rows * cols polygons, each about 1 across. Two are neighbors if an edge of
   * each has exactly the same ends. Edges under 0.4 long become sides only where nothing else joins
   * their rooms, and a room with more than six edges keeps its shortest as permanent walls. */
  const mzk_polygon *polygons;
} mzk_maze_options;

/* Why no such maze can be made, or NULL. It does not look at each polygon. */
MZK_API const char *mzk_maze_flaw(const mzk_maze_options *options);

/* What a walker meets on leaving a room by one side. */
typedef enum mzk_way {
  MZK_OPEN,
  MZK_WALL,  /* passing takes a power */
  MZK_SEALED /* no power can pass it; the border is sealed too */
} mzk_way;

/* A room maze starts with every wall up, a tile maze with no room solid. */
MZK_API mzk_status mzk_maze_new(const mzk_host *host, const mzk_maze_options *options,
                                mzk_maze **maze);
/* The same, on another maze's current grid. That maze's links and tunnels are kept, as walls. */
MZK_API mzk_status mzk_maze_new_like(const mzk_maze *other, bool tiles, mzk_maze **maze);
MZK_API mzk_status mzk_maze_copy(const mzk_maze *maze, mzk_maze **copy);
/* Makes `maze` the same as another of its shape and size. On failure it is unchanged, so a long
 * edit that is made on a copy and then assigned happens whole or not at all. */
MZK_API mzk_status mzk_maze_assign(mzk_maze *maze, const mzk_maze *other);
MZK_API void mzk_maze_free(mzk_maze *maze);

/* Hands a maze to another host, which must be able to free the old one's blocks. Returns the bytes
 * that it holds. */
MZK_API size_t mzk_maze_move_host(mzk_maze *maze, const mzk_host *host);

MZK_API const mzk_grid *mzk_maze_grid(const mzk_maze *maze);
MZK_API bool mzk_maze_has_tiles(const mzk_maze *maze);

/* False for an id off the grid and for a room that was cut away. */
MZK_API bool mzk_maze_has_room(const mzk_maze *maze, mzk_room room);
/* The rooms that have not been cut away. */
MZK_API uint32_t mzk_maze_room_count(const mzk_maze *maze);
/* Removes a room for good, as a mask does. It stops being the start or a goal, and its entrances
 * and marks go with it. */
MZK_API mzk_status mzk_maze_cut(mzk_maze *maze, mzk_room room);
/* As mzk_grid_neighbor, but only between rooms that have not been cut away. */
MZK_API mzk_room mzk_maze_neighbor(const mzk_maze *maze, mzk_room room, int side);

MZK_API mzk_way mzk_maze_way(const mzk_maze *maze, mzk_room room, int side);
/* Sets an inner wall, from both sides. In a tile maze MZK_OPEN and MZK_WALL both just lift a
 * seal, since solid rooms decide the rest. */
MZK_API mzk_status mzk_maze_set_way(mzk_maze *maze, mzk_room room, int side, mzk_way way);

/* Opens an inner wall for leaving `room`, and seals it against the way back, until mzk_maze_set_way
 * next sets it. */
MZK_API mzk_status mzk_maze_set_one_way(mzk_maze *maze, mzk_room room, int side);
/* Whether one can leave by this side, but not come back. */
MZK_API bool mzk_maze_is_one_way(const mzk_maze *maze, mzk_room room, int side);
/* Whether one can come in by this side, but not leave. */
MZK_API bool mzk_maze_is_wrong_way(const mzk_maze *maze, mzk_room room, int side);
MZK_API bool mzk_maze_has_one_ways(const mzk_maze *maze);

/* Opens a passage of one step between any two rooms. Unless they are neighbors already, each needs
 * a side for it. A room that has six sides gives one up, and that becomes a permanent wall. It
 * picks a side on the border if it can, or else a standing wall, but never one with a mark or an
 * entrance. MZK_UNSUPPORTED if there is no such side. */
MZK_API mzk_status mzk_maze_link(mzk_maze *maze, mzk_room room, mzk_room other);
/* Links two rooms that are not neighbors, by exactly these sides. This is for loading files. */
MZK_API mzk_status mzk_maze_link_sides(mzk_maze *maze, mzk_wall one, mzk_wall other);

/* Opens a tunnel under a square room, from its neighbor across `side` to the opposite one. Those
 * two become neighbors, and the room keeps its other two sides. Both must touch the room, must not
 * be neighbors yet, and must have no mark on the wall that they share with it. Otherwise, and in a
 * tile maze, it is MZK_UNSUPPORTED. */
MZK_API mzk_status mzk_maze_tunnel(mzk_maze *maze, mzk_room room, int side);

enum { MZK_MAX_COST = 255 };

/* What entering a room costs: 1 unless it has been set, and 0 if there is no such room. */
MZK_API int mzk_maze_cost(const mzk_maze *maze, mzk_room room);
MZK_API mzk_status mzk_maze_set_cost(mzk_maze *maze, mzk_room room, int cost);
/* Sets them all, from a byte for each id, none of them 0. NULL sets them all to 1. */
MZK_API mzk_status mzk_maze_set_costs(mzk_maze *maze, const uint8_t *costs);
/* Whether any room costs more than 1. */
MZK_API bool mzk_maze_has_costs(const mzk_maze *maze);

MZK_API bool mzk_maze_is_solid(const mzk_maze *maze, mzk_room room);
/* For tile mazes only. */
MZK_API mzk_status mzk_maze_set_solid(mzk_maze *maze, mzk_room room, bool solid);

/* Makes searches for diagonal paths in a square tile maze many times as fast. It takes half a byte
 * a room, and edits keep it up to date. Searches may then pick a different one of several equally
 * cheap paths. It does nothing if the maze cannot gain from it. Like an edit, it must not run while
 * another thread uses the maze. */
MZK_API mzk_status mzk_maze_prepare_diagonals(mzk_maze *maze);

/* MZK_NO_ROOM stands for no start. */
MZK_API mzk_room mzk_maze_start(const mzk_maze *maze);
MZK_API mzk_status mzk_maze_set_start(mzk_maze *maze, mzk_room room);
/* The array lasts until the goals next change. */
MZK_API const mzk_room *mzk_maze_goals(const mzk_maze *maze, size_t *count);
MZK_API mzk_status mzk_maze_set_goals(mzk_maze *maze, const mzk_room *goals, size_t count);

/* Gaps in the border, which drawings show but no search goes through. A wall between two rooms is
 * MZK_BAD_ARGUMENT, except among tiles, where the border may have a margin round it. The array
 * lasts until they next change. */
MZK_API const mzk_wall *mzk_maze_entrances(const mzk_maze *maze, size_t *count);
MZK_API mzk_status mzk_maze_set_entrances(mzk_maze *maze, const mzk_wall *entrances, size_t count);

#endif
