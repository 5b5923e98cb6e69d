#ifndef MZK_FIELD_H
#define MZK_FIELD_H

#include "workspace.h"

/* Fits the field to a grid with no room reached. Returns its steps, or NULL with it unchanged. */
uint32_t *mzk_field_reset(mzk_field *field, const mzk_grid *grid);

#endif
