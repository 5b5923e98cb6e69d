#include <limits.h>
#include <stdlib.h>
#include <windows.h>

#include "os/os.h"

size_t mzl_from_utf16(const char *bytes, size_t length, char *text) {
  wchar_t *units = length % 2 == 0 && length <= INT_MAX / 2 ? malloc(length) : NULL;
  if (!units)
    return SIZE_MAX;
  const unsigned char *pair = (const unsigned char *)bytes;
  int high = *pair == 0xFF; /* which byte of a pair */
  for (size_t i = 0; i < length / 2; i++, pair += 2)
    units[i] = (wchar_t)(pair[high] << 8 | pair[1 - high]);
  int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, (int)(length / 2), text,
                                    2 * (int)length, NULL, NULL);
  free(units);
  return written > 0 ? (size_t)written : SIZE_MAX;
}
