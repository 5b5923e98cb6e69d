#include "map.h"

#include "base/pool.h"

static bool is_large(const mzk_walker_map *map) { return map->options.size > 1; }

static bool are_valid_options(const mzk_walker_options *options) {
  for (size_t i = 0; i < options->terrain_count; i++) {
    const mzk_terrain *kind = &options->terrain[i];
    if (!kind->name.bytes || (unsigned)kind->effect > MZK_AS_COST ||
        (kind->effect == MZK_AS_COST && (kind->cost < 1 || kind->cost > MZK_MAX_COST)))
      return false;
  }
  bool is_small = options->size <= 1;
  return options->size >= 0 && options->size <= MZK_MAX_BODY &&
         (is_small || !(options->for_sight || options->with_marks));
}

/* Points a text at the map's own copy. */
static bool keep_text(mzk_walker_map *map, mzk_text *text) {
  size_t length = mzk_text_length(*text);
  uint32_t id = mzk_pool_add(&map->texts, &map->host, sizeof(mzk_pooled), text->bytes, length, 0);
  if (id)
    *text = (mzk_text){mzk_pool_entry(&map->texts, id)->bytes, length};
  return id;
}

static bool keep_terrain(mzk_walker_map *map) {
  size_t count = map->options.terrain_count;
  bool kept = mzk_buffer_fit(&map->host, &map->terrain, count, sizeof(mzk_terrain));
  mzk_terrain *copy = map->terrain.data;
  for (size_t i = 0; kept && i < count; i++) {
    copy[i] = map->options.terrain[i];
    kept = keep_text(map, &copy[i].name) &&
           (copy[i].value.type != MZK_TEXT || keep_text(map, &copy[i].value.text));
  }
  map->options.terrain = copy;
  return kept;
}

mzk_status mzk_walker_map_new(mzk_maze *maze, const mzk_walker_options *options,
                              mzk_walker_map **map) {
  *map = NULL;
  if (!are_valid_options(options))
    return MZK_BAD_ARGUMENT;
  mzk_walker_map *made = mzk_allocate(&maze->host, sizeof *made);
  if (!made)
    return MZK_NO_MEMORY;
  *made = (mzk_walker_map){.source = maze, .options = *options, .host = maze->host};
  made->options.size = options->size ? options->size : 1;
  made->own = mzk_allocate_maze(&maze->host, &maze->grid, maze->tiles);
  mzk_status status = made->own && keep_terrain(made) && mzk_keep_journal(maze)
                          ? mzk_walker_map_update(made)
                          : MZK_NO_MEMORY;
  if (status == MZK_OK)
    *map = made;
  else
    mzk_walker_map_free(made);
  return status;
}

void mzk_walker_map_free(mzk_walker_map *map) {
  if (!map)
    return;
  mzk_host host = map->host;
  mzk_maze_free(map->own);
  mzk_buffer_release(&host, &map->terrain);
  mzk_pool_release(&map->texts, &host);
  mzk_release(&host, map, sizeof *map);
}

static mzk_status copy_ends(mzk_walker_map *map) {
  mzk_maze *own = map->own;
  if (!mzk_buffer_fit(&own->host, &own->goals, map->source->goal_count, sizeof(mzk_room)) ||
      !mzk_buffer_fit(&own->host, &own->entrances, map->source->entrance_count, sizeof(mzk_wall)))
    return MZK_NO_MEMORY;
  mzk_assign_ends(own, map->source);
  return MZK_OK;
}

static mzk_status follow_edit(mzk_walker_map *map, mzk_edit edit) {
  if (edit.kind == MZK_EDIT_ENDS)
    return copy_ends(map);
  mzk_status status =
      is_large(map) ? mzk_derive_positions_on(map, edit.room) : mzk_derive_room(map, edit.room);
  return status == MZK_OK && edit.kind == MZK_EDIT_MARKS ? mzk_derive_marks(map, edit.room)
                                                         : status;
}

/* An edit to every room is looked for first, since the others may not fit the grid that the map
 * has. */
static bool needs_rebuild(const mzk_walker_map *map) {
  uint64_t revision = map->revision;
  for (mzk_edit edit; map->is_built && mzk_next_edit(map->source, &revision, &edit);)
    if (edit.room == MZK_EVERY_ROOM && edit.kind != MZK_EDIT_ENDS)
      return true;
  return !map->is_built;
}

mzk_status mzk_walker_map_update(mzk_walker_map *map) {
  if (is_large(map) && (!mzk_has_squares(&map->source->grid) || mzk_grid_wrap(&map->source->grid)))
    return MZK_UNSUPPORTED;
  mzk_pacer pacer = {.host = &map->host};
  mzk_status status = MZK_OK;
  if (needs_rebuild(map)) {
    status = is_large(map) ? mzk_derive_positions(map, &pacer) : mzk_derive_rooms(map, &pacer);
    status = status == MZK_OK ? copy_ends(map) : status;
    map->revision = map->source->revision;
  }
  size_t area = (size_t)map->options.size * (size_t)map->options.size;
  for (mzk_edit edit; status == MZK_OK && mzk_next_edit(map->source, &map->revision, &edit);)
    status = mzk_should_stop(&pacer, 8 * area * area) ? MZK_INTERRUPTED : follow_edit(map, edit);
  map->is_built = status == MZK_OK;
  return status;
}

bool mzk_walker_map_is_stale(const mzk_walker_map *map) {
  return !map->is_built || map->revision != map->source->revision;
}

const mzk_maze *mzk_walker_map_maze(const mzk_walker_map *map) {
  return mzk_walker_map_is_stale(map) ? NULL : map->own;
}
