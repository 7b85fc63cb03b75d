// The SPRT's risks, by simulation. Run with -v for the table in docs/matches.md.
#include <math.h>
#include <stdio.h>

#include "match/stats/sprt.h"
#include "support/support.h"

enum { STEPS = 10000, MATCHES = 2000, MOST_PAIRS = 100 * 1000 };

// Each gives a pair's two results, in wins, with this mean.
typedef void PairModel(Random *random, double rate, double results[2]);

static void independent_games(Random *random, double rate, double results[2]) {
    for (int game = 0; game < 2; game++)
        results[game] = random_fraction(random) < rate;
}

// With the luck taken out, a game has a standard deviation of about 0.2.
static void adjusted_games(Random *random, double rate, double results[2]) {
    for (int game = 0; game < 2; game++)
        results[game] = rate + 0.5 * (random_fraction(random) - random_fraction(random));
}

// The hardest case: every pair is level but a few, which all go one way. At 50% none do.
static void rare_sweeps(Random *random, double rate, double results[2]) {
    bool is_swept = random_fraction(random) < 2 * fabs(rate - 0.5);
    results[0] = is_swept ? rate > 0.5 : 1;
    results[1] = is_swept ? rate > 0.5 : 0;
}

static const struct {
    const char *name;
    PairModel *model;
    SprtTerms terms;
} cases[] = {
    {"plain", independent_games, {0, 20, 0.05, 0.05, false}},
    {"plain", independent_games, {0, 200, 0.05, 0.05, false}},
    {"plain", independent_games, {-30, 30, 0.01, 0.2, false}},
    {"adjusted", adjusted_games, {0, 10, 0.05, 0.05, true}},
    {"adjusted", adjusted_games, {0, 100, 0.05, 0.05, true}},
    {"rare sweeps", rare_sweeps, {0, 10, 0.05, 0.05, false}},
    {"rare sweeps", rare_sweeps, {-10, 0, 0.05, 0.05, false}},
    {"rare sweeps", rare_sweeps, {0, 100, 0.05, 0.05, false}},
};

static SprtVerdict simulate(PairModel *model, const SprtTerms *terms, double elo, Random *random,
                            int64_t *games) {
    Sample sample = {0};
    SprtVerdict verdict = SPRT_UNDECIDED;
    double rate = win_rate_of_elo(elo);
    while (!verdict && sample.units < MOST_PAIRS) {
        double results[2];
        model(random, rate, results);
        int values[] = {(int)lround(STEPS * results[0]), (int)lround(STEPS * results[1])};
        sample_add(&sample, values[0]);
        sample_add(&sample, values[1]);
        sample_pair_up(&sample, values[0], values[1]);
        verdict = sprt_state(terms, &sample, STEPS).verdict;
    }
    *games += sample.games;
    return verdict;
}

START_TEST(it_errs_no_more_often_than_its_risks) {
    const SprtTerms *terms = &cases[_i].terms;
    for (SprtVerdict truth = SPRT_H0; truth <= SPRT_H1; truth++) {
        Random random = random_stream(14, 2 * (uint64_t)_i + truth);
        double elo = truth == SPRT_H0 ? terms->elo0 : terms->elo1;
        double risk = truth == SPRT_H0 ? terms->alpha : terms->beta;
        int errors = 0;
        int64_t games = 0;
        for (int match = 0; match < MATCHES; match++)
            errors += simulate(cases[_i].model, terms, elo, &random, &games) != truth;
        printf("%-11s %+4g,%+4g, truly %+4g: wrong in %.1f%% for a risk of %g%%, %.0f games\n",
               cases[_i].name, terms->elo0, terms->elo1, elo, 100.0 * errors / MATCHES, 100 * risk,
               (double)games / MATCHES);
        fflush(stdout);
        ck_assert_double_le(errors, MATCHES * risk);
    }
}
END_TEST

START_TEST(a_few_pairs_or_half_of_one_give_no_verdict) {
    const SprtTerms terms = {0, 400, 0.05, 0.05, false};
    Sample sample = {0};
    while (!sprt_state(&terms, &sample, 1).verdict) {
        sample_add(&sample, 1);
        ck_assert_int_eq(sprt_state(&terms, &sample, 1).verdict, SPRT_UNDECIDED);
        sample_add(&sample, 1);
        sample_pair_up(&sample, 1, 1);
    }
    // Equal players win four games running once in 16 times, which is above the risk.
    ck_assert_int_gt(sample.games, 4);
    ck_assert_int_eq(sprt_state(&terms, &sample, 1).verdict, SPRT_H1);
}
END_TEST

START_TEST(progress_is_towards_the_bound_on_its_side) {
    g_autofree char *behind = sprt_describe_progress((SprtState){-1, -2, 4, SPRT_UNDECIDED});
    g_autofree char *ahead = sprt_describe_progress((SprtState){3.99, -2, 4, SPRT_UNDECIDED});
    ck_assert_str_eq(behind, "LLR -1.00, 50% of the way to H0");
    ck_assert_str_eq(ahead, "LLR +3.99, 99% of the way to H1");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_errs_no_more_often_than_its_risks, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, a_few_pairs_or_half_of_one_give_no_verdict);
    tcase_add_test(tests, progress_is_towards_the_bound_on_its_side);
}
