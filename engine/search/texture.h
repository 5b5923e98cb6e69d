/* Which family of kernels suits a maze. It decides speed alone. */
#ifndef MZK_TEXTURE_H
#define MZK_TEXTURE_H

#include "workspace.h"

typedef enum mzk_texture {
  MZK_UNTUNED,   /* only the plain kernels serve it */
  MZK_CORRIDORS, /* a test of its openings is a toss of a coin */
  MZK_HALLS      /* the processor can foresee such tests */
} mzk_texture;

mzk_texture mzk_texture_of(const mzk_maze *maze, const mzk_workspace *workspace);

#endif
