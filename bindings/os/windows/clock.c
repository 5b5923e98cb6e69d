#include <windows.h>

#include "os/os.h"

double mzl_clock(void) {
  LARGE_INTEGER now;
  LARGE_INTEGER ticks_a_second;
  QueryPerformanceCounter(&now);
  QueryPerformanceFrequency(&ticks_a_second);
  return (double)now.QuadPart / (double)ticks_a_second.QuadPart;
}

/* The time of day moves in steps of milliseconds, so the counter fills in between. */
uint64_t mzl_entropy(void) {
  FILETIME today;
  LARGE_INTEGER now;
  GetSystemTimeAsFileTime(&today);
  QueryPerformanceCounter(&now);
  uint64_t time = (uint64_t)today.dwHighDateTime << 32 | today.dwLowDateTime;
  return (time + (uint64_t)now.QuadPart) ^ (uint64_t)GetCurrentProcessId() << 40;
}
