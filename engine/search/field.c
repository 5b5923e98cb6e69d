/* A distance field as a result: a snapshot that needs no maze. */
#include "field.h"

#include <string.h>

struct mzk_field {
  mzk_grid grid;
  mzk_buffer steps;  /* a uint32_t a room */
  mzk_buffer counts; /* a uint32_t a distance */
  uint32_t tallied;  /* how many counts there are; 0 until first asked for */
  mzk_host host;
};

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
  if (!field)
    return;
  mzk_host host = field->host;
  mzk_buffer_release(&host, &field->steps);
  mzk_buffer_release(&host, &field->counts);
  mzk_release(&host, field, sizeof *field);
}

uint32_t *mzk_field_reset(mzk_field *field, const mzk_grid *grid) {
  if (!mzk_buffer_fit(&field->host, &field->steps, grid->size, sizeof(uint32_t)))
    return NULL;
  field->grid = *grid;
  field->tallied = 0;
  return memset(field->steps.data, 0xFF, grid->size * sizeof(uint32_t));
}

const mzk_grid *mzk_field_grid(const mzk_field *field) { return &field->grid; }

uint32_t mzk_field_at(const mzk_field *field, mzk_room room) {
  return room < field->grid.size ? ((const uint32_t *)field->steps.data)[room] : MZK_UNREACHED;
}

mzk_room mzk_field_farthest(const mzk_field *field) {
  const uint32_t *steps = field->steps.data;
  mzk_room farthest = MZK_NO_ROOM;
  uint32_t most = 0;
  for (mzk_room room = 0; room < field->grid.size; room++) {
    if (steps[room] + 1 > most) { /* MZK_UNREACHED wraps to 0 */
      most = steps[room] + 1;
      farthest = room;
    }
  }
  return farthest;
}

static bool tally(mzk_field *field) {
  uint32_t length = mzk_field_at(field, mzk_field_farthest(field)) + 1;
  if (length == 0)
    return true;
  if (!mzk_buffer_fit(&field->host, &field->counts, length, sizeof(uint32_t)))
    return false;
  uint32_t *counts = memset(field->counts.data, 0, length * sizeof(uint32_t));
  const uint32_t *steps = field->steps.data;
  for (mzk_room room = 0; room < field->grid.size; room++)
    if (steps[room] != MZK_UNREACHED)
      counts[steps[room]]++;
  field->tallied = length;
  return true;
}

mzk_status mzk_field_count(mzk_field *field, uint32_t steps, uint32_t *count) {
  if (field->tallied == 0 && !tally(field))
    return MZK_NO_MEMORY;
  *count = steps < field->tallied ? ((const uint32_t *)field->counts.data)[steps] : 0;
  return MZK_OK;
}
