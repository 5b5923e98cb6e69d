#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "os/terminal.h"

static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };

static struct termios saved_mode;
static struct sigaction saved_actions[SIGNAL_COUNT];
static volatile sig_atomic_t taken;

static bool emit(const char *codes) { return write(STDOUT_FILENO, codes, strlen(codes)) > 0; }

/* Safe in a signal handler. */
void mzl_give_back_terminal(void) {
  if (!taken)
    return;
  taken = 0;
  emit(MZL_LEAVE_OWN_SCREEN);
  tcsetattr(STDIN_FILENO, TCSANOW, &saved_mode);
  for (int i = 0; i < SIGNAL_COUNT; i++)
    sigaction(SIGNALS[i], &saved_actions[i], NULL);
}

static void give_back_and_pass_on(int number) {
  mzl_give_back_terminal();
  (void)raise(number);
}

bool mzl_output_is_terminal(void) { return isatty(STDOUT_FILENO); }

bool mzl_take_terminal(void) {
  if (!taken && isatty(STDOUT_FILENO) && tcgetattr(STDIN_FILENO, &saved_mode) == 0) {
    struct sigaction action = {.sa_handler = give_back_and_pass_on};
    for (int i = 0; i < SIGNAL_COUNT; i++)
      sigaction(SIGNALS[i], &action, &saved_actions[i]);
    taken = 1;
    struct termios mode = saved_mode;
    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    mode.c_iflag &= ~(tcflag_t)IXON;
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    emit(MZL_ENTER_OWN_SCREEN);
  }
  return taken;
}

int mzl_read_keys(char *keys, size_t capacity, int milliseconds) {
  if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) <= 0)
    return 0;
  ssize_t count = read(STDIN_FILENO, keys, capacity);
  return count > 0 ? (int)count : -1;
}

mzl_terminal_size mzl_measure_terminal(void) {
  struct winsize size = {0};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return (mzl_terminal_size){size.ws_row, size.ws_col};
}
