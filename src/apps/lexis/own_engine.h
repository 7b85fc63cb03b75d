// Our own engine, in this process: starting a second would double the time to a first answer. It
// is still spoken to in the protocol's lines.
#pragma once

#include "data/catalog.h"

typedef struct OwnEngine OwnEngine;

// Loads the word list, and gives the rules. The catalog must outlive the engine.
OwnEngine *own_engine_new(Catalog *catalog, const Choices *data, Rules *rules, GError **error);
void own_engine_free(OwnEngine *own);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OwnEngine, own_engine_free)

// For commands that take no search, and so are answered by the time that it returns.
void own_engine_send(OwnEngine *own, const char *line);

// The next line, which lasts until the next call of either function. One must be due.
char *own_engine_read(OwnEngine *own);
