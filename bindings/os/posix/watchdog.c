/* There is one alarm to a process, so its state is static. */
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "os/os.h"

static const char *message;
static int code;
static struct sigaction saved_alarm, saved_interrupt;

static void end_process(int number) {
  (void)number;
  ssize_t written = write(STDERR_FILENO, message, strlen(message));
  (void)written; /* if that failed, there is nobody to tell */
  _exit(code);
}

void mzl_start_watchdog(double seconds, const char *last_words, int exit_code) {
  message = last_words;
  code = exit_code;
  sigaction(SIGINT, &(struct sigaction){.sa_handler = SIG_DFL}, &saved_interrupt);
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = end_process}, &saved_alarm);
  sigset_t alarm_only; /* the parent may have left it blocked */
  sigemptyset(&alarm_only);
  sigaddset(&alarm_only, SIGALRM);
  sigprocmask(SIG_UNBLOCK, &alarm_only, NULL);
  alarm(seconds < INT_MAX ? (unsigned)seconds + 1 : 0);
}

void mzl_stop_watchdog(void) {
  alarm(0);
  sigaction(SIGALRM, &saved_alarm, NULL);
  sigaction(SIGINT, &saved_interrupt, NULL);
}
