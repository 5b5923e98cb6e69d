/* Distance fields: picks the kernel that suits the maze and the powers. */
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

static mzk_status flood(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                        uint32_t *steps) {
  if (!maze->grid.square)
    return mzk_flood(maze, workspace, from, steps, &(mzk_reached){0});
  if (is_mostly_halls(maze))
    return mzk_flood_halls(maze, workspace, from, steps);
  return mzk_flood_corridors(maze, workspace, from, steps);
}

/* Records first arrivals until there are none to come, or one has spent more than `powers`. */
static mzk_status record_wave(mzk_wave *wave, mzk_room from, uint32_t powers, uint32_t *steps,
                              bool *overspent) {
  mzk_status status = mzk_wave_start(wave, from);
  if (status != MZK_OK)
    return status;
  uint32_t unreached = wave->maze->room_count;
  *overspent = false;
  while (status == MZK_OK && wave->begin < wave->end) {
    for (size_t i = wave->begin; i < wave->end; i++) {
      mzk_arrival arrival = wave->log[i];
      *overspent |= arrival.spent > powers;
      if (steps[arrival.room] == MZK_UNREACHED) {
        steps[arrival.room] = wave->steps;
        unreached--;
      }
    }
    if (*overspent || unreached == 0)
      break;
    status = mzk_wave_advance(wave);
  }
  mzk_wave_finish(wave);
  return status;
}

static mzk_status flood_with_powers(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                                    uint32_t powers, mzk_field *field, uint32_t *steps) {
  mzk_wave wave = {
      .maze = maze, .workspace = workspace, .budget = MZK_UNLIMITED, .forgetful = true};
  bool overspent = false;
  mzk_status status = record_wave(&wave, from, powers, steps, &overspent);
  if (!overspent)
    return status;
  wave.budget = powers;
  return record_wave(&wave, from, powers, mzk_field_reset(field, &maze->grid), &overspent);
}

mzk_status mzk_find_distances(const mzk_maze *maze, mzk_workspace *workspace, mzk_room from,
                              uint32_t powers, mzk_field *field) {
  if (!mzk_maze_has_room(maze, from))
    return MZK_BAD_ARGUMENT;
  uint32_t *steps = mzk_field_reset(field, &maze->grid);
  if (!steps)
    return MZK_NO_MEMORY;
  mzk_status status = powers > 0 ? flood_with_powers(maze, workspace, from, powers, field, steps)
                                 : flood(maze, workspace, from, steps);
  if (status != MZK_OK)
    mzk_field_reset(field, &maze->grid);
  return status;
}
