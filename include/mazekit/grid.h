/* A grid is a shape at a size: which rooms there are, and which room lies behind each side.
 *
 * Rooms have dense ids, counted from 0 row by row. Sides are numbered below MZK_MAX_SIDES, and what
 * each number means is up to the shape.
 *
 * With floors, wrapping, links, tunnels or polygons, the neighbors are kept in a table of four
 * bytes a room. A maze shares the table with its copies and results. The maze's host must outlive
 * them all. */
#ifndef MAZEKIT_GRID_H
#define MAZEKIT_GRID_H

#include "base.h"

typedef uint32_t mzk_room;
#define MZK_NO_ROOM UINT32_MAX

enum { MZK_MAX_SIDES = 6 };

/* The sides of a square room. */
enum { MZK_NORTH, MZK_EAST, MZK_SOUTH, MZK_WEST };
/* Its diagonal steps, which only searches take. They are not sides. */
enum { MZK_NORTHEAST = 4, MZK_SOUTHEAST, MZK_SOUTHWEST, MZK_NORTHWEST };
/* In a grid that is not flat, links can take those numbers, so its diagonals are this much higher.
 */
enum { MZK_PAST_LINKS = 4 };

/* Counted from 0 at the top left. */
typedef struct mzk_position {
  int32_t row, col;
} mzk_position;

/* A wall, as seen from one of its two rooms. */
typedef struct mzk_wall {
  mzk_room room;
  int side;
} mzk_wall;

/* Which borders of each floor lead round to the opposite one. */
typedef enum mzk_wrap {
  MZK_NO_WRAP,
  MZK_WRAP_HORIZONTAL,
  MZK_WRAP_VERTICAL,
  MZK_WRAP_BOTH
} mzk_wrap;

/* How a side reaches the room behind it. */
typedef enum mzk_passage {
  MZK_BESIDE,  /* the rooms touch on the page, or there is no such room or side */
  MZK_WRAPPED, /* round the border */
  MZK_TUNNEL,  /* under the room between them */
  MZK_UP,      /* a link to the next floor */
  MZK_DOWN,
  MZK_LINK /* any other link */
} mzk_passage;

typedef struct mzk_shape mzk_shape;
typedef struct mzk_grid mzk_grid;

/* The shape of that name, or NULL. Check that, since mzk_maze_new takes NULL for square. */
MZK_API const mzk_shape *mzk_shape_named(const char *name);
/* Lists the shapes: NULL past the last. */
MZK_API const mzk_shape *mzk_shape_at(size_t index);
MZK_API const char *mzk_shape_name(const mzk_shape *shape);
/* False for a shape such as polar, whose rows have lengths of their own. Its `cols` is 0. */
MZK_API bool mzk_shape_has_cols(const mzk_shape *shape);
/* Why the shape cannot be made at this size, or NULL if it can. */
MZK_API const char *mzk_shape_flaw(const mzk_shape *shape, int32_t rows, int32_t cols);

/* Whether they have the same shape, size and floors. */
MZK_API bool mzk_grid_equal(const mzk_grid *grid, const mzk_grid *other);
MZK_API const mzk_shape *mzk_grid_shape(const mzk_grid *grid);
MZK_API int32_t mzk_grid_rows(const mzk_grid *grid);
/* Floors lie side by side, so this counts the columns of them all. */
MZK_API int32_t mzk_grid_cols(const mzk_grid *grid);
MZK_API int32_t mzk_grid_floors(const mzk_grid *grid);
MZK_API mzk_wrap mzk_grid_wrap(const mzk_grid *grid);
/* One more than the largest id. */
MZK_API uint32_t mzk_grid_size(const mzk_grid *grid);
/* The rooms in a row; 0 for a row off the grid. */
MZK_API int32_t mzk_grid_row_length(const mzk_grid *grid, int32_t row);

/* MZK_NO_ROOM for a position off the grid. */
MZK_API mzk_room mzk_grid_room(const mzk_grid *grid, int32_t row, int32_t col);
/* (-1, -1) for an id off the grid. */
MZK_API mzk_position mzk_grid_position(const mzk_grid *grid, mzk_room room);

/* MZK_NO_ROOM across the border, or if the room has no such side. */
MZK_API mzk_room mzk_grid_neighbor(const mzk_grid *grid, mzk_room room, int side);
/* The side of `room` that faces `other`, or -1 if they are not neighbors. */
MZK_API int mzk_grid_side_toward(const mzk_grid *grid, mzk_room room, mzk_room other);
/* Such as "north"; NULL if the room has no such side. */
MZK_API const char *mzk_grid_side_name(const mzk_grid *grid, mzk_room room, int side);
/* The engine's static copy of a side's name, or NULL if no side on this grid could have it. */
MZK_API const char *mzk_grid_find_side_name(const mzk_grid *grid, const char *name);
MZK_API mzk_passage mzk_grid_passage(const mzk_grid *grid, mzk_room room, int side);
/* Lists the links, oldest first, as two walls each. The array lasts until another link is made. */
MZK_API const mzk_wall *mzk_grid_links(const mzk_grid *grid, size_t *count);
/* Whether it is a built-in shape with one floor, where every side is MZK_BESIDE. */
MZK_API bool mzk_grid_is_flat(const mzk_grid *grid);

/* On the page x runs right and y down from (0, 0), and neighbors' centers are about 1 apart. */
typedef struct mzk_point {
  double x, y;
} mzk_point;

/* A part of a room's outline, going clockwise. */
typedef struct mzk_edge {
  mzk_point from, to;
  double radius; /* 0 if straight; else of an arc, which turns clockwise if this is positive */
} mzk_edge;

/* The page's width and height. */
MZK_API mzk_point mzk_grid_extent(const mzk_grid *grid);
/* These two give all zeros for a room or a side that is not there. A link's edge is a point at the
 * center. */
MZK_API mzk_point mzk_grid_center(const mzk_grid *grid, mzk_room room);
MZK_API mzk_edge mzk_grid_edge(const mzk_grid *grid, mzk_room room, int side);

/* An iterator over a room's edges. Start it as all zeros. */
typedef struct mzk_outline {
  int cursor;
  mzk_edge edge;
  int side; /* -1 if the edge is a permanent wall, and not a side */
} mzk_outline;

/* Moves on to the next edge, clockwise. False after the last. */
MZK_API bool mzk_grid_next_edge(const mzk_grid *grid, mzk_room room, mzk_outline *outline);

/* The room under a point, or MZK_NO_ROOM. Among polygons it tries each in turn. */
MZK_API mzk_room mzk_grid_room_at(const mzk_grid *grid, mzk_point point);

#endif
