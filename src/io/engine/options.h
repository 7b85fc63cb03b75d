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
    char *data_path; // none of these is NULL; an empty one takes the catalog's default
    char *lexicon;
    char *tiles;
    char *board;
    char *leaves;
    char *wins;
} Options;

void options_init(Options *options);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

// `copy` must not be initialised.
void options_init_copy(Options *copy, const Options *options);

// Names and keywords are read in any case. A refused value changes nothing. Whether a name stands
// for any data is for the catalog to say.
bool options_set(Options *options, const char *name, const char *value, GError **error);

// Sets the option for each choice that is not NULL.
bool options_choose(Options *options, const Choices *choices, GError **error);

// Whether the option says which data to load, or where from.
bool option_chooses_data(const char *name);

// For the chosen player's own move, with no limits, stop flag or reporter.
Request options_request(const Options *options);

// The result points into the options.
Choices options_choices(const Options *options);

// An `option name …` line for each, with its present value as the default.
void options_declare(GString *out, const Options *options);
