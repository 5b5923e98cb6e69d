/* The terminal, for the command alone. There is one to a process, so its state is static. */
#ifndef MZL_TERMINAL_H
#define MZL_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

#define MZL_ENTER_OWN_SCREEN "\033[?1049h\033[?25l"
#define MZL_LEAVE_OWN_SCREEN "\033[?25h\033[?1049l"

/* Whether standard output is a terminal that takes escape codes. */
bool mzl_output_is_terminal(void);

/* Raw keys on a screen of its own, put back however the process ends. False unless input and output
 * are both a terminal. */
bool mzl_take_terminal(void);
void mzl_give_back_terminal(void);

/* Reads what has been typed, with arrows as escape codes. Returns how many bytes, which is 0 if
 * nothing came in time, or -1 at the end. */
int mzl_read_keys(char *keys, size_t capacity, int milliseconds);

/* Either is 0 if it is not known. */
typedef struct mzl_terminal_size {
  int lines, columns;
} mzl_terminal_size;

mzl_terminal_size mzl_measure_terminal(void);

enum { MZL_TICKS_A_SECOND = 2, MZL_LONGEST_LABEL = 60 };

/* Shows this label on standard error, if that is a terminal, with the seconds since the line was
 * last away. NULL takes it away. A timer writes it, so it goes on through any call, however long,
 * and work that ends within a tick shows nothing. */
void mzl_show_progress(const char *label);

#endif
