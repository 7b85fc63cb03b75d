#include <math.h>

#include "formats/equipment.h"
#include "formats/training.h"
#include "support/support.h"
#include "train/trainer.h"
#include "util/file.h"

// The default list spelled with eight letters, of which V is all but useless.
#define SMALL_TILES                                                                               \
    "?,?,2,0,0\nA,a,9,1,1\nE,e,10,1,1\nI,i,6,1,1\nN,n,6,1,0\nR,r,6,1,0\nS,s,4,1,0\nT,t,6,1,0\nV," \
    "v,5,1,0\n"

static Alphabet small_alphabet(void) {
    char text[] = SMALL_TILES;
    Alphabet alphabet;
    ck_assert(alphabet_parse(text, &alphabet, NULL, NULL));
    g_strlcpy(alphabet.name, "small", NAME_SIZE);
    return alphabet;
}

static const Lexicon *small_lexicon(const Alphabet *alphabet) {
    g_autofree char *words = text_read_file(SOURCE_ROOT "/lexicons/open-english.txt", NULL);
    return lexicon_of(alphabet, words);
}

typedef struct {
    GString *text;
    atomic_bool stop;
    int stop_after;
} Saved;

static bool save(void *context, int generation, const Model *model) {
    Saved *saved = context;
    g_string_truncate(saved->text, 0);
    training_write(saved->text, model, "small", "a test");
    saved->stop = generation == saved->stop_after;
    return true;
}

static char *trained_text(const Rules *rules, const Lexicon *lexicon, int threads, int stop_after) {
    Saved saved = {g_string_new(NULL), false, stop_after};
    TrainingPlan plan = {2, 120, 1, threads, {.flag = &saved.stop}, &saved, NULL, save};
    ck_assert_int_eq(train(rules, lexicon, &plan), stop_after ? stop_after : 2);
    return g_string_free(saved.text, FALSE);
}

static double value_of(const Model *model, const int16_t *values, const char *tiles) {
    Rack leave;
    ck_assert(rack_parse(model->alphabet, tiles, &leave, NULL));
    return equity_to_points(values[multiset_number(&model->index, &leave)]);
}

static int16_t *expanded(const Model *model, const BingoTraits *traits) {
    int16_t *values = g_new(int16_t, leaves_table_length(&model->index));
    model_expand_leaves(model, traits, values);
    return values;
}

START_TEST(training_is_repeatable_and_learns_what_players_know) {
    Alphabet alphabet = small_alphabet();
    Rules rules = rules_standard(&alphabet, standard_setup()->rules.layout);
    const Lexicon *lexicon = small_lexicon(&alphabet);
    g_autofree char *alone = trained_text(&rules, lexicon, 1, 0);
    g_autofree char *together = trained_text(&rules, lexicon, 3, 0);
    g_autofree char *interrupted = trained_text(&rules, lexicon, 2, 1);
    ck_assert(g_str_equal(alone, together));
    ck_assert(!g_str_equal(alone, interrupted) && strstr(interrupted, "\nend "));

    g_autoptr(Training) training = training_parse(together, &alphabet, NULL);
    const Model *model = training->model;
    g_autoptr(GString) rewritten = g_string_new(NULL);
    training_write(rewritten, model, training->lexicon, "a test");
    ck_assert(g_str_equal(rewritten->str, alone));
    g_autofree BingoTraits *traits = model_bingo_traits(model, lexicon);
    g_autofree int16_t *values = expanded(model, traits);
    ck_assert_double_gt(value_of(model, values, "?"), 3);
    ck_assert_double_gt(value_of(model, values, "ES"), value_of(model, values, "EE"));
    ck_assert_double_lt(value_of(model, values, "VV"), -5);
    ck_assert_double_gt(win_curve_chance(&model->curves[20], 60), 0.7);
}
END_TEST

typedef struct {
    const Model *model;
    const BingoTraits *traits;
    Rack leave;
    double total;
    double ways;
} Completions;

static void complete(void *context, const Rack *drawn, double ways) {
    Completions *completions = context;
    Rack rack = completions->leave;
    for (int slot = 0; slot < drawn->count; slot++)
        rack_add(&rack, drawn->tiles[slot]);
    completions->total += ways * model_rack_value(completions->model, completions->traits, &rack);
    completions->ways += ways;
}

static double mean_over_draws(const Model *model, const BingoTraits *traits, Rack leave) {
    Completions completions = {model, traits, leave, 0, 0};
    TileCounts bag = counts_of_alphabet(model->alphabet);
    counts_remove_rack(&bag, &leave);
    multiset_each(&bag, RACK_SIZE - leave.count, complete, &completions);
    return completions.total / completions.ways;
}

START_TEST(a_leave_is_worth_the_mean_of_the_racks_that_it_draws_to) {
    static const char *const leaves[] = {"?", "EE", "?ERS", "AAVVV", "??INST"};
    Alphabet alphabet = small_alphabet();
    Model *model = model_new(&alphabet);
    Random random = random_stream(1, 0);
    for (int i = 0; i < model->weight_count; i++)
        model->weights[i] = 4 * random_fraction(&random) - 2;
    g_autofree BingoTraits *traits =
        model_bingo_traits(model, lexicon_of(&alphabet, "RETAINS RETINAS STRAINER"));
    g_autofree int16_t *values = expanded(model, traits);
    for (size_t i = 0; i < G_N_ELEMENTS(leaves); i++) {
        Rack leave;
        ck_assert(rack_parse(&alphabet, leaves[i], &leave, NULL));
        double expected =
            mean_over_draws(model, traits, leave) - mean_over_draws(model, traits, (Rack){0});
        ck_assert_double_eq_tol(value_of(model, values, leaves[i]), expected, 0.01);
    }
    Rack rack;
    ck_assert(rack_parse(&alphabet, "?EINRST", &rack, NULL));
    BingoTraits bingos = traits[multiset_number(&model->index, &rack)];
    ck_assert(bingos.sevens == 2 && bingos.eights > 0);
    model_free(model);
}
END_TEST

static void count_leave(void *context, const Rack *leave, double ways) {
    (void)ways;
    g_hash_table_add(context, GUINT_TO_POINTER(multiset_number(
                                  &standard_setup()->knowledge.leaves->index, leave)));
}

START_TEST(every_english_leave_has_its_own_number) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    TileCounts supply = counts_of_alphabet(standard_setup()->rules.alphabet);
    for (int size = 1; size <= MAX_LEAVE; size++)
        multiset_each(&supply, size, count_leave, numbers);
    ck_assert_uint_eq(g_hash_table_size(numbers), 914624);
}
END_TEST

START_TEST(a_version_1_file_still_opens) {
    Alphabet alphabet = small_alphabet();
    g_autofree char *text = text_read_file(SOURCE_ROOT "/tests/released/early/small.train", NULL);
    g_autoptr(Training) training = training_parse(text, &alphabet, NULL);
    ck_assert_ptr_nonnull(training);
    const Model *model = training->model;
    ck_assert_str_eq(training->lexicon, "small");
    ck_assert_double_eq_tol(win_curve_chance(&model->curves[20], 100), 1 / (1 + exp(-3.25)), 1e-9);
    g_autofree BingoTraits *traits =
        model_bingo_traits(model, lexicon_of(&alphabet, "RETAINS STRAINER"));
    Rack rack;
    ck_assert(rack_parse(&alphabet, "AEINRST", &rack, NULL));
    // Three vowels, one seven, an eight through 6 tiles of 52, and the groups S and EINS.
    ck_assert_double_eq_tol(model_rack_value(model, traits, &rack), 3 + 20 + 0.6 + 7.5 - 0.25,
                            1e-9);
}
END_TEST

START_TEST(a_damaged_file_says_where) {
    static const char *const refusals[][2] = {
        {"AT\n", "not a file from"},
        {"jackdaw-training 2\nend\n", "format version 2"},
        {"jackdaw-training 1\nlexicon a\ngroup S 1\n", "cut short"},
        {"jackdaw-training 1\ngroup S nan\nend\n", "line 2: \"nan\""},
        {"jackdaw-training 1\n\ngroup Z 1\nend\n", "line 3: \"Z\" is not a tile"},
        {"jackdaw-training 1\nwin 99 0 1 0\nend\n", "unseen tiles"},
        {"jackdaw-training 1\nsevens 0 1 2\nend\n", "expected 5 numbers"},
    };
    Alphabet alphabet = small_alphabet();
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        GError *error = NULL;
        g_autofree char *text = g_strdup(refusals[i][0]);
        ck_assert_ptr_null(training_parse(text, &alphabet, &error));
        assert_error(error, ERROR_BAD_INPUT, refusals[i][1]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, training_is_repeatable_and_learns_what_players_know);
    tcase_add_test(tests, a_leave_is_worth_the_mean_of_the_racks_that_it_draws_to);
    tcase_add_test(tests, every_english_leave_has_its_own_number);
    tcase_add_test(tests, a_version_1_file_still_opens);
    tcase_add_test(tests, a_damaged_file_says_where);
}
