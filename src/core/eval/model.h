// What training learns: a small model of a full rack's worth, and the curves of win chances.
//
// A rack is worth the sum of the weights of its features. A leave is worth the mean over the racks
// that it can be drawn up to, so a few thousand weights expand to the whole table of leaves.
#pragma once

#include "eval/knowledge.h"

enum {
    MODEL_GROUP = 4, // each group of up to this many tiles is a feature
    // The other features come in one set for each number of blanks, up to MODEL_BLANKS.
    MODEL_BLANKS = 2,
    VOWEL_FEATURES = RACK_SIZE + 1,
    SEVEN_FEATURES = 5,  // how many seven-letter bingos the rack makes
    EIGHT_FEATURES = 16, // the share of the tiles through which it makes an eight
    TRAITS_PER_BLANK_COUNT = VOWEL_FEATURES + SEVEN_FEATURES + EIGHT_FEATURES,
    MODEL_TRAITS = (MODEL_BLANKS + 1) * TRAITS_PER_BLANK_COUNT,
    MAX_FEATURES = SLOT_SETS,
    MAX_MODEL_KINDS = 40, // tables by full rack outgrow memory beyond this
};

typedef struct {
    const Alphabet *alphabet;
    MultisetIndex index;
    double *weights; // the traits, then the groups by multiset number
    int weight_count;
    WinCurve curves[MAX_TILES]; // by unseen tiles
    int curve_count;
} Model;

// A rack's traits, each counted within its own kind.
typedef struct {
    uint8_t sevens;
    uint8_t eights;
} BingoTraits;

// Every weight starts at zero, and the curves untrained.
Model *model_new(const Alphabet *alphabet);
void model_free(Model *model);

// Rounds the weights to hundredths of a point, which is all that a file keeps.
void model_round(Model *model);

// The bingo traits of every full rack, by multiset number. Release them with free().
BingoTraits *model_bingo_traits(const Model *model, const Lexicon *lexicon);

// Lists the weights that a full rack's worth is the sum of. Returns how many.
int model_features(const Model *model, const BingoTraits *traits, const Rack *rack,
                   uint32_t features[MAX_FEATURES]);

double model_rack_value(const Model *model, const BingoTraits *traits, const Rack *rack);

// Fills a table of leaves_table_length() values.
void model_expand_leaves(const Model *model, const BingoTraits *traits, int16_t *values);

// Fills curve_count rows.
void model_expand_wins(const Model *model, uint16_t *chances);
