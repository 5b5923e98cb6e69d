/* Interned strings: each is stored once, under an id, for as long as something uses it. */
#ifndef MZK_TEXTS_H
#define MZK_TEXTS_H

#include <mazekit/marks.h>

#include "table.h"

typedef struct mzk_interned {
  mzk_chained chained;
  char *bytes;
  size_t length;
  uint32_t uses;
  uint32_t oldest, newest, mark_count; /* of the marks that have it as their name */
} mzk_interned;

static inline mzk_interned *mzk_interned_at(const mzk_table *texts, uint32_t id) {
  return mzk_table_item(texts, id);
}

/* 0 if it is not there. */
uint32_t mzk_find_text(const mzk_table *texts, mzk_text text);
/* Counts one more use, and returns the id; 0 if there is no memory. */
uint32_t mzk_hold_text(mzk_table *texts, const mzk_host *host, mzk_text text);
/* Takes 0 too. */
void mzk_drop_text(mzk_table *texts, const mzk_host *host, uint32_t id);

/* `copy` is overwritten. On failure it is empty. */
bool mzk_copy_texts(const mzk_table *texts, const mzk_host *host, mzk_table *copy);
void mzk_release_texts(mzk_table *texts, const mzk_host *host);
size_t mzk_texts_bytes(const mzk_table *texts);

#endif
