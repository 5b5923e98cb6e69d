/* Marks: named things in a maze's rooms and on its walls, such as keys, doors and spawn points.
 *
 * A place holds each name once, and a wall is one place from both its sides. Marks go with their
 * maze through copies, and cutting a room away removes those that were put there. */
#ifndef MAZEKIT_MARKS_H
#define MAZEKIT_MARKS_H

#include "maze.h"

/* A string of any bytes. In a text that you pass, a length of 0 means that it ends at the first
 * NUL. A text that you get back has its length set, ends with a NUL, and lasts until the marks
 * change. */
typedef struct mzk_text {
  const char *bytes;
  size_t length;
} mzk_text;

typedef enum mzk_value_type { MZK_NO_VALUE, MZK_BOOLEAN, MZK_NUMBER, MZK_TEXT } mzk_value_type;

/* Only the member that `type` names counts. */
typedef struct mzk_value {
  mzk_value_type type;
  bool boolean;
  double number; /* finite */
  mzk_text text;
} mzk_value;

typedef struct mzk_mark {
  mzk_text name; /* not empty */
  mzk_room room;
  bool on_wall;
  int side; /* of the room, if it is on a wall */
  mzk_value value;
} mzk_mark;

/* Adds a mark, and replaces any of the same name in the same place. The texts are copied. */
MZK_API mzk_status mzk_maze_add_mark(mzk_maze *maze, const mzk_mark *mark);

/* These two look for the mark with the name and place of `mark`, and say whether there was one. */

/* Fills in the rest of `mark`. On a wall, its room and side become those that it was added with. */
MZK_API bool mzk_maze_find_mark(const mzk_maze *maze, mzk_mark *mark);
MZK_API bool mzk_maze_remove_mark(mzk_maze *maze, const mzk_mark *mark);

/* Counts the marks of one name, or all marks if the name's bytes are NULL. */
MZK_API size_t mzk_maze_count_marks(const mzk_maze *maze, mzk_text name);

/* A number that changes whenever the marks do. */
MZK_API uint64_t mzk_maze_marks_revision(const mzk_maze *maze);

/* A position in a listing of marks. It starts at 0, and is valid until the marks change. */
typedef uint32_t mzk_mark_cursor;

/* Gives the next mark of one name, oldest first and in constant time. If the name's bytes are NULL
 * it goes through all marks, in no fixed order, except that the marks of one place come oldest
 * first. False at the end. */
MZK_API bool mzk_maze_next_mark(const mzk_maze *maze, mzk_text name, mzk_mark_cursor *cursor,
                                mzk_mark *mark);

/* Gives the next mark in the place of `mark`, oldest first. */
MZK_API bool mzk_maze_next_mark_here(const mzk_maze *maze, mzk_mark_cursor *cursor, mzk_mark *mark);

#endif
