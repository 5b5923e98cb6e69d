/* The list of shapes. */
#include <string.h>

#include "grid.h"

extern const mzk_shape mzk_hex, mzk_triangle, mzk_polar;

static const mzk_shape *const SHAPES[] = {&mzk_square, &mzk_hex, &mzk_triangle, &mzk_polar};

const mzk_shape *mzk_shape_at(size_t index) {
  return index < sizeof SHAPES / sizeof(const mzk_shape *) ? SHAPES[index] : NULL;
}

const mzk_shape *mzk_shape_named(const char *name) {
  for (size_t i = 0; mzk_shape_at(i); i++)
    if (strcmp(SHAPES[i]->name, name) == 0)
      return SHAPES[i];
  return NULL;
}

const char *mzk_shape_name(const mzk_shape *shape) { return shape->name; }
bool mzk_shape_has_cols(const mzk_shape *shape) { return !shape->row_start; }
