// Deals rounds of Lexis at random: from a model of the machine, or from rounds that were recorded.
#pragma once

#include "base/random.h"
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
} Dealer;

// The tiles of the set, without its blanks, and premiums as often as the board has them.
Dealer dealer_of_rules(const Rules *rules, uint64_t seed);
void dealer_clear(Dealer *dealer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dealer, dealer_clear)

// Every tile, as in AAABC?; four percentages, as in 10,5,7.5,4; a file with a round on each line.
bool dealer_set_bag(Dealer *dealer, const char *tiles, GError **error);
bool dealer_set_premiums(Dealer *dealer, const char *percents, GError **error);
bool dealer_load_rounds(Dealer *dealer, const char *path, GError **error);

LexisRound dealer_deal(Dealer *dealer);

// A sentence or two.
char *dealer_describe(const Dealer *dealer);
