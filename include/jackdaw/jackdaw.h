// Jackdaw as a library: the engine's line protocol, without the pipes.
//
// An engine takes the commands that the jackdaw program reads, and gives the lines that it prints.
// Engines share nothing, so each may have a thread of its own; use one from one thread at a time.
#ifndef JACKDAW_H
#define JACKDAW_H

#include <stdbool.h>

#ifdef __GNUC__
#define JACKDAW_API __attribute__((visibility("default")))
#else
#define JACKDAW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Jackdaw Jackdaw;

// Gets each line of output, as UTF-8 without its end; the text lasts only for the call. Calls come
// from the sender's thread or the engine's, never two at once, and must not call the engine.
typedef void JackdawLineCallback(void *context, const char *line);

// Such as "0.1.0".
JACKDAW_API const char *jackdaw_version(void);

// Loads nothing yet, and cannot fail: errors come as lines.
JACKDAW_API Jackdaw *jackdaw_new(JackdawLineCallback *callback, void *context);

// Takes a command, or several with line ends between, and does not wait for a search unless 32 MB
// of commands are waiting already. Returns false once the engine has been sent `quit`.
JACKDAW_API bool jackdaw_send(Jackdaw *engine, const char *lines);

// Returns when everything sent has been answered. A `go infinite` is stopped.
JACKDAW_API void jackdaw_wait(Jackdaw *engine);

// Cuts any search short, which still gets its `bestmove`. NULL is allowed.
JACKDAW_API void jackdaw_free(Jackdaw *engine);

#ifdef __cplusplus
}
#endif

#endif
