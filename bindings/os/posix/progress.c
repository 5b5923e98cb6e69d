/* The line of progress, written from a signal handler. */
#include "os/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* Changed only while the signal is blocked. */
static char line[MZL_LONGEST_LABEL + 32];
static size_t label_end;
static volatile sig_atomic_t ticks;

static void emit(const char *text, size_t length) {
  if (tcgetpgrp(STDERR_FILENO) == getpgrp() && write(STDERR_FILENO, text, length) < 0)
    return; /* there is nobody to tell */
}

/* A signal handler, and so without printf. */
static void tick(int number) {
  static const char ENDING[] = " s\033[K\r";
  (void)number;
  if (label_end == 0) /* it was waiting when the line was taken away */
    return;
  int saved = errno;
  int seconds = ++ticks / MZL_TICKS_A_SECOND;
  int place = 1;
  while (seconds / place >= 10)
    place *= 10;
  size_t end = label_end;
  for (; place > 0; place /= 10)
    line[end++] = (char)('0' + seconds / place % 10);
  memcpy(line + end, ENDING, sizeof ENDING);
  emit(line, end + sizeof ENDING - 1);
  errno = saved;
}

static void set_timer(suseconds_t microseconds) {
  struct timeval period = {.tv_usec = microseconds};
  setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static void change_line(const char *label) {
  if (label && label_end == 0) {
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick, .sa_flags = SA_RESTART}, NULL);
    set_timer(1000000 / MZL_TICKS_A_SECOND);
  } else if (!label) {
    set_timer(0);
    if (ticks > 0)
      emit("\033[K", 3);
    ticks = 0;
  }
  label_end = label ? (size_t)snprintf(line, sizeof line, "\r%.*s, ", MZL_LONGEST_LABEL, label) : 0;
}

void mzl_show_progress(const char *label) {
  if (label_end == 0 && !(label && isatty(STDERR_FILENO)))
    return;
  sigset_t alarm;
  sigset_t before;
  sigemptyset(&alarm);
  sigaddset(&alarm, SIGALRM);
  sigprocmask(SIG_BLOCK, &alarm, &before);
  change_line(label);
  sigprocmask(SIG_SETMASK, &before, NULL);
}
