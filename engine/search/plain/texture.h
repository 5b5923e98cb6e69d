/* Which family of kernels is fastest on a maze. All give the same answers. */
#ifndef MZK_TEXTURE_H
#define MZK_TEXTURE_H

#include "search/workspace.h"

typedef enum mzk_texture {
  MZK_UNTUNED,   /* only the plain kernels serve it */
  MZK_CORRIDORS, /* the processor cannot predict which sides are open */
  MZK_OPEN_FLOOR /* it can: nearly all are */
} mzk_texture;

mzk_texture mzk_texture_of(const mzk_maze *maze, const mzk_workspace *workspace);

#endif
