/* Distance fields: picks the kernel that suits the maze and the query. */
#include "field.h"
#include "flood.h"
#include "wave.h"

/* Whether four in five of a sample of rooms have all four doors. It decides speed alone. */
static bool is_mostly_halls(const mzk_maze *maze) {
  enum { SAMPLES = 64 };
  int floors = 0;
  int halls = 0;
  for (uint32_t i = 1; i <= SAMPLES; i++) {
    /* Multiples of the golden ratio spread evenly, and line up with no row or column. */
    mzk_room room = (mzk_room)((uint64_t)(i * 0x9E3779B9U) * maze->grid.size >> 32);
    bool floor = mzk_is_floor(maze, room);
    floors += floor;
    halls += floor && mzk_side_count(maze->doors[room]) == 4;
  }
  return 5 * halls > 4 * floors;
}

static mzk_status flood(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                        uint32_t *steps) {
  if (!maze->grid.square)
    return mzk_flood(maze, workspace, sources, steps, &(mzk_reached){0});
  if (is_mostly_halls(maze))
    return mzk_flood_halls(maze, workspace, sources, steps);
  return mzk_flood_corridors(maze, workspace, sources, steps);
}

/* Records first arrivals until there are none to come, or one has spent more than the powers. */
static mzk_status record_wave(mzk_wave *wave, const mzk_field_query *query, mzk_field *field,
                              bool *overspent) {
  mzk_status status = mzk_wave_start(wave, (mzk_sources){query->sources, query->source_count});
  if (status != MZK_OK)
    return status;
  uint32_t unreached = wave->maze->room_count;
  *overspent = false;
  while (status == MZK_OK && wave->begin < wave->end) {
    for (size_t i = wave->begin; i < wave->end; i++) {
      *overspent |= wave->log[i].spent > query->powers;
      unreached -= mzk_field_reach(field, wave->maze, wave->log[i].room, wave->steps);
    }
    if (*overspent || unreached == 0 || (query->limited && wave->steps == query->max_steps))
      break;
    status = mzk_wave_advance(wave);
  }
  mzk_wave_finish(wave);
  return status;
}

static mzk_status send_waves(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_field_query *query, mzk_field *field) {
  /* A limited wave keeps its log, to clear the workspace by. */
  mzk_wave wave = {maze, workspace, .budget = MZK_UNLIMITED, .forgetful = !query->limited};
  bool overspent = false;
  mzk_status status = record_wave(&wave, query, field, &overspent);
  if (!overspent)
    return status;
  wave.budget = query->powers;
  mzk_field_reset(field, maze, query);
  return record_wave(&wave, query, field, &overspent);
}

mzk_status mzk_find_distances(const mzk_maze *maze, mzk_workspace *workspace,
                              const mzk_field_query *query, mzk_field *field) {
  for (size_t i = 0; i < query->source_count; i++)
    if (!mzk_maze_has_room(maze, query->sources[i]))
      return MZK_BAD_ARGUMENT;
  if (!mzk_field_reset(field, maze, query))
    return MZK_NO_MEMORY;
  mzk_sources sources = {query->sources, query->source_count};
  mzk_status status = query->powers > 0 || query->limited
                          ? send_waves(maze, workspace, query, field)
                          : flood(maze, workspace, sources, field->steps.data);
  if (status != MZK_OK)
    mzk_field_reset(field, maze, query);
  return status;
}
