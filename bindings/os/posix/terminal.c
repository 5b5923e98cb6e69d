/* mazekit.terminal: raw keys on a screen of its own, put back however the process ends. There is
 * one terminal to a process, so its state is static. It is a module for the command alone, so that
 * a game that embeds the core gets no signal handlers. */
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "check.h"
#include "progress.h"

static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof *SIGNALS };

static struct termios saved_mode;
static struct sigaction saved_actions[SIGNAL_COUNT];
static volatile sig_atomic_t taken;

static bool emit(const char *codes) { return write(STDOUT_FILENO, codes, strlen(codes)) > 0; }

/* Safe in a signal handler. */
static void give_back(void) {
  if (!taken)
    return;
  taken = 0;
  emit("\033[?25h\033[?1049l");
  tcsetattr(STDIN_FILENO, TCSANOW, &saved_mode);
  for (int i = 0; i < SIGNAL_COUNT; i++)
    sigaction(SIGNALS[i], &saved_actions[i], NULL);
}

static void give_back_and_pass_on(int number) {
  give_back();
  (void)raise(number);
}

/* terminal.take(): false unless input and output are both a terminal. */
static int terminal_take(lua_State *L) {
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
    emit("\033[?1049h\033[?25l");
  }
  lua_pushboolean(L, taken);
  return 1;
}

static int terminal_give_back(lua_State *L) {
  (void)L;
  give_back();
  return 0;
}

/* terminal.read_keys(milliseconds): what has been typed, "" if nothing in time, nil at the end. */
static int terminal_read_keys(lua_State *L) {
  int timeout = (int)mzl_check_integer(L, 1, "milliseconds", 0, 1000);
  char keys[256];
  bool ready = poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, timeout) > 0;
  ssize_t count = ready ? read(STDIN_FILENO, keys, sizeof keys) : 0;
  if (ready && count <= 0)
    return 0;
  lua_pushlstring(L, keys, (size_t)count);
  return 1;
}

/* terminal.size(): lines and columns. */
static int terminal_size(lua_State *L) {
  struct winsize size = {0};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  mzl_push_integer(L, size.ws_row ? size.ws_row : 24);
  mzl_push_integer(L, size.ws_col ? size.ws_col : 80);
  return 2;
}

/* terminal.is_output(): whether standard output is a terminal. */
static int terminal_is_output(lua_State *L) {
  lua_pushboolean(L, isatty(STDOUT_FILENO));
  return 1;
}

/* terminal.show_progress(label) */
static int terminal_show_progress(lua_State *L) {
  mzl_show_progress(lua_isnoneornil(L, 1) ? NULL : mzl_check_string(L, 1, "label", NULL));
  return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"is_output", terminal_is_output},
    {"show_progress", terminal_show_progress},
    {"take", terminal_take},
    {"give_back", terminal_give_back},
    {"read_keys", terminal_read_keys},
    {"size", terminal_size},
    {NULL, NULL},
};

MZK_API int luaopen_mazekit_terminal(lua_State *L);
int luaopen_mazekit_terminal(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
