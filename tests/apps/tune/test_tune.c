#include <math.h>

#include "support/trial.h"
#include "tune/spsa.h"

#define ENGINE QUOTED_SOURCE_ROOT "/tests/apps/tune/tuned-engine"
#define SHEDDER \
    "greedy:Endgame=qstick,Shed=true,ShedBag=90,ShedEarlyDiscount=0,QstickNodes=1,BlockTrials=0"
#define TWO_KINDS "--param", "ShedPointCharge=8,0,10", "--param", "QstickMoves=2,1,4"

static void tune(Trial *trial, Argv arguments) {
    run_command(trial, JOIN(ARGS("tune", "--out", "results"), arguments));
}

// A win rate that falls off on either side of a peak for each, under as much noise as real pairs.
START_TEST(it_climbs_to_the_peak_of_each_parameter) {
    const Parameter parameters[] = {
        {"a", 9, 0, 10, false}, {"b", 1, 1, 5, true}, {"c", 0, -1, 0, false}};
    const double peaks[] = {3, 4, -1};
    g_auto(Spsa) spsa = spsa_start(parameters, 3, (uint64_t)_i, 8);
    Random random = random_stream((uint64_t)_i, 1);
    while (spsa.pairs < 5000) {
        double lead = 0.7 * (random_fraction(&random) - random_fraction(&random));
        for (int side = 0; side < 2; side++) {
            double values[3];
            spsa_trial(&spsa, spsa.pairs, side, values);
            for (int i = 0; i < 3; i++) {
                double miss = (values[i] - peaks[i]) / (parameters[i].most - parameters[i].least);
                lead += (side ? 0.3 : -0.3) * miss * miss;
            }
            if (values[1] != floor(values[1]) || values[2] < -1 || values[2] > 0)
                ck_abort_msg("a trial is out of range");
        }
        spsa_learn(&spsa, lead);
    }
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq_tol(spsa_tuned_value(&spsa, i), peaks[i],
                                0.2 * (parameters[i].most - parameters[i].least));
}
END_TEST

START_TEST(it_finds_the_way_back_for_another_engine) {
    g_auto(Trial) trial = trial_new();
    tune(&trial,
         ARGS(("cmd,Style=odd,sweet spot=3:" ENGINE), "--param", "Sweet Spot=15,0,100", "--games",
              "600", "--seed", "1", "--scoreless-turns", "2", "--jobs", "1", "--json"));
    g_autoptr(json_t) result = summary_of(&trial);
    int value = (int)json_integer_value(at(result, "parameters/0/value"));
    ck_assert_double_eq_tol(value, 70, 15);
    g_autofree char *player = g_strdup_printf("cmd,Style=odd,Sweet Spot=%d:%s", value, ENGINE);
    assert_text(result, "player", player);
    g_autofree char *plot = read_text(trial.results, "values.svg");
    assert_holds(plot, ">Sweet Spot</text>");
}
END_TEST

static const Argv ways[] = {
    ARGS(SHEDDER, "--jobs", "3", "--in-process"),
    ARGS(SHEDDER, "--jobs", "2"),
    ARGS(("cmd,Player=greedy,Endgame=qstick,Shed=true,ShedBag=90,ShedEarlyDiscount=0,QstickNodes=1,"
          "BlockTrials=0:" QUOTED_JACKDAW_PROGRAM),
         "--jobs", "1"),
};

// The first run stops in the middle of a batch, and then loses part of a line.
START_TEST(a_seed_gives_the_same_values_however_it_is_played_and_broken_up) {
    Argv run = JOIN(ARGS(TWO_KINDS, "--batch", "8"), _i == 0 ? ARGS("--luck") : NO_ARGS);
    g_auto(Trial) whole = trial_new();
    tune(&whole,
         JOIN(run, ARGS(SHEDDER, "--seed", "2", "--games", "12", "--jobs", "1", "--in-process")));
    g_auto(Trial) broken = trial_new();
    tune(&broken, JOIN(JOIN(run, ways[_i]), ARGS("--seed", "2", "--games", "6")));
    replace_in_file(broken.results, "pairs.jsonl", "}\n$", "");
    tune(&broken, JOIN(JOIN(run, ways[_i]), ARGS("--resume", "--games", "12")));
    g_autofree char *expected = read_text(whole.results, "pairs.jsonl");
    g_autofree char *found = read_text(broken.results, "pairs.jsonl");
    ck_assert_str_eq(found, expected);
    assert_holds(whole.err, "the values are estimates");
    ck_assert(g_regex_match_simple("^" SHEDDER ",ShedPointCharge=[0-9.]+,QstickMoves=[1-4]\n$",
                                   whole.out, 0, 0));
}
END_TEST

START_TEST(a_parameter_that_changes_nothing_is_remarked_on) {
    g_auto(Trial) trial = trial_new();
    tune(&trial, ARGS("plodder", "--param", "Plies=2,1,4", "PriorError=0.25,0.1,9", "--games", "4",
                      "--in-process"));
    ck_assert_str_eq(trial.out, "plodder:Plies=2,PriorError=0.25\n");
    assert_holds(trial.err, "every pair was level");
}
END_TEST

START_TEST(a_folder_is_never_overwritten_or_resumed_with_other_settings) {
    g_auto(Trial) trial = trial_new();
    Argv run = ARGS("plodder", TWO_KINDS, "--games", "2", "--in-process");
    tune(&trial, run);
    tune(&trial, run);
    assert_refused(&trial, "already holds results");
    tune(&trial, JOIN(run, ARGS("--resume", "--luck")));
    assert_refused(&trial, "luck_judge is null");
    tune(&trial, JOIN(run, ARGS("--resume", "--batch", "4")));
    assert_refused(&trial, "batch is 16, not 4");
    replace_in_file(trial.results, "pairs.jsonl", "\"pair\":1", "\"pair\":2");
    tune(&trial, JOIN(run, ARGS("--resume")));
    assert_refused(&trial, "pairs.jsonl, line 1: \"pair\"");
    replace_in_file(trial.results, "tune.json", "version\": 1", "version\": 2");
    tune(&trial, JOIN(run, ARGS("--resume")));
    assert_refused(&trial, "needs a newer Jackdaw");
}
END_TEST

static const struct {
    Argv arguments;
    int status;
    const char *message;
} mistakes[] = {
    {ARGS("maven"), 2, "say what to tune"},
    {ARGS("maven", "greedy", "--param", "Plies=2,1,4"), 2, "name one player"},
    {ARGS("maven", "--param", "Plies=2,1"), 2, "NAME=START,MIN,MAX"},
    {ARGS("maven", "--param", "Plies=9,1,4"), 2, "START between them"},
    {ARGS("maven", "--param", "Plies=2,1,4", "--param", "plies=2,1,4"), 2, "twice"},
    {ARGS("maven", "--param", "Plys=2,1,4"), 1, "maven has no option named \"Plys\""},
    {ARGS("maven", "--param", "Shed=0,0,1"), 1, "no spin option"},
    {ARGS("maven", "--param", "Plies=2.5,1,4"), 1, "whole numbers from 1 to 25, not 2.5"},
    {ARGS("maven", "--param", "PriorError=2,0,4"), 1, "from 0.1 to 100, not 0"},
    {ARGS(("cmd:" ENGINE), "--param", "PriorError=2,1,4"), 1, "has no option named"},
    {ARGS(("cmd:" ENGINE), "--param", "Style=2,1,4"), 1, "no spin option"},
    {ARGS(("cmd:" ENGINE), "--param", "Idle=0,-10,4"), 1, "from -9 to 9, not -10"},
};

START_TEST(a_mistake_gets_one_error_and_leaves_no_folder) {
    g_auto(Trial) trial = trial_new();
    tune(&trial, mistakes[_i].arguments);
    ck_assert_int_eq(trial.status, mistakes[_i].status);
    assert_holds(trial.err, mistakes[_i].message);
    ck_assert(!g_file_test(trial.results, G_FILE_TEST_EXISTS));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_climbs_to_the_peak_of_each_parameter, 0, 5);
    tcase_add_test(tests, it_finds_the_way_back_for_another_engine);
    tcase_add_loop_test(tests, a_seed_gives_the_same_values_however_it_is_played_and_broken_up, 0,
                        G_N_ELEMENTS(ways));
    tcase_add_test(tests, a_parameter_that_changes_nothing_is_remarked_on);
    tcase_add_test(tests, a_folder_is_never_overwritten_or_resumed_with_other_settings);
    tcase_add_loop_test(tests, a_mistake_gets_one_error_and_leaves_no_folder, 0,
                        G_N_ELEMENTS(mistakes));
}
