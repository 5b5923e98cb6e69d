/* Lua's pattern matching, for the sandbox. Lua's own can backtrack for years where no hook reaches
 * it. This one counts its work, and asks the host every so often whether to stop. */
#ifndef MZL_MATCHER_H
#define MZL_MATCHER_H

#include "core/runtime/runtime.h"

enum { MZL_MOST_CAPTURES = 32 };

/* In place of a capture's length. */
enum { MZL_UNCLOSED = -1, MZL_POSITION = -2 };

typedef struct mzl_capture {
  const char *start;
  ptrdiff_t length;
} mzl_capture;

/* The text and the pattern are Lua strings, and so have a NUL after their ends. */
typedef struct mzl_matcher {
  lua_State *L;
  const char *text, *text_end, *pattern, *pattern_end;
  size_t work; /* since the host was last asked */
  int depth, capture_count;
  mzl_capture captures[MZL_MOST_CAPTURES];
} mzl_matcher;

/* Counts so many bytes' worth of work, and may raise an error to stop it. */
void mzl_charge(mzl_matcher *m, size_t work);

/* Matches the pattern at exactly one place. Returns the end of the match, or NULL. */
const char *mzl_match_at(mzl_matcher *m, const char *at);

#endif
