#ifndef SPEC_REQUIRE_H
#define SPEC_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool holds, const char *what) {
  if (!holds) {
    (void)fprintf(stderr, "failed: %s\n", what);
    exit(1);
  }
}

#endif
