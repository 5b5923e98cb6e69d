#ifndef MZK_FIELD_H
#define MZK_FIELD_H

#include "costs/walk.h"

struct mzk_field {
  mzk_grid grid;
  bool has_keys;       /* `steps` holds the keys of a search by cost */
  mzk_key straight;    /* the length of a step, in its keys */
  mzk_buffer steps;    /* a uint32_t a room, or a key */
  mzk_buffer openings; /* the maze's, for the rooms reached: a nearer room may be behind a wall */
  bool has_powers;
  /* If the cheapest way back to a source is not the way out reversed, a second field, searched
   * toward the sources, gives the next steps. */
  bool has_homeward;
  mzk_field *homeward;

  /* After a limited search the rooms reached are listed, so that nothing need look at the rest. */
  bool listed;
  mzk_buffer reached;
  uint32_t reached_count;

  mzk_buffer counts; /* a uint32_t a distance */
  uint32_t tallied;  /* how many counts there are; 0 until first asked for */
  mzk_host host;
};

/* The form that a query gives a field. */
static inline bool mzk_needs_keys(const mzk_maze *maze, const mzk_field_query *query) {
  return mzk_needs_costs(maze, &query->travel) || query->start_costs;
}
bool mzk_needs_homeward(const mzk_maze *maze, const mzk_field_query *query);

typedef struct mzk_field_form {
  bool has_keys, has_powers, listed;
} mzk_field_form;

/* Sizes the field for a query. Its distances are then undefined until mzk_field_clear, which leaves
 * no room reached. On failure it is unchanged. */
bool mzk_field_prepare(mzk_field *field, const mzk_maze *maze, mzk_field_form form);
void mzk_field_clear(mzk_field *field);

/* Leaving a solid source is free, but entering it is not, so no opening leads into it. This adds
 * one for each neighbor that has no other next step. */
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

/* A field of steps is read as keys with no way back. */
static inline mzk_key mzk_load_key(const mzk_field *field, mzk_room room) {
  if (field->has_keys)
    return ((const mzk_key *)field->steps.data)[room];
  uint32_t steps = ((const uint32_t *)field->steps.data)[room];
  return steps == MZK_UNREACHED ? MZK_NO_KEY : steps * MZK_STRAIGHT;
}

/* Gives a room its key. Call it only once for each room. */
static inline void mzk_field_settle(mzk_field *field, mzk_room room, mzk_key key) {
  ((mzk_key *)field->steps.data)[room] = key;
  if (field->listed)
    ((mzk_room *)field->reached.data)[field->reached_count++] = room;
}

/* The highest key that a query allows. */
static inline mzk_key mzk_limit_of(const mzk_field_query *query, const mzk_walk *walk) {
  return query->limited ? query->max_steps * walk->straight | MZK_LOW_BITS : MZK_NO_KEY;
}

#endif
