/* What every part of the engine shares: status codes, and the host, through which it allocates
 * memory and can be interrupted.
 *
 * The engine has no global state and never prints or exits. Pointers must not be NULL unless a
 * comment allows it; every mzk_*_free takes NULL. */
#ifndef MAZEKIT_BASE_H
#define MAZEKIT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MZK_VERSION "0.1.0"

/* The most rooms in a maze, or spaces on a board. */
#define MZK_MAX_ROOMS (UINT32_C(1) << 28)

#ifdef __cplusplus
#define MZK_LINKAGE extern "C"
#else
#define MZK_LINKAGE extern
#endif

#if defined(_WIN32) && defined(MZK_BUILDING_DLL)
#define MZK_API MZK_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MZK_API MZK_LINKAGE __attribute__((visibility("default")))
#else
#define MZK_API MZK_LINKAGE
#endif

typedef enum mzk_status {
  MZK_OK,
  MZK_NO_PATH,      /* the search ran to its end and met no goal */
  MZK_BAD_ARGUMENT, /* a room off the maze, a side that is not there, a size of 0 */
  MZK_TOO_LARGE,    /* more than MZK_MAX_ROOMS */
  MZK_NO_MEMORY,
  MZK_STALE,           /* the maze has been edited under an index, or by its rules */
  MZK_INTERRUPTED,     /* the host's poll asked to stop */
  MZK_RULE_FAILED,     /* a rule said so, or gave two answers to one question */
  MZK_TOO_MANY_STATES, /* a search under rules has reached its limit */
  MZK_UNSUPPORTED,     /* the call cannot handle a feature of the maze or the query */
  MZK_NO_SUCH_MAZE,    /* the seed gives no maze that meets the recipe */
  MZK_BAD_FILE         /* a file cannot be read or written */
} mzk_status;

/* A short description of a status, in static storage. */
MZK_API const char *mzk_status_text(mzk_status status);

/* Each object keeps a copy of the host that it was made with. A NULL host, or a NULL function,
 * means malloc and no interruptions. */
typedef struct mzk_host {
  /* Like realloc, but told the old size. A new size of 0 frees the block. */
  void *(*reallocate)(void *data, void *block, size_t old_size, size_t new_size);
  /* Called now and then from long loops. Returning true ends the call with MZK_INTERRUPTED. */
  bool (*poll)(void *data);
  void *data;
} mzk_host;

#endif
