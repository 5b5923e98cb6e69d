/* File names and errors, between the C library's terms and Windows' own. */
#ifndef MZL_NAMES_H
#define MZL_NAMES_H

#include <stdbool.h>
#include <wchar.h>

/* The whole path, in the form that has no limit of 260 characters; to be freed. A name that is not
 * UTF-8 is taken to be in the system's code page, as lua.exe's arguments are. NULL on failure. */
wchar_t *mzl_full_name(const char *name);

/* Whether a full name is of a device or a pipe, such as NUL. */
bool mzl_is_device(const wchar_t *name);

/* The errno that stands for GetLastError. */
int mzl_last_error(void);

#endif
