// The engine as a whole: lines in, lines out. protocol/README.md says what they mean.
//
// One thread calls these functions. Searches run on another, which starts when first needed.
#pragma once

#include "engine/options.h"
#include "engine/output.h"

enum { MAX_WAITING_MB = 32 }; // of memory, for the commands sent during a search

enum { MOST_HELD_BYTES = 12000 }; // of answers, past which engine_feed() flushes

typedef struct Engine Engine;

// Copies the options. The engine has the catalog to itself until it is freed.
Engine *engine_new(const Options *options, Catalog *catalog, const Listener *listener);

// Takes one line, with or without its end, and waits only for room among the commands that
// are waiting. Returns false once the engine has been told to quit; later lines are dropped.
bool engine_send(Engine *engine, const char *line, size_t size);

// The same, but quicker: an instant search is done on the caller's thread, and a run of answers to
// them is held to go out together. Flush once there are no more lines at hand.
bool engine_feed(Engine *engine, const char *line, size_t size);
void engine_flush(Engine *engine);

// Returns when every line sent has been answered, as at the end of input: a bounded search
// finishes and an infinite one stops. More lines may be sent afterwards.
void engine_wait(Engine *engine);

// As `quit`: searches are cut short, and still answered.
void engine_free(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_free)
