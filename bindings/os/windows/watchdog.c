/* There is one watchdog to a process, so its state is static. */
#include <signal.h>

#include "console.h"
#include "os/os.h"

static const char *message;
static int code;
static HANDLE timer;
static void (*saved_interrupt)(int);

static void CALLBACK end_process(void *data, BOOLEAN fired) {
  (void)data;
  (void)fired;
  mzl_emit(STD_ERROR_HANDLE, message);
  TerminateProcess(GetCurrentProcess(), (UINT)code);
}

void mzl_start_watchdog(double seconds, const char *last_words, int exit_code) {
  message = last_words;
  code = exit_code;
  saved_interrupt = signal(SIGINT, SIG_DFL);
  if (seconds * 1000 < MAXLONG)
    CreateTimerQueueTimer(&timer, NULL, end_process, NULL, (DWORD)(seconds * 1000), 0,
                          WT_EXECUTEONLYONCE);
}

void mzl_stop_watchdog(void) {
  if (timer)
    DeleteTimerQueueTimer(NULL, timer, INVALID_HANDLE_VALUE);
  timer = NULL;
  (void)signal(SIGINT, saved_interrupt);
}
