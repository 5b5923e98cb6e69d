/* The primitives that generators are written in. They work on every shape, and never cross the
 * border, a seal or a mask.
 *
 * A carver remembers which rooms have been visited. Its primitives return a room, or MZK_NO_ROOM
 * when there is nothing to do. A failure sticks: every later primitive does nothing, so a
 * generator's loops end by themselves and it checks mzk_carver_status once. */
#ifndef MAZEKIT_CARVER_H
#define MAZEKIT_CARVER_H

#include "maze.h"
#include "rng.h"

typedef struct mzk_carver mzk_carver;

/* For room mazes only. The maze and the generator must outlive the carver. */
MZK_API mzk_status mzk_carver_new(mzk_maze *maze, mzk_rng *rng, mzk_carver **carver);
MZK_API void mzk_carver_free(mzk_carver *carver);
MZK_API mzk_status mzk_carver_status(const mzk_carver *carver);

/* One wall at a time. */

/* Opens the wall between two rooms and visits both. False if they share none, or it is sealed. */
MZK_API bool mzk_carver_carve(mzk_carver *carver, mzk_room room, mzk_room other);
/* Opens one of a room's standing walls at random, and returns the room behind it. */
MZK_API mzk_room mzk_carver_breach(mzk_carver *carver, mzk_room room);

/* Visiting. */

MZK_API void mzk_carver_visit(mzk_carver *carver, mzk_room room);
MZK_API bool mzk_carver_visited(const mzk_carver *carver, mzk_room room);
/* Each call gives a random room of another piece: the rooms that carving could connect. `size`
 * may be NULL. */
MZK_API mzk_room mzk_carver_next_piece(mzk_carver *carver, uint32_t *size);

/* Walks. */

/* Carves at random through unvisited rooms until stuck, and returns where. */
MZK_API mzk_room mzk_carver_walk(mzk_carver *carver, mzk_room from);
/* The most recently visited room that has an unvisited neighbor. */
MZK_API mzk_room mzk_carver_backtrack(mzk_carver *carver);

/* Joining. */

/* Lists the standing walls in random order, for mzk_carver_next_wall to deal out. */
MZK_API void mzk_carver_shuffle_walls(mzk_carver *carver);
/* Returns the room on one side of the next wall, and sets `other`. */
MZK_API mzk_room mzk_carver_next_wall(mzk_carver *carver, mzk_room *other);
/* Opens the wall between two rooms unless they are connected already. It visits neither. */
MZK_API bool mzk_carver_join(mzk_carver *carver, mzk_room room, mzk_room other);

#endif
