#include "eval/model.h"

#include <math.h>

#include "base/memory.h"

Model *model_new(const Alphabet *alphabet) {
    Model *model = allocate(1, sizeof *model);
    model->alphabet = alphabet;
    multiset_index_init(&model->index, alphabet->kinds);
    model->weight_count = MODEL_TRAITS + (int)model->index.ends[MODEL_GROUP];
    model->weights = allocate((size_t)model->weight_count, sizeof *model->weights);
    model->curve_count = win_table_rows(alphabet);
    for (int unseen = 0; unseen < model->curve_count; unseen++)
        model->curves[unseen] = win_curve_untrained(unseen);
    return model;
}

void model_free(Model *model) {
    if (model)
        free(model->weights);
    free(model);
}

void model_round(Model *model) {
    for (int i = 0; i < model->weight_count; i++)
        model->weights[i] = round(model->weights[i] * 100) / 100;
}

// Going from each word to the racks that make it is far quicker than trying every rack.
typedef struct {
    const Model *model;
    uint16_t *sevens;       // by rack
    LetterSet *completions; // by rack: the letters through which it makes an eight
    BingoTraits *traits;
} BingoCensus;

// Credits the rack, and those in which blanks stand for its tiles from `first` on.
static void credit_racks(BingoCensus *census, Rack rack, int first, int blanks, Tile through) {
    uint32_t number = multiset_number(&census->model->index, &rack);
    if (through)
        census->completions[number] |= bit(through);
    else if (census->sevens[number] < UINT16_MAX)
        census->sevens[number]++;
    if (blanks == census->model->alphabet->counts[BLANK])
        return;
    for (int slot = first; slot < RACK_SIZE; slot++) {
        if (slot > first && rack.tiles[slot] == rack.tiles[slot - 1])
            continue;
        Rack blanked = rack_subset(&rack, rack_slots(&rack) & ~bit(slot));
        rack_add(&blanked, BLANK);
        credit_racks(census, blanked, slot + 1, blanks + 1, through);
    }
}

static void credit_word(void *context, const Tile *letters, int length) {
    if (length != RACK_SIZE && length != RACK_SIZE + 1)
        return;
    for (int through = length == RACK_SIZE ? RACK_SIZE : 0; through <= RACK_SIZE; through++) {
        Rack rack = {0};
        for (int i = 0; i < length; i++)
            if (i != through)
                rack_add(&rack, letters[i]);
        credit_racks(context, rack, 0, 0, through < length ? letters[through] : 0);
    }
}

static void grade_rack(void *context, const Rack *rack, double ways) {
    (void)ways;
    BingoCensus *census = context;
    const Alphabet *alphabet = census->model->alphabet;
    uint32_t number = multiset_number(&census->model->index, rack);
    int through = 0;
    FOR_EACH_BIT (letter, census->completions[number])
        through += alphabet->counts[letter];
    // Both scales are finest near zero, where one more bingo matters most.
    double share = (double)through / max_int(1, alphabet->total - alphabet->counts[BLANK]);
    int doublings = highest_bit(2U * census->sevens[number] + 1);
    census->traits[number] = (BingoTraits){
        .sevens = (uint8_t)min_int(doublings, SEVEN_FEATURES - 1),
        .eights = (uint8_t)ceil(sqrt(share) * (EIGHT_FEATURES - 1)),
    };
}

BingoTraits *model_bingo_traits(const Model *model, const Lexicon *lexicon) {
    size_t racks = model->index.ends[RACK_SIZE];
    BingoCensus census = {
        .model = model,
        .sevens = allocate(racks, sizeof *census.sevens),
        .completions = allocate(racks, sizeof *census.completions),
        .traits = allocate(racks, sizeof *census.traits),
    };
    lexicon_each_word(lexicon, credit_word, &census);
    TileCounts supply = counts_of_alphabet(model->alphabet);
    multiset_each(&supply, RACK_SIZE, grade_rack, &census);
    free(census.sevens);
    free(census.completions);
    return census.traits;
}

static int list_traits(const Model *model, const BingoTraits *traits, const Rack *rack,
                       uint32_t *features) {
    int vowels = 0;
    for (int slot = 0; slot < RACK_SIZE; slot++)
        vowels += has_bit(model->alphabet->vowels, rack->tiles[slot]);
    BingoTraits bingos = traits[multiset_number(&model->index, rack)];
    int first = min_int(rack_count_of(rack, BLANK), MODEL_BLANKS) * TRAITS_PER_BLANK_COUNT;
    features[0] = (uint32_t)(first + vowels);
    features[1] = (uint32_t)(first + VOWEL_FEATURES + bingos.sevens);
    features[2] = (uint32_t)(first + VOWEL_FEATURES + SEVEN_FEATURES + bingos.eights);
    return 3;
}

// Lists each distinct group that adds tiles from slot `first` on to a group of `size`.
static inline uint32_t *list_groups(const Model *model, const Rack *rack, int first, int size,
                                    uint32_t group, uint32_t *features) {
    for (int slot = first; slot < RACK_SIZE; slot++) {
        if (slot > first && rack->tiles[slot] == rack->tiles[slot - 1])
            continue;
        uint32_t larger = *features++ = group + model->index.terms[size][rack->tiles[slot]];
        if (size + 1 < MODEL_GROUP)
            features = list_groups(model, rack, slot + 1, size + 1, larger, features);
    }
    return features;
}

int model_features(const Model *model, const BingoTraits *traits, const Rack *rack,
                   uint32_t features[MAX_FEATURES]) {
    uint32_t *groups = features + list_traits(model, traits, rack, features);
    return (int)(list_groups(model, rack, 0, 0, MODEL_TRAITS, groups) - features);
}

double model_rack_value(const Model *model, const BingoTraits *traits, const Rack *rack) {
    uint32_t features[MAX_FEATURES];
    int count = model_features(model, traits, rack, features);
    double value = 0;
    for (int i = 0; i < count; i++)
        value += model->weights[features[i]];
    return value;
}

typedef struct {
    const Model *model;
    const BingoTraits *traits;
    float *values; // by multiset number
} Expansion;

// Sizes go from largest to smallest, so a value is complete by the time that it is passed down.
static void pass_value_down(void *context, const Rack *tiles, double ways) {
    (void)ways;
    Expansion *expansion = context;
    const Model *model = expansion->model;
    double value = tiles->count == RACK_SIZE
                       ? model_rack_value(model, expansion->traits, tiles)
                       : expansion->values[multiset_number(&model->index, tiles)];
    double per_tile_in_bag = value / (model->alphabet->total - tiles->count + 1);

    // The number of the tiles without one slot: those before it stay, those after move down.
    uint32_t before = 0;
    uint32_t after = 0;
    for (int slot = 1; slot < tiles->count; slot++)
        after += model->index.terms[slot - 1][tiles->tiles[slot]];
    for (int slot = 0, kept = 0; slot < tiles->count; slot++) {
        Tile tile = tiles->tiles[slot];
        bool last_copy = slot + 1 == tiles->count || tiles->tiles[slot + 1] != tile;
        if (last_copy)
            expansion->values[before + after] +=
                (float)(per_tile_in_bag * (model->alphabet->counts[tile] - kept));
        kept = last_copy ? 0 : kept + 1;
        before += model->index.terms[slot][tile];
        if (slot + 1 < tiles->count)
            after -= model->index.terms[slot][tiles->tiles[slot + 1]];
    }
}

void model_expand_leaves(const Model *model, const BingoTraits *traits, int16_t *values) {
    size_t length = leaves_table_length(&model->index);
    Expansion expansion = {model, traits, allocate(length, sizeof(float))};
    TileCounts supply = counts_of_alphabet(model->alphabet);
    for (int size = RACK_SIZE; size > 0; size--)
        multiset_each(&supply, size, pass_value_down, &expansion);
    for (size_t leave = 0; leave < length; leave++) {
        double equity = (double)(expansion.values[leave] - expansion.values[0]) * EQUITY_PER_POINT;
        values[leave] = (int16_t)lround(fmax(-INT16_MAX, fmin(equity, INT16_MAX)));
    }
    free(expansion.values);
}

void model_expand_wins(const Model *model, uint16_t *chances) {
    for (int unseen = 0; unseen < model->curve_count; unseen++)
        win_table_fill_row(chances + (size_t)unseen * WIN_TABLE_WIDTH, &model->curves[unseen]);
}
