#include <mazekit/buffers.h>

size_t mzk_flatten_distances(const mzk_field *field, uint32_t *distances, size_t capacity) {
  uint32_t count = mzk_grid_size(mzk_field_grid(field));
  for (mzk_room room = 0; room < count && count <= capacity; room++)
    distances[room] = mzk_field_at(field, room);
  return count;
}
