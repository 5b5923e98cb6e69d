#ifndef MZK_BACKTRACE_H
#define MZK_BACKTRACE_H

#include "wave.h"

/* Writes the steps + 1 rooms that lead to `last`, an arrival in a finished wave's newest level, and
 * uses the log up. Of two ways back it takes the lower side. With `rival` it takes the other at the
 * first place that has two, and returns MZK_NO_PATH if none has. */
mzk_status mzk_backtrace(mzk_wave *wave, mzk_arrival last, bool rival, mzk_room *rooms);

#endif
