/* Every edit to a maze passes through mzk_before_edit. It counts the edit, so that what was worked
 * out from the maze can tell that it is stale; and if anything is watching, it saves the room for
 * snapshots and writes the edit in the journal.
 *
 * The journal is a ring of the latest edits. A reader remembers a revision, and later asks for the
 * edits after it. A reader that has fallen too far behind is told that everything has changed. */
#ifndef MZK_EDITS_H
#define MZK_EDITS_H

#include "maze.h"

#define MZK_EVERY_ROOM MZK_NO_ROOM

enum { MZK_JOURNAL_LENGTH = 4096 };

typedef struct mzk_edit {
  mzk_edit_kind kind;
  mzk_room room; /* for a mark on a wall, either of its rooms */
} mzk_edit;

void mzk_tell_watchers(mzk_maze *maze, mzk_edit edit);

static inline void mzk_before_edit(mzk_maze *maze, mzk_edit_kind kind, mzk_room room) {
  maze->last_edits[kind] = ++maze->revision;
  if (maze->is_watched)
    mzk_tell_watchers(maze, (mzk_edit){kind, room});
}

/* Whether the walls, costs or grid have changed since a revision. Marks and ends do not count. */
static inline bool mzk_has_ground_changed(const mzk_maze *maze, uint64_t since) {
  return maze->revision != since &&
         (maze->last_edits[MZK_EDIT_WALLS] > since || maze->last_edits[MZK_EDIT_COSTS] > since ||
          maze->last_edits[MZK_EDIT_GRID] > since);
}

/* Starts the journal, unless it is kept already. False if there is no memory. */
bool mzk_keep_journal(mzk_maze *maze);

/* Reads the edit after `*revision`, and advances `*revision`. False if there are no more. If the
 * journal has lost the edits wanted, it gives one MZK_EDIT_GRID for MZK_EVERY_ROOM instead. */
bool mzk_next_edit(const mzk_maze *maze, uint64_t *revision, mzk_edit *edit);

/* These two are in snapshot.c. */
void mzk_save_for_snapshots(const mzk_maze *maze, mzk_room first, mzk_room last);
void mzk_detach_snapshots(mzk_maze *maze);

#endif
