/* A maze's marks, in a hash table by place. Those of one name are also linked to each other, so
 * neither finding a place's marks nor listing a name's looks at the rest. All zeros is no marks. */
#ifndef MZK_MARKS_H
#define MZK_MARKS_H

#include <mazekit/marks.h>
#include <string.h>

#include "base/pool.h"

static inline size_t mzk_text_length(mzk_text text) {
  return !text.bytes ? 0 : text.length ? text.length : strlen(text.bytes);
}

typedef struct mzk_marks {
  mzk_table entries;
  mzk_table texts; /* a pool of names and values */
} mzk_marks;

/* `copy` is overwritten. On failure it is empty. */
bool mzk_copy_marks(const mzk_marks *marks, const mzk_host *host, mzk_marks *copy);
void mzk_release_marks(mzk_marks *marks, const mzk_host *host);
size_t mzk_marks_bytes(const mzk_marks *marks);

/* Removes the marks in a room, and those on its walls that were added from this side. */
void mzk_remove_marks_of_room(mzk_maze *maze, mzk_room room);

#endif
