/* Finding, for every square of a maze, the neighbor with the least value. The loops are written for
 * the compiler to vectorize, and work on a run of rooms at a time, which stays in cache. */
#ifndef MZK_NEAREST_H
#define MZK_NEAREST_H

#include "base/numbers.h"
#include "flood.h"

enum { MZK_RUN_LENGTH = 1024 };

/* Consecutive rooms, which lie in one row if the flood uses strips. An offset is 0 where that
 * neighbor would lie outside the maze's arrays. */
typedef struct mzk_run {
  mzk_room first;
  uint32_t count;
  ptrdiff_t offsets[4];
} mzk_run;

/* Moves on to the next run; start with all zeros. False after the last. */
static inline bool mzk_next_run(const mzk_grid *grid, mzk_run *run) {
  const uint32_t cols = (uint32_t)grid->cols;
  const mzk_room first = run->first + run->count;
  const mzk_room changes[] = {
      1, cols, grid->size - cols, grid->size - 1,
      mzk_strip_rows(grid) > 1 && first < grid->size ? first - first % cols + cols : grid->size};
  mzk_room end = first + MZK_RUN_LENGTH;
  for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
    end = changes[i] > first ? mzk_min32(end, changes[i]) : end;
  *run = (mzk_run){first,
                   end - first,
                   {first < cols ? 0 : -(ptrdiff_t)cols, first < grid->size - 1,
                    first < grid->size - cols ? (ptrdiff_t)cols : 0, -(first > 0)}};
  return first < grid->size;
}

/* A lead is a neighbor's distance, shifted left by two bits that hold the side it lies on. So the
 * least lead is from the nearest neighbor, with ties to the lowest side. Distances must be under
 * 2^29, or MZK_UNREACHED. */
typedef uint32_t mzk_lead;

/* MZK_UNREACHED if no neighbor was reached. */
static inline uint32_t mzk_lead_distance(mzk_lead lead) { return (uint32_t)((int32_t)lead >> 2); }
static inline int mzk_lead_side(mzk_lead lead) { return (int)(lead & 3); }

enum { MZK_OF_LEADS = 0, MZK_OF_DISTANCES = 2 };

/* Writes the least lead of each room in the run. It looks across the four sides that begin at bit
 * `first_bit` of the room's byte in `sides`. `kind` says what `values` holds. */
static inline void mzk_find_leads(const mzk_run *run, const uint32_t *values, int kind,
                                  const uint8_t *sides, int first_bit, mzk_lead *restrict leads) {
  const uint32_t *own = values + run->first;
  const uint32_t *beside[4] = {own + run->offsets[0], own + run->offsets[1], own + run->offsets[2],
                               own + run->offsets[3]};
  sides += run->first;
  for (size_t i = 0, count = run->count; i < count; i++) {
    uint32_t shut = ~(uint32_t)sides[i];
    mzk_lead least = UINT32_MAX;
    for (int side = 0; side < 4; side++) {
      uint32_t if_shut = (uint32_t)((int32_t)(shut << (31 - first_bit - side)) >> 31);
      least = mzk_min32(least, beside[side][i] << kind | (uint32_t)side | if_shut);
    }
    leads[i] = least;
  }
}

#endif
