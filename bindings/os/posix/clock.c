#include <time.h>
#include <unistd.h>

#include "os/os.h"

static uint64_t nanoseconds(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

double mzl_clock(void) { return (double)nanoseconds(CLOCK_MONOTONIC) / 1e9; }

uint64_t mzl_entropy(void) { return nanoseconds(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40; }
