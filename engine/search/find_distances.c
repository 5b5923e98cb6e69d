/* Distance fields: picks the kernel that suits the maze and the query. */
#include "field.h"
#include "plain/bfs.h"
#include "plain/texture.h"
#include "powers/stencil.h"
#include "powers/wave.h"

static mzk_status run_bfs(const mzk_maze *maze, mzk_workspace *workspace, mzk_sources sources,
                          mzk_field *field) {
  mzk_texture texture = mzk_texture_of(maze, workspace);
  if (texture == MZK_CORRIDORS)
    return mzk_bfs_branchless(maze, workspace, sources, field->steps.data);
  mzk_field_clear(field);
  if (texture == MZK_OPEN_FLOOR)
    return mzk_bfs_open_floor(maze, workspace, sources, field->steps.data);
  return mzk_bfs(maze, workspace, sources, field->steps.data, &(mzk_reached){0});
}

/* With fewer powers the front in a winding maze is thin, and most of the stencil's lanes idle. */
enum { FEWEST_FOR_STENCIL = 24 };

typedef enum wave_end { FINISHED, OVERSPENT, WANTS_STENCIL } wave_end;

/* Whether to hand over to the stencil, which is faster once the wave enters each room four times or
 * more. The wave must first have done work for 1/32 of the maze. The answers are the same. */
static bool suits_stencil(const mzk_wave *wave, const mzk_field_query *query, size_t arrivals,
                          size_t reached) {
  return mzk_is_tuned(wave->workspace, wave->maze) && !query->limited && query->source_count == 1 &&
         wave->budget >= FEWEST_FOR_STENCIL && wave->budget <= MZK_STENCIL_MAX_POWERS &&
         arrivals > 4 * reached + wave->maze->grid.size / 32 && mzk_stencil_suits(wave->maze);
}

/* Gives each room the steps of its first arrival. Stops early if the wave spends more powers than
 * the query has, or the stencil should take over. */
static mzk_status record_wave(mzk_wave *wave, const mzk_field_query *query, mzk_field *field,
                              wave_end *end) {
  *end = FINISHED;
  mzk_field_clear(field);
  mzk_status status = mzk_wave_start(wave, (mzk_sources){query->sources, query->source_count});
  if (status != MZK_OK)
    return status;
  size_t arrivals = 0;
  size_t reached = 0;
  while (status == MZK_OK && wave->begin < wave->end && *end == FINISHED) {
    for (size_t i = wave->begin; i < wave->end; i++, arrivals++) {
      *end = wave->log[i].spent > query->powers ? OVERSPENT : *end;
      reached += mzk_field_reach(field, wave->maze, wave->log[i].room, wave->steps);
    }
    if (reached == wave->maze->room_count || (query->limited && wave->steps == query->max_steps))
      break;
    if (suits_stencil(wave, query, arrivals, reached))
      *end = WANTS_STENCIL;
    else if (*end == FINISHED)
      status = mzk_wave_advance(wave);
  }
  mzk_wave_finish(wave);
  return status;
}

static mzk_status send_waves(const mzk_maze *maze, mzk_workspace *workspace,
                             const mzk_field_query *query, mzk_field *field) {
  mzk_wave wave = {maze, workspace, MZK_UNLIMITED, .capacity = maze->grid.size / 32};
  wave_end end;
  mzk_status status = record_wave(&wave, query, field, &end);
  if (end == OVERSPENT) {
    wave.budget = query->powers;
    status = record_wave(&wave, query, field, &end);
  }
  if (end == WANTS_STENCIL) {
    mzk_field_clear(field);
    status = mzk_run_stencil(maze, workspace, query->sources[0], query->powers, field->steps.data);
  }
  return status;
}

mzk_status mzk_find_distances(const mzk_maze *maze, mzk_workspace *workspace,
                              const mzk_field_query *query, mzk_field *field) {
  for (size_t i = 0; i < query->source_count; i++)
    if (!mzk_maze_has_room(maze, query->sources[i]))
      return MZK_BAD_ARGUMENT;
  if (query->max_steps > 0 && !query->limited)
    return MZK_BAD_ARGUMENT;
  if (!mzk_field_prepare(field, maze, query))
    return MZK_NO_MEMORY;
  mzk_sources sources = {query->sources, query->source_count};
  mzk_status status = query->powers > 0 || query->limited
                          ? send_waves(maze, workspace, query, field)
                          : run_bfs(maze, workspace, sources, field);
  if (status != MZK_OK)
    mzk_field_clear(field);
  else if (maze->tiles)
    mzk_field_lead_into_solid_sources(field, maze, sources);
  return status;
}
