/* The primitives that generators are written in. They work on every shape, and never cross the
 * border, a seal or a mask.
 *
 * A carver remembers which rooms have been visited. Its primitives return a room, or MZK_NO_ROOM
 * when there is nothing to do. A failure sticks: every later primitive does nothing, so a
 * generator's loops end by themselves and it checks mzk_carver_status once.
 *
 * On a grid that is not flat, growing and walking prefer a side that is already open. */
#ifndef MAZEKIT_CARVER_H
#define MAZEKIT_CARVER_H

#include "maze.h"
#include "rng.h"

typedef struct mzk_carver mzk_carver;

/* For room mazes only. The maze and `rng` must outlive the carver. */
MZK_API mzk_status mzk_carver_new(mzk_maze *maze, mzk_rng *rng, mzk_carver **carver);
MZK_API void mzk_carver_free(mzk_carver *carver);
MZK_API mzk_status mzk_carver_status(const mzk_carver *carver);

/* How much random choices favor horizontal moves, from 0 to 1; 0.5 at first. Neither direction is
 * ever ruled out, so that every room can still be reached. */
MZK_API void mzk_carver_set_bias(mzk_carver *carver, double bias);

/* The journal. */

typedef enum mzk_change_kind { MZK_CARVED, MZK_BUILT, MZK_CUT_AWAY } mzk_change_kind;

typedef struct mzk_change {
  mzk_change_kind kind;
  mzk_wall wall; /* no side, for a room cut away */
} mzk_change;

/* From now on the carver keeps each change, until mzk_carver_next_change has returned it. */
MZK_API void mzk_carver_keep_journal(mzk_carver *carver);
MZK_API bool mzk_carver_next_change(mzk_carver *carver, mzk_change *change);

/* One wall at a time. */

/* Opens the wall between two rooms and visits both. False if they share none, or it is sealed. */
MZK_API bool mzk_carver_carve(mzk_carver *carver, mzk_room room, mzk_room other);
/* Puts a wall back up. False as for mzk_carver_carve. */
MZK_API bool mzk_carver_build(mzk_carver *carver, mzk_room room, mzk_room other);
/* As mzk_maze_cut. */
MZK_API void mzk_carver_cut(mzk_carver *carver, mzk_room room);
/* Carves to a random unvisited neighbor, and returns it. */
MZK_API mzk_room mzk_carver_grow(mzk_carver *carver, mzk_room room);
/* Carves to a random visited neighbor, and returns it. */
MZK_API mzk_room mzk_carver_attach(mzk_carver *carver, mzk_room room);
/* Opens one of a room's standing walls at random, and returns the room behind it. */
MZK_API mzk_room mzk_carver_breach(mzk_carver *carver, mzk_room room);

/* Visiting. */

MZK_API void mzk_carver_visit(mzk_carver *carver, mzk_room room);
MZK_API bool mzk_carver_visited(const mzk_carver *carver, mzk_room room);
/* A piece is a set of rooms that carving could connect. Each call returns a random room of the next
 * piece, and sets `size` to its number of rooms, unless `size` is NULL. */
MZK_API mzk_room mzk_carver_next_piece(mzk_carver *carver, uint32_t *size);

/* The first unvisited room from `from` on. */
MZK_API mzk_room mzk_carver_next_unvisited(mzk_carver *carver, mzk_room from);

/* The frontier: unvisited rooms that have a visited neighbor. */

/* Attaches one at random, and returns it. */
MZK_API mzk_room mzk_carver_spread(mzk_carver *carver);
/* Returns the first one, scanning by rows. */
MZK_API mzk_room mzk_carver_hunt(mzk_carver *carver);

/* Walks. */

/* Carves at random through unvisited rooms until stuck, and returns where. */
MZK_API mzk_room mzk_carver_walk(mzk_carver *carver, mzk_room from);
/* The most recently visited room that has an unvisited neighbor. */
MZK_API mzk_room mzk_carver_backtrack(mzk_carver *carver);

/* Moves at random, through walls, until it enters an unvisited room. Carves that last step alone,
 * and returns the room. */
MZK_API mzk_room mzk_carver_wander(mzk_carver *carver, mzk_room from);
/* Moves at random until it meets a visited room, carves its way with the loops erased, and returns
 * the room met. */
MZK_API mzk_room mzk_carver_erased_walk(mzk_carver *carver, mzk_room from);

/* Joining. */

/* Shuffles the inner walls that are `way`, which is MZK_WALL or MZK_OPEN. mzk_carver_next_wall then
 * returns them one by one. */
MZK_API void mzk_carver_shuffle_walls(mzk_carver *carver, mzk_way way);
/* Returns the room on one side of the next wall, and sets `other`. */
MZK_API mzk_room mzk_carver_next_wall(mzk_carver *carver, mzk_room *other);
/* Whether openings lead from one to the other. Slow right after any edit but a join. */
MZK_API bool mzk_carver_connected(mzk_carver *carver, mzk_room room, mzk_room other);
/* Opens the wall between two rooms unless they are connected already. It visits neither. */
MZK_API bool mzk_carver_join(mzk_carver *carver, mzk_room room, mzk_room other);

/* In bulk. Each repeats a primitive up to `count` times, and returns how many times it did. The
 * result is the same, but on flat squares it comes two to five times as fast. */

/* Backtracks, and walks from there. */
MZK_API uint32_t mzk_carver_walks(mzk_carver *carver, uint32_t count);
/* Takes an erased walk from each unvisited room in turn. It counts only those that arrive. */
MZK_API uint32_t mzk_carver_erased_walks(mzk_carver *carver, uint32_t count);
MZK_API uint32_t mzk_carver_spreads(mzk_carver *carver, uint32_t count);
/* Joins by the next of the shuffled walls. It counts only those that it opens. */
MZK_API uint32_t mzk_carver_joins(mzk_carver *carver, uint32_t count);

#endif
