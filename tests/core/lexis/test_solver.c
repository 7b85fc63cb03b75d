#include "protocol/lexis.h"
#include "support/support.h"

static LexisRound round_of(const char *letters, const char *squares) {
    LexisRound round = {.speed_bonus = true};
    ck_assert(lexis_parse_letters(standard_setup()->rules.alphabet, letters, &round, NULL));
    ck_assert(lexis_parse_squares(squares, &round, NULL));
    return round;
}

static int solve(const Lexicon *lexicon, const LexisRound *round, LexisWord *best, int top) {
    return lexis_solve(lexicon, standard_setup()->rules.alphabet, round, best, top);
}

static char *spell(const LexisWord *word) {
    GString *text = g_string_new(NULL);
    tiles_write(text, standard_setup()->rules.alphabet, word->tiles, word->length);
    return g_string_free(text, FALSE);
}

START_TEST(agrees_with_the_reference_answers) {
    g_autoptr(GPtrArray) rows = read_vectors("lexis.tsv");
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        LexisRound round = round_of(row[0], row[1]);
        LexisWord best = {0};
        bool found = solve(standard_setup()->knowledge.lexicon, &round, &best, 1);
        g_autofree char *word = found ? spell(&best) : g_strdup("none");
        ck_assert_str_eq(word, row[2]);
        ck_assert_int_eq(best.score, g_ascii_strtoll(row[3], NULL, 10));
    }
}
END_TEST

// The oracle tries every word of the list, and every set of squares for its blanks.
typedef struct {
    const LexisRound *round;
    int counts[MAX_KINDS];
    GArray *words;
} Oracle;

static int64_t score_of(const LexisRound *round, const LexisWord *word) {
    int64_t points = 0;
    int64_t multiplier = 1;
    for (int i = 0; i < word->length; i++) {
        points +=
            standard_setup()->rules.alphabet->points[word->tiles[i]] * round->letter_premiums[i];
        multiplier *= round->word_premiums[i];
    }
    return points * multiplier + (round->speed_bonus ? word->length : 0);
}

static int count_missing(const Oracle *oracle, const Tile *tiles, int length) {
    uint8_t used[MAX_KINDS] = {0};
    int missing = 0;
    for (int i = 0; i < length; i++) {
        Tile tile = tile_on_rack(tiles[i]);
        missing += ++used[tile] > oracle->counts[tile];
    }
    return missing;
}

static void try_word(void *context, const Tile *letters, int length) {
    Oracle *oracle = context;
    int blanks = count_missing(oracle, letters, length);
    if (length > oracle->round->square_count || blanks > oracle->counts[BLANK])
        return;
    LexisWord best = {.score = -1};
    for (uint64_t squares = 0; squares < (blanks ? bit(length) : 1); squares++) {
        if (count_bits(squares) != blanks)
            continue;
        LexisWord word = {.length = (uint8_t)length};
        for (int i = 0; i < length; i++)
            word.tiles[i] = letters[i] | (has_bit(squares, i) ? AS_BLANK : 0);
        word.score = score_of(oracle->round, &word);
        if (word.score >= best.score && count_missing(oracle, word.tiles, length) == 0)
            best = word;
    }
    g_array_append_val(oracle->words, best);
}

static int by_score(const void *a, const void *b) {
    int64_t difference = ((const LexisWord *)b)->score - ((const LexisWord *)a)->score;
    return (difference > 0) - (difference < 0);
}

// The sort is stable, so ties stay in the alphabet's order.
static GArray *oracle_solve(const Lexicon *lexicon, const LexisRound *round) {
    Oracle oracle = {.round = round, .words = g_array_new(FALSE, FALSE, sizeof(LexisWord))};
    for (int i = 0; i < round->tile_count; i++)
        oracle.counts[round->tiles[i]]++;
    lexicon_each_word(lexicon, try_word, &oracle);
    g_array_sort(oracle.words, by_score);
    return oracle.words;
}

typedef struct {
    Random random;
    GString *text;
} Sampler;

static void sample_word(void *context, const Tile *letters, int length) {
    Sampler *sampler = context;
    if (random_below(&sampler->random, length * length * length) >= 6)
        return;
    tiles_write(sampler->text, standard_setup()->rules.alphabet, letters, length);
    g_string_append_c(sampler->text, ' ');
}

// A few thousand words of every length, which the oracle can afford.
static const Lexicon *sampled_lexicon(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    lexicon_each_word(standard_setup()->knowledge.lexicon, sample_word,
                      &(Sampler){random_stream(1, 0), text});
    return lexicon_of(standard_setup()->rules.alphabet, text->str);
}

static LexisRound random_round(Random *random) {
    Tile bag[MAX_TILES];
    TileCounts counts = counts_of_alphabet(standard_setup()->rules.alphabet);
    int bag_size = counts_list(&counts, bag);
    LexisRound round = {
        .tile_count = 1 + random_below(random, random_below(random, 3) ? 30 : LEXIS_MAX_TILES),
        .square_count = LEXIS_USUAL_SQUARES + random_below(random, 9),
        .speed_bonus = random_below(random, 2),
    };
    int blank_odds = random_below(random, 4) ? 50 : 5;
    for (int i = 0; i < round.tile_count; i++)
        round.tiles[i] =
            random_below(random, blank_odds) ? bag[random_below(random, bag_size)] : BLANK;
    for (int i = 0; i < round.square_count; i++) {
        int kind = random_below(random, 9);
        round.letter_premiums[i] = kind < 3 ? (uint8_t)(1 + kind) : 1;
        round.word_premiums[i] = kind > 6 ? (uint8_t)(kind - 5) : 1;
    }
    return round;
}

static bool same_word(const LexisWord *a, const LexisWord *b) {
    return a->score == b->score && a->length == b->length && !memcmp(a->tiles, b->tiles, a->length);
}

START_TEST(agrees_with_brute_force) {
    const Lexicon *lexicon = sampled_lexicon();
    g_autofree LexisWord *best = g_new(LexisWord, lexicon->word_count);
    int words_compared = 0;
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_stream(2, (uint64_t)seed);
        LexisRound round = random_round(&random);
        g_autoptr(GArray) expected = oracle_solve(lexicon, &round);
        const int tops[] = {1, 2 + random_below(&random, 30), lexicon->word_count};
        for (size_t t = 0; t < G_N_ELEMENTS(tops); t++) {
            int count = solve(lexicon, &round, best, tops[t]);
            ck_assert_int_eq(count, min_int(tops[t], (int)expected->len));
            for (int i = 0; i < count; i++, words_compared++)
                if (!same_word(&best[i], &g_array_index(expected, LexisWord, i)))
                    ck_abort_msg("seed %d, top %d: word %d differs", seed, tops[t], i + 1);
        }
    }
    ck_assert_int_gt(words_compared, 10000);
}
END_TEST

START_TEST(fifteen_triple_words_do_not_overflow) {
    const Lexicon *lexicon = lexicon_of(standard_setup()->rules.alphabet, "ZZZZZZZZZZZZZZZ");
    LexisRound round = round_of("zzzzzzzzzzzzzzz", "###############");
    LexisWord best;
    ck_assert_int_eq(solve(lexicon, &round, &best, 1), 1);
    ck_assert_int_eq(best.score, INT64_C(150) * 14348907 + 15);
}
END_TEST

START_TEST(clicks_take_the_leftmost_unused_tile) {
    const Lexicon *lexicon = lexicon_of(standard_setup()->rules.alphabet, "PAPAS");
    LexisRound round = round_of("sa?pa?a", "1");
    LexisWord best;
    ck_assert_int_eq(solve(lexicon, &round, &best, 1), 1);
    g_autofree char *word = spell(&best);
    ck_assert_str_eq(word, "PApAS");
    int order[LEXIS_MAX_SQUARES];
    lexis_click_order(&round, &best, order);
    const int expected[] = {3, 1, 2, 4, 0};
    ck_assert_mem_eq(order, expected, sizeof expected);
}
END_TEST

START_TEST(takes_two_hundred_letters_and_no_more) {
    g_autofree char *letters = g_strnfill(LEXIS_MAX_TILES + 1, '?');
    ck_assert_int_eq(round_of(letters + 1, "").tile_count, LEXIS_MAX_TILES);
    LexisRound round;
    GError *error = NULL;
    ck_assert(!lexis_parse_letters(standard_setup()->rules.alphabet, letters, &round, &error));
    assert_error(error, ERROR_BAD_INPUT, "more than 200 letters");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, agrees_with_the_reference_answers);
    tcase_add_test(tests, agrees_with_brute_force);
    tcase_add_test(tests, fifteen_triple_words_do_not_overflow);
    tcase_add_test(tests, clicks_take_the_leftmost_unused_tile);
    tcase_add_test(tests, takes_two_hundred_letters_and_no_more);
}
