/* A distance field as a result: a snapshot that needs no maze. */
#include "field.h"

#include <math.h>
#include <mazekit/buffers.h>
#include <string.h>

#include "flood/flood.h"

mzk_status mzk_field_new(const mzk_host *host, mzk_field **field) {
  mzk_host complete = mzk_host_complete(host);
  *field = mzk_allocate(&complete, sizeof **field);
  if (!*field)
    return MZK_NO_MEMORY;
  (*field)->grid.shape = &mzk_square;
  (*field)->host = complete;
  return MZK_OK;
}

void mzk_field_free(mzk_field *field) {
  for (mzk_field *next; field; field = next) {
    mzk_host host = field->host;
    next = field->homeward;
    mzk_buffer_release(&host, &field->steps);
    mzk_buffer_release(&host, &field->openings);
    mzk_buffer_release(&host, &field->reached);
    mzk_buffer_release(&host, &field->counts);
    mzk_grid_release(&field->grid);
    mzk_release(&host, field, sizeof *field);
  }
}

/* The rooms worth looking at: those listed, or else all. */
static uint32_t candidate_count(const mzk_field *field) {
  return field->listed ? field->reached_count : field->grid.size;
}

static mzk_room candidate(const mzk_field *field, uint32_t index) {
  return field->listed ? ((const mzk_room *)field->reached.data)[index] : index;
}

static size_t item_size(bool has_keys) { return has_keys ? sizeof(mzk_key) : sizeof(uint32_t); }

bool mzk_field_prepare(mzk_field *field, const mzk_maze *maze, mzk_field_form form) {
  const mzk_host *host = &field->host;
  uint32_t size = maze->grid.size;
  if (!mzk_buffer_fit(host, &field->steps, mzk_flood_cells(&maze->grid),
                      item_size(form.has_keys)) ||
      !mzk_buffer_fit(host, &field->openings, form.has_keys ? 0 : size, 1) ||
      !mzk_buffer_fit(host, &field->reached, form.listed ? size : 0, sizeof(mzk_room)))
    return false;
  field->listed &= form.listed && field->grid.size == size && field->has_keys == form.has_keys;
  mzk_grid_assign(&field->grid, &maze->grid);
  field->has_keys = form.has_keys;
  field->straight = MZK_STRAIGHT;
  field->has_powers = form.has_powers;
  field->has_homeward = false;
  field->tallied = 0;
  if (form.listed) {
    mzk_field_clear(field);
    field->listed = true;
  } else if (!form.has_keys) {
    memcpy(field->openings.data, maze->openings, size);
  }
  return true;
}

void mzk_field_clear(mzk_field *field) {
  if (!field->listed)
    memset(field->steps.data, 0xFF, field->grid.size * item_size(field->has_keys));
  for (uint32_t i = 0; field->listed && i < field->reached_count; i++) {
    if (field->has_keys)
      ((mzk_key *)field->steps.data)[candidate(field, i)] = MZK_NO_KEY;
    else
      ((uint32_t *)field->steps.data)[candidate(field, i)] = MZK_UNREACHED;
  }
  field->reached_count = 0;
  field->has_homeward = false;
}

bool mzk_field_has_powers(const mzk_field *field) { return field->has_powers; }
const mzk_grid *mzk_field_grid(const mzk_field *field) { return &field->grid; }

static mzk_key key_at(const mzk_field *field, mzk_room room) {
  return room < field->grid.size ? ((const mzk_key *)field->steps.data)[room] : MZK_NO_KEY;
}

uint32_t mzk_field_at(const mzk_field *field, mzk_room room) {
  if (!field->has_keys)
    return room < field->grid.size ? ((const uint32_t *)field->steps.data)[room] : MZK_UNREACHED;
  uint64_t whole = mzk_whole_steps(key_at(field, room), field->straight);
  return whole < MZK_UNREACHED ? (uint32_t)whole
                               : MZK_UNREACHED - (key_at(field, room) != MZK_NO_KEY);
}

double mzk_field_cost(const mzk_field *field, mzk_room room) {
  if (mzk_field_at(field, room) == MZK_UNREACHED)
    return INFINITY;
  return field->has_keys ? mzk_cost_as_number(key_at(field, room), field->straight)
                         : mzk_field_at(field, room);
}

/* Higher for a farther room. It is 0 for a room not reached, because adding 1 overflows. */
static uint64_t rank_of(const mzk_field *field, mzk_room room) {
  if (field->has_keys)
    return (key_at(field, room) | MZK_LOW_BITS) + 1;
  return (uint32_t)(((const uint32_t *)field->steps.data)[room] + 1);
}

mzk_room mzk_field_farthest(const mzk_field *field) {
  mzk_room farthest = MZK_NO_ROOM;
  uint64_t most = 0;
  for (uint32_t i = 0, count = candidate_count(field); i < count; i++) {
    mzk_room room = candidate(field, i);
    uint64_t rank = rank_of(field, room);
    if (rank > most || (rank == most && rank > 0 && room < farthest)) {
      most = rank;
      farthest = room;
    }
  }
  return farthest;
}

mzk_room mzk_field_next_room(const mzk_field *field, mzk_room room) {
  int way = mzk_field_next_side(field, room);
  return way < 0 ? MZK_NO_ROOM : mzk_move_to(&field->grid, room, way);
}

/* The open sides of a square that lead a step nearer. It has no branch, since none is predictable.
 */
static unsigned nearer_sides(const mzk_field *field, mzk_room room, unsigned openings) {
  const uint32_t *steps = field->steps.data;
  unsigned sides = 0;
  for (int side = 0; side < 4; side++) {
    mzk_room beside = room + (openings >> side & 1) * field->grid.square_offsets[side];
    sides |= (unsigned)(steps[beside] + 1 == steps[room]) << side;
  }
  return sides;
}

int mzk_field_next_side(const mzk_field *field, mzk_room room) {
  if (field->has_keys) {
    int way = (int)(key_at(field->has_homeward ? field->homeward : field, room) & MZK_WAY_BITS);
    return way < MZK_NO_WAY ? way : -1;
  }
  uint32_t steps = mzk_field_at(field, room);
  if (steps == 0 || steps == MZK_UNREACHED || field->has_powers)
    return -1;
  unsigned openings = ((const uint8_t *)field->openings.data)[room];
  if (field->grid.square) {
    unsigned sides = nearer_sides(field, room, openings);
    return sides ? mzk_first_side(sides) : -1;
  }
  for (; openings; openings = mzk_other_sides(openings))
    if (mzk_field_at(field, mzk_step(&field->grid, room, mzk_first_side(openings))) == steps - 1)
      return mzk_first_side(openings);
  return -1;
}

void mzk_field_lead_into_solid_sources(mzk_field *field, const mzk_maze *maze,
                                       mzk_sources sources) {
  uint8_t *openings = field->openings.data;
  for (size_t i = 0; i < sources.count; i++) {
    mzk_room source = sources.rooms[i];
    unsigned sides = mzk_is_floor(maze, source) ? 0 : maze->openings[source];
    for (; sides; sides = mzk_other_sides(sides)) {
      int side = mzk_first_side(sides);
      mzk_room beside = mzk_step(&maze->grid, source, side);
      if (mzk_field_at(field, beside) == 1 && mzk_field_next_side(field, beside) < 0)
        openings[beside] |= (uint8_t)mzk_side_bit(mzk_side_back(&maze->grid, source, side));
    }
  }
}

mzk_room mzk_field_nearest(const mzk_field *field, mzk_room target) {
  const double tolerance = 1e-6;
  if (mzk_field_at(field, target) != MZK_UNREACHED)
    return target;
  mzk_point goal = mzk_grid_center(&field->grid, target);
  mzk_room nearest = MZK_NO_ROOM;
  double least = 0;
  for (uint32_t i = 0, count = candidate_count(field); i < count; i++) {
    mzk_room room = candidate(field, i);
    if (mzk_field_at(field, room) == MZK_UNREACHED)
      continue;
    mzk_point at = mzk_grid_center(&field->grid, room);
    double gap = (at.x - goal.x) * (at.x - goal.x) + (at.y - goal.y) * (at.y - goal.y);
    if (nearest == MZK_NO_ROOM || gap < least - tolerance ||
        (gap < least + tolerance && rank_of(field, room) < rank_of(field, nearest))) {
      least = gap;
      nearest = room;
    }
  }
  return nearest;
}

static bool count_distances(mzk_field *field) {
  uint32_t length = mzk_field_at(field, mzk_field_farthest(field)) + 1;
  if (length == 0)
    return true;
  if (!mzk_buffer_fit(&field->host, &field->counts, length, sizeof(uint32_t)))
    return false;
  uint32_t *counts = memset(field->counts.data, 0, length * sizeof(uint32_t));
  for (uint32_t i = 0, count = candidate_count(field); i < count; i++) {
    uint32_t steps = mzk_field_at(field, candidate(field, i));
    if (steps != MZK_UNREACHED)
      counts[steps]++;
  }
  field->tallied = length;
  return true;
}

mzk_status mzk_field_count(mzk_field *field, uint32_t steps, uint32_t *count) {
  if (field->tallied == 0 && !count_distances(field))
    return MZK_NO_MEMORY;
  *count = steps < field->tallied ? ((const uint32_t *)field->counts.data)[steps] : 0;
  return MZK_OK;
}

size_t mzk_flatten_distances(const mzk_field *field, uint32_t *distances, size_t capacity) {
  uint32_t count = field->grid.size;
  for (mzk_room room = 0; room < count && count <= capacity; room++)
    distances[room] = mzk_field_at(field, room);
  return count;
}
