/* What the terminal, the line of progress and the watchdog share. They write past the C library,
 * since they may do so from another thread. */
#ifndef MZL_CONSOLE_H
#define MZL_CONSOLE_H

#include <stdbool.h>
#include <string.h>
#include <windows.h>

static inline void mzl_emit(DWORD stream, const char *text) {
  DWORD written;
  WriteFile(GetStdHandle(stream), text, (DWORD)strlen(text), &written, NULL);
}

/* False if the stream is no console, or one from before Windows 10. */
static inline bool mzl_allow_escape_codes(DWORD stream) {
  const DWORD codes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  HANDLE console = GetStdHandle(stream);
  DWORD mode;
  return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | codes);
}

#endif
