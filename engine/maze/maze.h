/* Maze storage: two arrays, or planes, with a byte for each room that holds a set of sides.
 *
 * A side is in `openings` if leaving by it is free, in `walls` if that takes a power, and in
 * neither if nothing passes. The border, masks, seals and solid rooms all reduce to this, so no
 * search knows of them. Unless it is one-way, a side is passable from both its rooms or from
 * neither, but next to a solid room the two directions differ in price. */
#ifndef MZK_MAZE_H
#define MZK_MAZE_H

#include <mazekit/maze.h>

#include "base/host.h"
#include "marks.h"
#include "shapes/grid.h"

/* Flags, above the sides in `walls`. */
enum { MZK_CUT = 0x40, MZK_SOLID = 0x80 };

/* Counts of the inner walls that cannot be passed in both directions. */
typedef struct mzk_barriers {
  uint32_t one_ways, seals;
} mzk_barriers;

typedef enum mzk_edit_kind {
  MZK_EDIT_WALLS, /* a room's two bytes */
  MZK_EDIT_COSTS,
  MZK_EDIT_GRID, /* who neighbors whom */
  MZK_EDIT_MARKS,
  MZK_EDIT_ENDS,
  MZK_EDIT_KINDS
} mzk_edit_kind;

struct mzk_maze {
  mzk_grid grid;
  uint8_t *openings, *walls;
  uint32_t room_count;
  bool tiles;
  bool ever_sealed; /* if not, there is no inner seal, cut room or layout */
  mzk_barriers barriers;
  mzk_buffer costs;      /* a byte a room, or empty */
  uint32_t costly_rooms; /* those that cost more than 1 */
  mzk_buffer floor_bits; /* see floor_bits.h; empty until asked for */
  mzk_room start;
  mzk_buffer goals, entrances;
  size_t goal_count, entrance_count;
  mzk_marks marks;

  /* See edits.h. */
  uint64_t revision;                   /* how many edits there have been */
  uint64_t last_edits[MZK_EDIT_KINDS]; /* the revision after the last of each kind */
  bool is_watched;                     /* a snapshot or the journal has been in use */
  struct mzk_snapshot *snapshots;      /* a list */
  mzk_buffer journal;
  uint64_t journal_start;
  mzk_host host;
};

/* The planes follow the struct in one block, so a byte on either side of `openings` can be read. */
static inline size_t mzk_maze_bytes(const mzk_grid *grid) {
  return sizeof(mzk_maze) + 2 * (size_t)grid->size;
}

/* With its planes all zeros; NULL if there is no memory. */
mzk_maze *mzk_allocate_maze(const mzk_host *host, const mzk_grid *grid, bool tiles);

/* Moves a maze to another grid of the same size. The caller must update the planes to match. */
void mzk_change_grid(mzk_maze *maze, const mzk_grid *grid);

/* Whether all of them are rooms of the maze. */
bool mzk_has_rooms(const mzk_maze *maze, const mzk_room *rooms, size_t count);

/* Removes a room that is being cut away from the start, goals and entrances. */
void mzk_remove_ends_of_room(mzk_maze *maze, mzk_room room);
/* Copies the start, goals and entrances. The caller has made space for them. */
void mzk_assign_ends(mzk_maze *maze, const mzk_maze *other);

static inline unsigned mzk_walls(const mzk_maze *maze, mzk_room room) {
  return maze->walls[room] & MZK_ALL_SIDES;
}

/* The sides that a walker with powers can leave by. */
static inline unsigned mzk_passable(const mzk_maze *maze, mzk_room room) {
  return maze->openings[room] | mzk_walls(maze, room);
}

/* Whether a walker can stand here without having spent a power. */
static inline bool mzk_is_floor(const mzk_maze *maze, mzk_room room) {
  return !(maze->walls[room] & (MZK_CUT | MZK_SOLID));
}

/* Whether every step costs 1 and can be taken back, as most kernels assume. */
static inline bool mzk_is_plain(const mzk_maze *maze) {
  return maze->costly_rooms == 0 && maze->barriers.one_ways == 0;
}

static inline unsigned mzk_cost_of(const mzk_maze *maze, mzk_room room) {
  return maze->costly_rooms > 0 ? ((const uint8_t *)maze->costs.data)[room] : 1;
}

/* The sides by which a walker can come in from a floor room without crossing a wall. Whether this
 * room is itself solid is ignored. */
unsigned mzk_openings_in(const mzk_maze *maze, mzk_room room);

/* The sides by which coming in takes a power, in a maze with no one-way passages. In a tile maze
 * that is all of them for a solid room, and none for floor. */
static inline unsigned mzk_walls_in(const mzk_maze *maze, mzk_room room) {
  if (!maze->tiles)
    return mzk_walls(maze, room);
  return mzk_is_floor(maze, room) ? 0 : mzk_passable(maze, room);
}

#endif
