// The engine's options: their values, and the one table that names, checks and declares them.
#pragma once

#include "data/catalog.h"
#include "player/player.h"

typedef struct {
    int player; // the row of named_players that last reset the strategy
    Strategy strategy;
    uint64_t seed;
    int threads;
    int endgame_hash_mb;
    ChallengeRule challenge;
    const char *data_path;
    Choices data; // no name is NULL; an empty one takes the catalog's default
} Options;

void options_init(Options *options);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

// `copy` must not be initialised.
void options_init_copy(Options *copy, const Options *options);

// Names and keywords are read in any case. A refused value changes nothing. Whether a name stands
// for any data is for the catalog to say. Each search parameter is an option too, never declared.
bool options_set(Options *options, const char *name, const char *value, GError **error);

// Sets the option for each choice that is not NULL.
bool options_choose(Options *options, const Choices *choices, GError **error);

// 0 unless the option says which data to load, or where from. Each needs those of a lower order.
int option_load_order(const char *name);

// Whether a page in a browser may set it. False for an unknown name.
bool option_is_for_browser(const char *name);

// For the chosen player's own move, with no limits, stop flag or reporter.
Request options_request(const Options *options);

// An `option name …` line for each, with its present value as the default.
void options_declare(GString *out, const Options *options);
