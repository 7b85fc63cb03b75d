#include "player/vocabulary.h"

#include "base/memory.h"

enum {
    LONGEST_STUDIED = 8, // longer words are many and seldom played, and are ranked among these
    SHORTEST_STEM = 3,
    FEWEST_KNOWN = 12, // of each length, so that a short list leaves something to play
    LOG_STEPS = 16,    // to each doubling
    FOLLOWER_WEIGHT = 2,
    BEST_LOOK = 32 * LOG_STEPS, // past the logarithm of any count
    GRADES = BEST_LOOK + FOLLOWER_WEIGHT * 7 * LOG_STEPS,
    EDGE = 0, // stands before and after a word
};

struct Familiarity {
    const Lexicon *lexicon;
    uint64_t words_hash;
    uint32_t trigrams[MAX_KINDS * MAX_KINDS * MAX_KINDS];
    uint32_t letters[MAX_KINDS];
    int endings[MAX_KINDS]; // how many words each letter makes from another
    Tile plural;            // the commonest of those
    // By length: how many words have at least this grade, plurals aside.
    int at_least[LONGEST_STUDIED + 1][GRADES + 1];
};

// Of one more than the count. Whole numbers only, so that every machine knows the same words.
static int rough_log(uint32_t count) {
    uint64_t value = (uint64_t)count + 1;
    int doublings = highest_bit(value);
    return (doublings - 1) * LOG_STEPS + (int)(value * LOG_STEPS >> doublings);
}

static int trigram_at(const Tile *tiles, int length, int middle) {
    int before = middle > 0 ? tile_letter(tiles[middle - 1]) : EDGE;
    int after = middle + 1 < length ? tile_letter(tiles[middle + 1]) : EDGE;
    return (before * MAX_KINDS + tile_letter(tiles[middle])) * MAX_KINDS + after;
}

// A run counts against the uses of its middle letter, or every word with a J would look odd.
static int grade_of(const Familiarity *familiarity, const Tile *tiles, int length) {
    const Lexicon *lexicon = familiarity->lexicon;
    int look = 0;
    for (int i = 0; i < length; i++)
        look += BEST_LOOK + rough_log(familiarity->trigrams[trigram_at(tiles, length, i)]) -
                rough_log(familiarity->letters[tile_letter(tiles[i])]);
    Node node = node_walk(lexicon->graph, lexicon->dawg, tiles, length);
    int followers = count_bits(node_arcs(lexicon->graph, node));
    return look / length + FOLLOWER_WEIGHT * rough_log((uint32_t)followers);
}

// A doubled last letter marks no plural: BOSS is not more than one BOS.
static bool extends_a_word(const Lexicon *lexicon, const Tile *tiles, int length) {
    return length > SHORTEST_STEM &&
           tile_letter(tiles[length - 1]) != tile_letter(tiles[length - 2]) &&
           lexicon_has_word(lexicon, tiles, length - 1);
}

static bool is_plural(const Familiarity *familiarity, const Tile *tiles, int length) {
    return tile_letter(tiles[length - 1]) == familiarity->plural &&
           extends_a_word(familiarity->lexicon, tiles, length);
}

static void count_spelling(void *context, const Tile *letters, int length) {
    Familiarity *familiarity = context;
    for (int i = 0; i < length; i++) {
        familiarity->trigrams[trigram_at(letters, length, i)]++;
        familiarity->letters[letters[i]]++;
    }
    Tile last = letters[length - 1];
    if (extends_a_word(familiarity->lexicon, letters, length) &&
        ++familiarity->endings[last] > familiarity->endings[familiarity->plural])
        familiarity->plural = last;
}

static void count_grade(void *context, const Tile *letters, int length) {
    Familiarity *familiarity = context;
    if (!is_plural(familiarity, letters, length))
        familiarity->at_least[length][grade_of(familiarity, letters, length)]++;
}

Familiarity *familiarity_study(Familiarity *earlier, const Lexicon *lexicon) {
    if (earlier && earlier->words_hash == lexicon->words_hash) {
        earlier->lexicon = lexicon;
        return earlier;
    }
    free(earlier);
    Familiarity *familiarity = allocate(1, sizeof *familiarity);
    familiarity->lexicon = lexicon;
    familiarity->words_hash = lexicon->words_hash;
    lexicon_each_word_up_to(lexicon, LONGEST_STUDIED, count_spelling, familiarity);
    lexicon_each_word_up_to(lexicon, LONGEST_STUDIED, count_grade, familiarity);
    for (int length = 0; length <= LONGEST_STUDIED; length++)
        for (int grade = GRADES - 1; grade >= 0; grade--)
            familiarity->at_least[length][grade] += familiarity->at_least[length][grade + 1];
    return familiarity;
}

bool vocabulary_has(Vocabulary vocabulary, const Familiarity *familiarity, const Word *word) {
    int length = word->length - is_plural(familiarity, word->tiles, word->length);
    const int *at_least = familiarity->at_least[min_int(length, LONGEST_STUDIED)];
    int known = at_least[0] * vocabulary.shortest / 100;
    for (int letters = 2; letters < length; letters++)
        known = known * vocabulary.longer / 100;
    int more_familiar = at_least[grade_of(familiarity, word->tiles, length) + 1];
    return more_familiar < max_int(known, FEWEST_KNOWN);
}
