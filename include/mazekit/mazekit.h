/* mazekit, a maze engine. This header includes all the others. */
#ifndef MAZEKIT_H
#define MAZEKIT_H

#include "analysis.h"
#include "base.h"
#include "board.h"
#include "buffers.h"
#include "carver.h"
#include "grid.h"
#include "index.h"
#include "marks.h"
#include "maze.h"
#include "pieces.h"
#include "rng.h"
#include "rules.h"
#include "search.h"
#include "segments.h"
#include "sight.h"
#include "snapshot.h"
#include "walkers.h"

#endif
