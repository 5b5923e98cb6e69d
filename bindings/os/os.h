/* All that the bindings need of the operating system. Each folder here supplies it for one. */
#ifndef MZL_OS_H
#define MZL_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Seconds that never run backward. */
double mzl_clock(void);
/* Bits that differ between runs and between processes. Not for secrets. */
uint64_t mzl_entropy(void);

/* File names are UTF-8 where the system has a say. Functions that return an int return 0 or an
 * errno. */

#ifdef _WIN32
#define MZL_FOLDER_SEPARATORS "/\\"
#else
#define MZL_FOLDER_SEPARATORS "/"
#endif

/* Opens a file, or for NULL standard input, to read its bytes as they are. `size` is how many are
 * left, or 0 if it does not tell. */
int mzl_open_file(const char *name, FILE **file, uint64_t *size);
int mzl_remove_file(const char *name);

/* In two parts, so that a huge text need not be copied to add a line break to it. */
typedef struct mzl_contents {
  const char *parts[2];
  size_t lengths[2];
} mzl_contents;

/* Replaces a file whole or not at all, or writes to a stream. */
int mzl_write_file(const char *name, const mzl_contents *contents);

/* A stream is a pipe, a device, or an open descriptor such as /dev/stdout. */
typedef enum mzl_file_kind { MZL_NOTHING, MZL_FILE, MZL_FOLDER, MZL_STREAM } mzl_file_kind;

mzl_file_kind mzl_kind_of_file(const char *name);

/* Calls `work` with this thread in the C locale. It must return, and not jump out. False if there
 * is no memory for that. */
bool mzl_in_c_locale(void (*work)(void *data), void *data);

/* Converts UTF-16 that begins with its byte order mark. `text` has space for twice as many bytes.
 * Returns its length, or SIZE_MAX if the bytes are not UTF-16. It keeps the mark. */
size_t mzl_from_utf16(const char *bytes, size_t length, char *text);

/* Unless stopped in time, the watchdog writes its last words to standard error and ends the
 * process, whatever that is doing. Until then Ctrl-C ends it too. For the command alone. */
void mzl_start_watchdog(double seconds, const char *last_words, int exit_code);
void mzl_stop_watchdog(void);

/* mzk_host's reallocate, by malloc. */
void *mzl_reallocate(void *data, void *block, size_t old_size, size_t new_size);

/* The same. Where the system allows, a large block lies on large pages, which take
 * far fewer faults to touch, and grows without being copied. */
void *mzl_reallocate_on_large_pages(void *block, size_t old_size, size_t new_size);

#endif
