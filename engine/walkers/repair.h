#ifndef MZK_REPAIR_H
#define MZK_REPAIR_H

#include "search/field.h"

/* Mends a field that has no powers and no limit. `touched` lists, from `first` on, the rooms that
 * were edited, and gains all that may have changed. It gives up with MZK_UNSUPPORTED where a new
 * search would be cheaper. After that or any failure, the field must be found again. */
mzk_status mzk_repair_field(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_field_query *query, mzk_field *field, mzk_list *touched,
                            size_t first);

#endif
