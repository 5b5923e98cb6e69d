#ifndef MZL_SANDBOX_H
#define MZL_SANDBOX_H

/* A format for the seconds. */
#define MZL_TIME_LIMIT_MESSAGE "the script passed its time limit of %g s"

#endif
