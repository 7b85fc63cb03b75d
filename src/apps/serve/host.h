// What all tabs share: the store, and the data that games are played with. A page chooses data only
// by naming a stored game, or one of the word lists that it was offered.
#pragma once

#include "base/random.h"
#include "data/catalog.h"
#include "serve/store.h"

typedef struct {
    Catalog *catalog;
    Choices chosen;            // by the flags
    const char *lexicon_given; // how another Jackdaw is to be told of the usual word list
    Setup usual;
    char **engine_argv;
    int judges; // how many turns a tab may have graded at once
    Random seeds;
    Store *store;
} Host;

// The names of the word lists on offer, the usual one first.
json_t *host_lexicons(const Host *host);

// Those that a flag chose, or NULL: they need not suit any word list but the usual one.
const char *host_leaves_for(const Host *host, const char *lexicon);

// A setup as it is stored: its "lexicon", "tiles" and "board". It may lack the first.
json_t *host_name_setup(const Setup *setup);
bool host_load_setup(const Host *host, const json_t *names, Setup *setup, GError **error);

// That of the stored game which the request is to be "like", or else of its "lexicon", or else the
// usual one.
bool host_choose_setup(const Host *host, const json_t *request, Setup *setup, GError **error);

// Appends the lines that take an engine from one setup to another.
void host_write_options(GString *out, const Host *host, const Setup *from, const Setup *to);

// Adds the flags that give another Jackdaw the setup.
void host_add_flags(GPtrArray *argv, const Host *host, const Setup *setup);
