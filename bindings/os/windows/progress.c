/* The line of progress, written from a timer's thread. */
#include "os/terminal.h"

#include <stdio.h>

#include "console.h"

static HANDLE timer;

/* These are used only under the lock. */
static SRWLOCK lock = SRWLOCK_INIT;
static char shown[MZL_LONGEST_LABEL + 1];
static int ticks;

static void CALLBACK tick(void *data, BOOLEAN fired) {
  (void)data;
  (void)fired;
  char line[MZL_LONGEST_LABEL + 32];
  AcquireSRWLockExclusive(&lock);
  (void)snprintf(line, sizeof line, "\r%s, %d s\033[K\r", shown, ++ticks / MZL_TICKS_A_SECOND);
  mzl_emit(STD_ERROR_HANDLE, line);
  ReleaseSRWLockExclusive(&lock);
}

static void take_line_away(void) {
  DeleteTimerQueueTimer(NULL, timer, INVALID_HANDLE_VALUE); /* which waits for a tick under way */
  timer = NULL;
  if (ticks > 0)
    mzl_emit(STD_ERROR_HANDLE, "\033[K");
  ticks = 0;
}

void mzl_show_progress(const char *label) {
  const DWORD period = 1000 / MZL_TICKS_A_SECOND;
  if (label) {
    AcquireSRWLockExclusive(&lock);
    (void)snprintf(shown, sizeof shown, "%.*s", MZL_LONGEST_LABEL, label);
    ReleaseSRWLockExclusive(&lock);
    if (!timer && mzl_allow_escape_codes(STD_ERROR_HANDLE))
      CreateTimerQueueTimer(&timer, NULL, tick, NULL, period, period, WT_EXECUTEDEFAULT);
  } else if (timer) {
    take_line_away();
  }
}
