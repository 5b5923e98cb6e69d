#include "edits.h"

void mzk_tell_watchers(mzk_maze *maze, mzk_edit edit) {
  bool is_everywhere = edit.room == MZK_EVERY_ROOM;
  if (edit.kind == MZK_EDIT_WALLS)
    mzk_save_for_snapshots(maze, is_everywhere ? 0 : edit.room,
                           is_everywhere ? maze->grid.size - 1 : edit.room);
  if (maze->journal.data)
    ((mzk_edit *)maze->journal.data)[maze->revision % MZK_JOURNAL_LENGTH] = edit;
}

bool mzk_keep_journal(mzk_maze *maze) {
  if (!maze->journal.data)
    maze->journal_start = maze->revision;
  maze->is_watched = true;
  return mzk_buffer_fit(&maze->host, &maze->journal, MZK_JOURNAL_LENGTH, sizeof(mzk_edit));
}

bool mzk_next_edit(const mzk_maze *maze, uint64_t *revision, mzk_edit *edit) {
  if (*revision == maze->revision)
    return false;
  if (maze->journal.data && *revision >= maze->journal_start &&
      maze->revision - *revision <= MZK_JOURNAL_LENGTH) {
    *edit = ((const mzk_edit *)maze->journal.data)[++*revision % MZK_JOURNAL_LENGTH];
  } else {
    *edit = (mzk_edit){MZK_EDIT_GRID, MZK_EVERY_ROOM};
    *revision = maze->revision;
  }
  return true;
}
