/* A thread's own locale, so that a game's other threads see no change. */
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "os/os.h"

bool mzl_in_c_locale(void (*work)(void *data), void *data) {
  locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  if (!plain)
    return false;
  locale_t before = uselocale(plain);
  work(data);
  uselocale(before);
  freelocale(plain);
  return true;
}
