// A tile is worth keeping if it scores well, and if the words that can be drawn use it more often
// than the bag supplies it. The weights, in points, are one least-squares fit to trained leaves in
// English, French, Catalan and Norwegian.
#include "eval/rough.h"

#include <math.h>

static const double per_tile = 1.9;
static const double per_point = 2.9;      // above the mean tile's
static const double per_short_use = 10.1; // of the logarithm of use over supply
static const double per_bingo_use = 7.8;  // likewise
static const double first_blank = 26.7;
static const double further_blank = 15.1;
static const double per_twin = -4.2;      // for each pair of equal letters
static const double per_imbalance = -3.0; // of the square of the vowels too many or too few

// Where there are no bingos to build, every leave matters far less.
static const double usual_bingo_rate = 0.1;
static const double least_scale = 0.25;

enum { LONGEST_SHORT_WORD = 4 };

// Each word counts by the chance of drawing its letters.
typedef struct {
    double words;
    double letters[MAX_KINDS]; // they add up to `words`
} Use;

typedef struct {
    const Alphabet *alphabet;
    int supply; // the tiles that are not blanks
    Use in_short_words;
    Use in_bingos;
} Census;

static double chance_of_drawing(const Census *census, const Tile *letters, int length) {
    double chance = 1;
    for (int i = 0; i < length && chance > 0; i++) {
        int drawn = 0;
        for (int earlier = 0; earlier < i; earlier++)
            drawn += letters[earlier] == letters[i];
        int left = census->alphabet->counts[letters[i]] - drawn;
        chance *= left > 0 ? (double)left / (drawn + 1) * (i + 1) / (census->supply - i) : 0;
    }
    return chance;
}

static void count_word(void *context, const Tile *letters, int length) {
    Census *census = context;
    if (length > LONGEST_SHORT_WORD && length != RACK_SIZE)
        return;
    Use *use = length == RACK_SIZE ? &census->in_bingos : &census->in_short_words;
    double chance = chance_of_drawing(census, letters, length);
    use->words += chance;
    for (int i = 0; i < length; i++)
        use->letters[letters[i]] += chance / length;
}

// Zero for a letter that is used as often as it is drawn, and bounded for one never used.
static double log_of_use(const Census *census, const Use *use, int letter) {
    const double damping = 0.1;
    if (use->words == 0)
        return 0;
    double supplied = (double)census->alphabet->counts[letter] / census->supply;
    return log((use->letters[letter] / use->words / supplied + damping) / (1 + damping));
}

typedef struct {
    const Alphabet *alphabet;
    const MultisetIndex *index;
    int16_t *values;
    double letter_values[MAX_KINDS];
    double vowel_share;
    double scale;
} Estimator;

static void value_letters(Estimator *estimator, const Census *census) {
    const Alphabet *alphabet = census->alphabet;
    LetterSet supplied = 0;
    double mean_points = 0;
    for (int letter = 1; letter < alphabet->kinds; letter++) {
        double share = (double)alphabet->counts[letter] / max_int(1, census->supply);
        supplied |= share > 0 ? bit(letter) : 0;
        mean_points += share * alphabet->points[letter];
        estimator->vowel_share += share * has_bit(alphabet->vowels, letter);
    }
    FOR_EACH_BIT (letter, supplied)
        estimator->letter_values[letter] =
            per_tile + per_point * (alphabet->points[letter] - mean_points) +
            per_short_use * log_of_use(census, &census->in_short_words, letter) +
            per_bingo_use * log_of_use(census, &census->in_bingos, letter);
}

static void value_leave(void *context, const Rack *leave, double ways) {
    (void)ways;
    const Estimator *estimator = context;
    int blanks = rack_count_of(leave, BLANK);
    double points = blanks ? first_blank + further_blank * (blanks - 1) : 0;
    double imbalance = 0;
    for (int slot = blanks, twins = 0; slot < leave->count; slot++) {
        Tile letter = leave->tiles[slot];
        twins = slot > 0 && leave->tiles[slot - 1] == letter ? twins + 1 : 0;
        points += estimator->letter_values[letter] + per_twin * twins;
        imbalance += has_bit(estimator->alphabet->vowels, letter) - estimator->vowel_share;
    }
    points = estimator->scale * (points + per_imbalance * imbalance * imbalance);
    estimator->values[multiset_number(estimator->index, leave)] =
        (int16_t)clamp_int((int)lround(points * EQUITY_PER_POINT), -INT16_MAX, INT16_MAX);
}

void rough_leaves(const Alphabet *alphabet, const Lexicon *lexicon, const MultisetIndex *index,
                  int16_t *values) {
    Census census = {.alphabet = alphabet, .supply = alphabet->total - alphabet->counts[BLANK]};
    lexicon_each_word(lexicon, count_word, &census);
    Estimator estimator = {.alphabet = alphabet, .index = index, .values = values};
    estimator.scale =
        least_scale + (1 - least_scale) * fmin(1, census.in_bingos.words / usual_bingo_rate);
    value_letters(&estimator, &census);
    TileCounts supply = counts_of_alphabet(alphabet);
    for (int size = 1; size <= MAX_LEAVE; size++)
        multiset_each(&supply, size, value_leave, &estimator);
}
