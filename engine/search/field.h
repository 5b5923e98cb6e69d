#ifndef MZK_FIELD_H
#define MZK_FIELD_H

#include "workspace.h"

struct mzk_field {
  mzk_grid grid;
  mzk_buffer steps;    /* a uint32_t a room */
  mzk_buffer openings; /* the maze's, for the rooms reached: a nearer room may be behind a wall */
  bool has_powers;

  /* After a limited search the rooms reached are listed, so that nothing need look at the rest. */
  bool listed;
  mzk_buffer reached;
  uint32_t reached_count;

  mzk_buffer counts; /* a uint32_t a distance */
  uint32_t tallied;  /* how many counts there are; 0 until first asked for */
  mzk_host host;
};

/* Sizes the field for a query. Its distances are then undefined until mzk_field_clear, which leaves
 * no room reached. On failure it is unchanged. */
bool mzk_field_prepare(mzk_field *field, const mzk_maze *maze, const mzk_field_query *query);
void mzk_field_clear(mzk_field *field);

/* Leaving a solid source is free, but the way back into it is no opening. This adds that way for
 * the rooms whose only next step it is. */
void mzk_field_lead_into_solid_sources(mzk_field *field, const mzk_maze *maze, mzk_sources sources);

/* Gives a room its distance, unless it has a lower one. Says whether it had none. */
static inline bool mzk_field_reach(mzk_field *field, const mzk_maze *maze, mzk_room room,
                                   uint32_t distance) {
  uint32_t *steps = (uint32_t *)field->steps.data + room;
  bool first = *steps == MZK_UNREACHED;
  *steps = distance < *steps ? distance : *steps;
  if (field->listed && first) {
    ((mzk_room *)field->reached.data)[field->reached_count++] = room;
    ((uint8_t *)field->openings.data)[room] = maze->openings[room];
  }
  return first;
}

#endif
