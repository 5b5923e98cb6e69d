/* What can be seen from where. Sight is symmetric: if one room sees another, that one sees it too.
 *
 * Among square tiles this is Albert Ford's symmetric shadowcasting, in whole numbers: floor is seen
 * if its center is, and a solid tile if any of it is. In other mazes the line between two centers
 * must cross no wall and no solid room, though it may graze them on one side. Cut rooms block
 * sight. One-way passages do not, nor do seals between tiles. */
#ifndef MAZEKIT_SIGHT_H
#define MAZEKIT_SIGHT_H

#include "search.h"

/* The rooms seen from one. Like a field it is a snapshot, and any mzk_find_visible may overwrite
 * it. */
typedef struct mzk_view mzk_view;

MZK_API mzk_status mzk_view_new(const mzk_host *host, mzk_view **view);
MZK_API void mzk_view_free(mzk_view *view);

typedef struct mzk_sight_query {
  mzk_room from;
  bool limited; /* to centers within `radius` on the page */
  double radius;
  /* No floor is seen between two solid tiles that touch at a corner, as in other mazes it never is.
   * A view then takes time for a line to each tile. */
  bool tight_corners;
} mzk_sight_query;

/* Time and memory depend on the radius, and not on the maze's size. A failure midway leaves nothing
 * seen. */
MZK_API mzk_status mzk_find_visible(const mzk_maze *maze, mzk_workspace *workspace,
                                    const mzk_sight_query *query, mzk_view *view);
/* Whether one room is seen. Its time depends on the distance. */
MZK_API mzk_status mzk_sees(const mzk_maze *maze, mzk_workspace *workspace,
                            const mzk_sight_query *query, mzk_room other, bool *seen);

/* The rooms along the line of sight to `other`, from one end to the other, or MZK_NO_PATH if it is
 * not seen. Nothing between them blocks sight. They lie in the workspace, until it is next used. */
MZK_API mzk_status mzk_find_line(const mzk_maze *maze, mzk_workspace *workspace,
                                 const mzk_sight_query *query, mzk_room other,
                                 const mzk_room **rooms, size_t *count);

/* Adds another view's rooms, as a player's memory does. They must be of one shape and size. */
MZK_API mzk_status mzk_view_add(mzk_view *view, const mzk_view *other);

MZK_API const mzk_grid *mzk_view_grid(const mzk_view *view);
MZK_API bool mzk_view_contains(const mzk_view *view, mzk_room room);
MZK_API uint32_t mzk_view_count(const mzk_view *view);
/* The first room seen whose id is `room` or higher, or MZK_NO_ROOM. */
MZK_API mzk_room mzk_view_next(const mzk_view *view, mzk_room room);

#endif
