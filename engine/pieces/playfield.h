/* Everywhere that a piece can lie, and where each side takes it. It is worked out once, so that no
 * search needs to know of walls or shapes.
 *
 * A pose is a set of rooms. Pose 0 is none, and the pose of one room is that room's id plus 1. The
 * poses of larger pieces follow, a family for each shape. A placement is a kind and a pose in one
 * number, so it says all that there is to know of a piece. A heading is a side's name, as a number.
 */
#ifndef MZK_PLAYFIELD_H
#define MZK_PLAYFIELD_H

#include <mazekit/pieces.h>

#include "base/pool.h"

typedef uint32_t mzk_placement;

typedef struct mzk_pose {
  const mzk_room *rooms;
  uint32_t size;
  uint32_t family; /* the first pose of this shape */
} mzk_pose;

enum { MZK_MAX_HEADINGS = 128 };

/* In place of the pose ahead: the room has no side of that name. */
#define MZK_NO_SUCH_SIDE UINT32_MAX

typedef struct mzk_playfield {
  uint32_t room_count;
  const char *headings[MZK_MAX_HEADINGS];
  int heading_count;
  int pose_bits;
  uint32_t placement_count;
  uint32_t movers, aimed, needed; /* sets of kinds: they move, have an aim, must be there to win */
  mzk_list poses;
  mzk_buffer ahead;     /* by pose and heading: the next pose, or 0 if there is a wall */
  mzk_buffer enterable; /* a bool a room */
  mzk_buffer settled;   /* a bool a placement: it meets its kind's aim */
  mzk_buffer singles;   /* the rooms of the poses of one room */
  mzk_table bodies;     /* a pool of the rooms of the others */
} mzk_playfield;

/* Fills the solver's playfield, and places the query's pieces on it. */
void mzk_lay_playfield(mzk_solver *solver, const mzk_piece_query *query);
void mzk_release_playfield(mzk_playfield *field, const mzk_host *host);

/* -1 if no room has such a side. */
int mzk_heading_named(const mzk_playfield *field, const char *name);

static inline mzk_placement mzk_place(const mzk_playfield *field, int kind, uint32_t pose) {
  return (uint32_t)kind << field->pose_bits | pose;
}

static inline int mzk_kind_of(const mzk_playfield *field, mzk_placement placement) {
  return (int)(placement >> field->pose_bits);
}

static inline uint32_t mzk_pose_id(const mzk_playfield *field, mzk_placement placement) {
  return placement & ((UINT32_C(1) << field->pose_bits) - 1);
}

static inline const mzk_pose *mzk_pose_of(const mzk_playfield *field, mzk_placement placement) {
  return (const mzk_pose *)field->poses.items.data + mzk_pose_id(field, placement);
}

static inline mzk_piece mzk_piece_of(const mzk_playfield *field, mzk_placement placement) {
  const mzk_pose *pose = mzk_pose_of(field, placement);
  return (mzk_piece){mzk_kind_of(field, placement), pose->rooms, pose->size};
}

static inline uint32_t *mzk_pose_ahead(const mzk_playfield *field, uint32_t pose, int heading) {
  return (uint32_t *)field->ahead.data + (size_t)pose * (size_t)field->heading_count + heading;
}

static inline bool mzk_is_mover(const mzk_playfield *field, mzk_placement placement) {
  return field->movers >> mzk_kind_of(field, placement) & 1;
}

bool mzk_pose_covers(const mzk_pose *pose, mzk_room room);

#endif
