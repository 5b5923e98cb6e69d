/* A function marked MZK_SPECIALIZED takes constant arguments, and is compiled afresh for each call,
 * so that its loops do not test them. */
#ifndef MZK_INLINE_H
#define MZK_INLINE_H

#if defined(__GNUC__)
#define MZK_SPECIALIZED __attribute__((always_inline)) inline
#else
#define MZK_SPECIALIZED inline
#endif

#endif
