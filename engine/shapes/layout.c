#include "layout.h"

#include <string.h>

bool mzk_is_hosted_by(const mzk_layout *layout, const mzk_host *host) {
  return layout->host.reallocate == host->reallocate && layout->host.data == host->data;
}

size_t mzk_layout_bytes(const mzk_layout *layout) {
  return sizeof *layout + layout->ids.size + layout->links.size + layout->neighborhoods.items.size +
         layout->neighborhoods.buckets.size + layout->tiling.rooms.size + layout->tiling.edges.size;
}

static const mzk_shape *shape_of(const mzk_maze_options *options) {
  return options->polygons ? &mzk_polygons : options->shape ? options->shape : &mzk_square;
}

static int32_t floors_of(const mzk_maze_options *options) {
  return options->floors == 0 ? 1 : options->floors;
}

static bool has_too_many_rooms(const mzk_maze_options *options) {
  return (double)options->rows * options->cols * floors_of(options) > MZK_MAX_ROOMS;
}

/* With fewer than three, two rooms would share two sides. */
static const char *wrap_flaw(const mzk_maze_options *options) {
  mzk_position repeat = shape_of(options)->repeat;
  if ((unsigned)options->wrap > MZK_WRAP_BOTH || (options->wrap && repeat.row == 0))
    return "this shape cannot wrap";
  if (options->wrap & MZK_WRAP_HORIZONTAL && (options->cols < 3 || options->cols % repeat.col))
    return repeat.col == 1 ? "a horizontal wrap needs 3 columns or more"
                           : "a horizontal wrap of this shape needs 4, 6, 8... columns";
  if (options->wrap & MZK_WRAP_VERTICAL && (options->rows < 3 || options->rows % repeat.row))
    return repeat.row == 1 ? "a vertical wrap needs 3 rows or more"
                           : "a vertical wrap of this shape needs 4, 6, 8... rows";
  return NULL;
}

const char *mzk_maze_flaw(const mzk_maze_options *options) {
  const char *flaw = mzk_shape_flaw(shape_of(options), options->rows, options->cols);
  if (flaw)
    return flaw;
  if (options->polygons && options->shape)
    return "a maze has either a shape or polygons";
  if (options->floors < 0)
    return "a maze needs at least one floor";
  if (options->floors > 1 && !mzk_shape_has_cols(shape_of(options)))
    return "this shape cannot have floors";
  return has_too_many_rooms(options) ? mzk_status_text(MZK_TOO_LARGE) : wrap_flaw(options);
}

/* Gives a grid a layout with its ids not yet written. */
static bool add_layout(mzk_grid *grid, const mzk_host *host, int32_t floors, mzk_wrap wrap) {
  mzk_layout *made = grid->layout = mzk_allocate(host, sizeof *made);
  if (!made)
    return false;
  grid->square = false;
  mzk_add_refs(&made->refs, 1);
  made->host = *host;
  made->floors = floors;
  made->wrap = wrap;
  made->floor = *grid;
  made->floor.cols /= floors;
  made->floor.size /= (uint32_t)floors;
  return mzk_buffer_fit(host, &made->ids, grid->size, sizeof(uint32_t));
}

static mzk_status list_neighborhoods(mzk_grid *grid) {
  mzk_layout *layout = grid->layout;
  return mzk_list_neighborhoods(grid, &(mzk_pacer){.host = &layout->host}, &layout->neighborhoods,
                                layout->ids.data);
}

static mzk_status release_on_failure(mzk_grid *grid, mzk_status status) {
  if (status != MZK_OK)
    mzk_grid_release(grid);
  return status;
}

mzk_status mzk_grid_for(const mzk_maze_options *options, const mzk_host *host, mzk_grid *grid) {
  mzk_status status = mzk_grid_init(grid, shape_of(options), options->rows, options->cols);
  if (status != MZK_OK)
    return status;
  if (mzk_maze_flaw(options))
    return has_too_many_rooms(options) ? MZK_TOO_LARGE : MZK_BAD_ARGUMENT;
  int32_t floors = floors_of(options);
  if (floors == 1 && !options->wrap && !options->polygons)
    return MZK_OK;
  mzk_grid_init(grid, grid->shape, options->rows, options->cols * floors);
  if (!add_layout(grid, host, floors, options->wrap))
    return release_on_failure(grid, MZK_NO_MEMORY);
  if (options->polygons)
    status =
        mzk_build_tiling(&grid->layout->tiling, host, options->polygons, grid->layout->floor.size);
  return release_on_failure(grid, status == MZK_OK ? list_neighborhoods(grid) : status);
}

static bool copy_buffer(const mzk_host *host, mzk_buffer *copy, const mzk_buffer *buffer) {
  if (!mzk_buffer_fit(host, copy, buffer->size, 1))
    return false;
  if (buffer->size > 0)
    memcpy(copy->data, buffer->data, buffer->size);
  return true;
}

static bool copy_layout(mzk_layout *copy, const mzk_layout *layout) {
  const mzk_host *host = &copy->host;
  copy->tiling.extent = layout->tiling.extent;
  copy->tiling.widest = layout->tiling.widest;
  copy->tiling.has_concave = layout->tiling.has_concave;
  copy->link_count = layout->link_count;
  return copy_buffer(host, &copy->ids, &layout->ids) &&
         copy_buffer(host, &copy->links, &layout->links) &&
         mzk_table_copy(&layout->neighborhoods, host, &copy->neighborhoods) &&
         copy_buffer(host, &copy->tiling.rooms, &layout->tiling.rooms) &&
         copy_buffer(host, &copy->tiling.edges, &layout->tiling.edges);
}

mzk_status mzk_grid_with_own_layout(const mzk_grid *grid, const mzk_host *host, mzk_grid *own) {
  *own = *grid;
  if (!add_layout(own, host, mzk_grid_floors(grid), mzk_grid_wrap(grid)))
    return release_on_failure(own, MZK_NO_MEMORY);
  if (!grid->layout)
    return release_on_failure(own, list_neighborhoods(own));
  return release_on_failure(own, copy_layout(own->layout, grid->layout) ? MZK_OK : MZK_NO_MEMORY);
}
