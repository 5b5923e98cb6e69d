#include "wave.h"

#include <string.h>

#include "expand.h"

enum { WAVE_BATCH = 512 };

static bool fit_log(mzk_wave *wave, size_t count) {
  mzk_workspace *workspace = wave->workspace;
  if (!mzk_buffer_grow(&workspace->host, &workspace->queue, count, sizeof(mzk_arrival)))
    return false;
  wave->log = workspace->queue.data;
  return true;
}

bool mzk_wave_reserve(mzk_wave *wave, size_t count) { return fit_log(wave, wave->end + count); }

/* An unlimited wave must enter each room only once. It records a cost of 0, which nothing beats. */
static uint32_t settled_cell(const mzk_wave *wave, uint32_t spent) {
  return mzk_listed_cell(wave->budget == MZK_UNLIMITED ? 0 : spent) - 1;
}

void mzk_wave_resume(mzk_wave *wave) {
  uint32_t *cells = wave->workspace->cells.data;
  for (size_t i = wave->begin; i < wave->end; i++)
    cells[wave->log[i].room] = settled_cell(wave, wave->log[i].spent);
  wave->first_begin = wave->begin;
  wave->first_end = wave->end;
  wave->first_steps = wave->steps;
  wave->stride = 1;
  wave->has_gaps = false;
}

mzk_status mzk_wave_start(mzk_wave *wave, mzk_sources sources) {
  if (!mzk_workspace_cells(wave->workspace, wave->maze) || !fit_log(wave, 1 + sources.count))
    return MZK_NO_MEMORY;
  wave->log[0] = (mzk_arrival){MZK_NO_ROOM, 0};
  for (size_t i = 0; i < sources.count; i++)
    wave->log[1 + i] = (mzk_arrival){sources.rooms[i], 0};
  wave->steps = 0;
  wave->begin = 1;
  wave->end = 1 + sources.count;
  mzk_wave_resume(wave);
  return MZK_OK;
}

static bool keeps(const mzk_wave *wave, uint32_t steps) {
  return (steps - wave->first_steps) % wave->stride == 0;
}

/* Doubles the stride, and removes the levels that it skips. The newest level always stays. */
static void thin_log(mzk_wave *wave) {
  size_t width = wave->end - wave->begin;
  size_t end = wave->first_end;
  wave->stride *= 2;
  wave->has_gaps = true;
  bool kept = false;
  for (size_t i = wave->first_end; i < wave->end; i++) {
    if (mzk_is_divider(wave->log[i]))
      kept = i + 1 == wave->begin || keeps(wave, wave->log[i].spent);
    if (kept)
      wave->log[end++] = wave->log[i];
  }
  wave->begin = end - width;
  wave->end = end;
}

/* Lists the next level's rooms from `*tail` on. */
static mzk_status list_next_level(mzk_wave *wave, size_t *tail) {
  bool tuned = mzk_is_tuned(wave->workspace, wave->maze);
  for (size_t i = wave->begin; i < wave->end; i += WAVE_BATCH) {
    size_t count = wave->end - i < WAVE_BATCH ? wave->end - i : WAVE_BATCH;
    if (!fit_log(wave, *tail + count * MZK_MAX_SIDES))
      return MZK_NO_MEMORY;
    mzk_arrival *end =
        (tuned ? mzk_expand_square : mzk_expand)(wave, wave->log + i, count, wave->log + *tail);
    *tail = (size_t)(end - wave->log);
    if (mzk_should_stop(&wave->workspace->pacer, count))
      return MZK_INTERRUPTED;
  }
  return MZK_OK;
}

mzk_status mzk_wave_advance(mzk_wave *wave) {
  if (!mzk_wave_reserve(wave, 1))
    return MZK_NO_MEMORY;
  size_t first = wave->end + 1;
  size_t tail = first;
  mzk_status status = list_next_level(wave, &tail);

  size_t begin = keeps(wave, wave->steps) ? first : wave->begin;
  wave->log[begin - 1] = (mzk_arrival){MZK_NO_ROOM, ++wave->steps};
  wave->begin = begin;
  wave->end = begin + (tail - first);
  /* Only now is each room's price for this level known. */
  uint32_t *cells = wave->workspace->cells.data;
  const mzk_wave copy = *wave; /* a local copy can stay in registers */
  for (size_t i = first; i < tail; i++) {
    mzk_room room = copy.log[i].room;
    uint32_t spent = cells[room] / 2 - 1;
    cells[room] = settled_cell(&copy, spent);
    copy.log[begin++] = (mzk_arrival){room, spent};
  }
  if (wave->begin > wave->first_end + wave->capacity + 1)
    thin_log(wave);
  return status;
}

/* A log with gaps cannot say which cells to clear, so all are. Only a long search leaves gaps, and
 * beside that the memset costs little. */
void mzk_wave_finish(mzk_wave *wave) {
  uint32_t *cells = wave->workspace->cells.data;
  if (wave->has_gaps) {
    memset(cells, 0xFF, wave->maze->grid.size * sizeof *cells);
    return;
  }
  for (size_t i = wave->first_begin; i < wave->end; i++)
    if (!mzk_is_divider(wave->log[i]))
      cells[wave->log[i].room] = MZK_UNREACHED;
}
