/* A live field's life: it reads the journal, and is repaired or found again. */
#include "live.h"

#include <string.h>

#include "repair.h"

/* Returns the copy, or NULL if there is nothing to copy. The buffer has space. */
static const uint32_t *keep_list(mzk_buffer *buffer, const uint32_t *list, size_t count) {
  return list && count > 0 ? memmove(buffer->data, list, count * sizeof *list) : NULL;
}

mzk_status mzk_live_field_set_sources(mzk_live_field *live, const mzk_room *sources, size_t count,
                                      const uint32_t *start_costs) {
  mzk_field_query *query = &live->query.field;
  for (size_t i = 0; i < count; i++)
    if (sources[i] >= live->query.maze->grid.size)
      return MZK_BAD_ARGUMENT;
  if (!mzk_buffer_fit(&live->host, &live->sources, count, sizeof *sources) ||
      !mzk_buffer_fit(&live->host, &live->start_costs, start_costs ? count : 0,
                      sizeof *start_costs))
    return MZK_NO_MEMORY;
  query->sources = keep_list(&live->sources, sources, count);
  query->start_costs = keep_list(&live->start_costs, start_costs, count);
  query->source_count = count;
  live->is_found = false;
  return MZK_OK;
}

static mzk_status begin_live(mzk_live_field *live, mzk_workspace *workspace) {
  mzk_field_query *query = &live->query.field;
  mzk_travel *travel = &query->travel;
  const mzk_maze *maze = live->query.maze;
  if (!mzk_has_rooms(maze, query->sources, query->source_count) ||
      !mzk_has_rooms(maze, travel->avoid, travel->avoid_count))
    return MZK_BAD_ARGUMENT;
  if (!mzk_keep_journal(live->query.maze) || mzk_field_new(&live->host, &live->field) != MZK_OK ||
      !mzk_buffer_fit(&live->host, &live->avoid, travel->avoid_count, sizeof(mzk_room)))
    return MZK_NO_MEMORY;
  travel->avoid = keep_list(&live->avoid, travel->avoid, travel->avoid_count);
  mzk_status status =
      mzk_live_field_set_sources(live, query->sources, query->source_count, query->start_costs);
  return status == MZK_OK ? mzk_live_field_update(live, workspace) : status;
}

mzk_status mzk_live_field_new(const mzk_live_query *query, mzk_workspace *workspace,
                              mzk_live_field **live) {
  *live = NULL;
  mzk_maze *maze = query->map ? query->map->own : query->maze;
  mzk_status status = query->map ? mzk_walker_map_update(query->map) : MZK_OK;
  if (status != MZK_OK)
    return status;
  mzk_live_field *made = mzk_allocate(&maze->host, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  *made = (mzk_live_field){.query = *query, .host = maze->host};
  made->query.maze = maze;
  status = begin_live(made, workspace);
  if (status == MZK_OK)
    *live = made;
  else
    mzk_live_field_free(made);
  return status;
}

void mzk_live_field_free(mzk_live_field *live) {
  if (!live)
    return;
  mzk_host host = live->host;
  mzk_field_free(live->field);
  mzk_buffer *buffers[] = {&live->sources,   &live->start_costs,   &live->avoid,
                           &live->last_look, &live->touched.items, &live->changed.items};
  for (size_t i = 0; i < sizeof buffers / sizeof(mzk_buffer *); i++)
    mzk_buffer_release(&host, buffers[i]);
  mzk_release(&host, live, sizeof *live);
}

/* Drops the rooms that have been cut away, with their costs if there are any. Says whether it did.
 */
static bool drop_cut_rooms(const mzk_maze *maze, mzk_room *rooms, uint32_t *costs, size_t *count) {
  size_t listed = *count;
  *count = 0;
  for (size_t i = 0; i < listed; i++) {
    if (costs)
      costs[*count] = costs[i];
    rooms[*count] = rooms[i];
    *count += mzk_maze_has_room(maze, rooms[i]);
  }
  return *count < listed;
}

/* Lists the rooms edited since the field was last read. MZK_UNSUPPORTED if that may be any. */
static mzk_status list_edited(mzk_live_field *live) {
  uint64_t revision = live->revision;
  mzk_room last = MZK_NO_ROOM;
  for (mzk_edit edit; mzk_next_edit(live->query.maze, &revision, &edit);) {
    if (edit.kind == MZK_EDIT_MARKS || edit.kind == MZK_EDIT_ENDS)
      continue;
    if (edit.room == MZK_EVERY_ROOM)
      return MZK_UNSUPPORTED;
    if (edit.room != last &&
        !mzk_list_add(&live->host, &live->touched, &edit.room, sizeof edit.room))
      return MZK_NO_MEMORY;
    last = edit.room;
  }
  return MZK_OK;
}

static mzk_status repair_by_journal(mzk_live_field *live, mzk_workspace *workspace,
                                    mzk_field *field, bool toward) {
  mzk_field_query query = live->query.field;
  query.toward = toward;
  size_t first = live->touched.count;
  mzk_status status = list_edited(live);
  return status == MZK_OK
             ? mzk_repair_field(live->query.maze, workspace, &query, field, &live->touched, first)
             : status;
}

/* A limited field costs only the rooms that it reaches, so it too is simply found again. */
static mzk_status repair_live(mzk_live_field *live, mzk_workspace *workspace) {
  const mzk_maze *maze = live->query.maze;
  const mzk_field_query *query = &live->query.field;
  mzk_field *field = live->field;
  if (live->query.flees || query->powers > 0 || query->limited ||
      field->has_keys != mzk_needs_keys(maze, query) ||
      field->has_homeward != mzk_needs_homeward(maze, query))
    return MZK_UNSUPPORTED;
  if (!live->last_look.data || live->touched.count > maze->grid.size) {
    live->touched.count = 0;
    live->all_touched = true;
  }
  mzk_status status = repair_by_journal(live, workspace, field, query->toward);
  return status == MZK_OK && field->has_homeward
             ? repair_by_journal(live, workspace, field->homeward, true)
             : status;
}

static mzk_status find_afresh(mzk_live_field *live, mzk_workspace *workspace) {
  const mzk_live_query *query = &live->query;
  live->all_touched = true;
  return query->flees
             ? mzk_find_escapes(query->maze, workspace, &query->field, query->daring, live->field)
             : mzk_find_distances(query->maze, workspace, &query->field, live->field);
}

mzk_status mzk_live_field_update(mzk_live_field *live, mzk_workspace *workspace) {
  const mzk_maze *maze = live->query.maze;
  mzk_field_query *query = &live->query.field;
  mzk_status status = live->query.map ? mzk_walker_map_update(live->query.map) : MZK_OK;
  if (status == MZK_OK && (!live->is_found || mzk_has_ground_changed(maze, live->revision))) {
    if (drop_cut_rooms(maze, live->sources.data, query->start_costs ? live->start_costs.data : NULL,
                       &query->source_count))
      live->is_found = false;
    drop_cut_rooms(maze, live->avoid.data, NULL, &query->travel.avoid_count);
    status = live->is_found ? repair_live(live, workspace) : MZK_UNSUPPORTED;
    status = status == MZK_UNSUPPORTED ? find_afresh(live, workspace) : status;
  }
  live->is_found = status == MZK_OK;
  live->revision = maze->revision;
  return status;
}

mzk_field *mzk_live_field_get(const mzk_live_field *live) {
  bool is_stale = !live->is_found || mzk_has_ground_changed(live->query.maze, live->revision) ||
                  (live->query.map && mzk_walker_map_is_stale(live->query.map));
  return is_stale ? NULL : live->field;
}
