#include <iconv.h>

#include "os/os.h"

size_t mzl_from_utf16(const char *bytes, size_t length, char *text) {
  iconv_t converter = iconv_open("UTF-8", *bytes == '\xFF' ? "UTF-16LE" : "UTF-16BE");
  if ((intptr_t)converter == -1)
    return SIZE_MAX;
  char *in = (char *)bytes;
  char *out = text;
  size_t space = 2 * length;
  bool converted = iconv(converter, &in, &length, &out, &space) != (size_t)-1;
  iconv_close(converter);
  return converted ? (size_t)(out - text) : SIZE_MAX;
}
