#include <mazekit/base.h>

const char *mzk_status_text(mzk_status status) {
  switch (status) {
  case MZK_OK:
    return "done";
  case MZK_NO_PATH:
    return "no path";
  case MZK_BAD_ARGUMENT:
    return "bad argument";
  case MZK_TOO_LARGE:
    return "past the limit of 2^28 (268435456) rooms or spaces";
  case MZK_NO_MEMORY:
    return "not enough memory";
  case MZK_STALE:
    return "the maze has been edited since its index was built, or since the last update";
  case MZK_INTERRUPTED:
    return "interrupted";
  case MZK_RULE_FAILED:
    return "a rule failed, or gave two answers to one question";
  case MZK_TOO_MANY_STATES:
    return "too many states";
  case MZK_UNSUPPORTED:
    return "this call cannot heed something that the maze has, or an option given";
  case MZK_NO_SUCH_MAZE:
    return "no maze of this seed is as asked";
  case MZK_BAD_FILE:
    return "the file cannot be read or written";
  }
  return "unknown status";
}
