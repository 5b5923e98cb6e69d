#ifndef MZL_PROGRESS_H
#define MZL_PROGRESS_H

/* Shows this label on standard error, if that is a terminal, with the seconds since the line was
 * last away. NULL takes it away. Work that ends within half a second shows nothing. */
void mzl_show_progress(const char *label);

#endif
