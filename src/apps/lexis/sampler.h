// Deals rounds of Lexis at random: from a model of the machine, or from rounds that were recorded.
#pragma once

#include "base/random.h"
#include "data/catalog.h"
#include "lexis/solver.h"
#include "rules/rules.h"
#include "util/error.h"

enum { PREMIUM_KINDS = 4 }; // double letter, triple letter, double word, triple word

typedef struct {
    const Alphabet *alphabet;
    Random random;
    Tile bag[MAX_TILES]; // full again for each round
    int bag_count;
    bool bag_is_chosen;
    double percents[PREMIUM_KINDS]; // the chance that any one square is of each kind
    GArray *recorded;               // of LexisRound; if not NULL, it replaces the model
} RoundSampler;

// The tiles of the set, without its blanks, and premiums as often as the board has them.
RoundSampler sampler_of_rules(const Rules *rules, uint64_t seed);
void sampler_clear(RoundSampler *sampler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RoundSampler, sampler_clear)

// Every tile, as in AAABC?; four percentages, as in 10,5,7.5,4; a file with a round on each line.
bool sampler_set_bag(RoundSampler *sampler, const char *tiles, GError **error);
bool sampler_set_premiums(RoundSampler *sampler, const char *percents, GError **error);
bool sampler_load_rounds(RoundSampler *sampler, Catalog *catalog, const char *path, GError **error);

LexisRound sampler_deal(RoundSampler *sampler);

// A sentence or two.
char *sampler_describe(const RoundSampler *sampler);
