/* A thread's own locale, so that a game's other threads see no change. The old runtime, msvcrt.dll,
 * has only the process's. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "os/os.h"

bool mzl_in_c_locale(void (*work)(void *data), void *data) {
  const char *current = setlocale(LC_ALL, NULL);
  if (strcmp(current, "C") == 0) {
    work(data);
    return true;
  }
  char *before = _strdup(current);
  if (!before)
    return false;
  int sharing = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  (void)setlocale(LC_ALL, "C");
  work(data);
  (void)setlocale(LC_ALL, before);
  if (sharing != -1)
    _configthreadlocale(sharing);
  free(before);
  return true;
}
