#include "os/terminal.h"

#include <stdio.h>

#include "console.h"

static DWORD saved_mode;
static volatile LONG taken;

/* Windows calls this on a thread of its own, before it ends the process. */
static BOOL WINAPI give_back_and_pass_on(DWORD event) {
  (void)event;
  if (InterlockedExchange(&taken, 0)) {
    mzl_emit(STD_OUTPUT_HANDLE, MZL_LEAVE_OWN_SCREEN);
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), saved_mode);
  }
  return FALSE;
}

void mzl_give_back_terminal(void) {
  give_back_and_pass_on(0);
  SetConsoleCtrlHandler(give_back_and_pass_on, FALSE);
}

bool mzl_output_is_terminal(void) { return mzl_allow_escape_codes(STD_OUTPUT_HANDLE); }

bool mzl_take_terminal(void) {
  const DWORD cooked = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT;
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (!taken && mzl_output_is_terminal() && GetConsoleMode(input, &saved_mode)) {
    taken = 1;
    SetConsoleCtrlHandler(give_back_and_pass_on, TRUE);
    SetConsoleMode(input, saved_mode & ~cooked);
    mzl_emit(STD_OUTPUT_HANDLE, MZL_ENTER_OWN_SCREEN);
  }
  return taken;
}

/* Writes a key as a terminal would send it, and returns the length. */
static int spell(const KEY_EVENT_RECORD *key, char *text, size_t capacity) {
  static const char ARROWS[] = "DACB"; /* from VK_LEFT to VK_DOWN */
  WORD code = key->wVirtualKeyCode;
  WCHAR character = key->uChar.UnicodeChar;
  if (code >= VK_LEFT && code <= VK_DOWN)
    return snprintf(text, capacity, "\033[%c", ARROWS[code - VK_LEFT]);
  return character > 0 && character < 128 ? snprintf(text, capacity, "%c", character) : 0;
}

int mzl_read_keys(char *keys, size_t capacity, int milliseconds) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (WaitForSingleObject(input, (DWORD)milliseconds) == WAIT_TIMEOUT)
    return 0;
  INPUT_RECORD event;
  DWORD count;
  if (!ReadConsoleInputW(input, &event, 1, &count))
    return -1;
  bool is_press = count > 0 && event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown;
  return is_press ? spell(&event.Event.KeyEvent, keys, capacity) : 0;
}

mzl_terminal_size mzl_measure_terminal(void) {
  CONSOLE_SCREEN_BUFFER_INFO screen;
  if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen))
    return (mzl_terminal_size){0};
  SMALL_RECT window = screen.srWindow;
  return (mzl_terminal_size){window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}
