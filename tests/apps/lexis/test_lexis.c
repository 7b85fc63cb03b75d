// jackdaw lexis, from the command line, a pipe and a terminal.
#include "base/memory.h"
#include "render/json.h"
#include "support/console.h"

#define WIZENED "nedwize11@11#1"
#define WIZENED_LINE "WIZENED score 127 order 3,4,5,1,0,6,2\n"
#define WIZENED_TITLE "\033]0;_READY_,3,4,5,1,0,6,2\a"
#define NO_TITLE "\033]0;\a"
#define ENGINE(answer) \
    "--engine", (QUOTED_SOURCE_ROOT "/tests/apps/lexis/lexis-engine '" answer "'")

static const struct {
    Argv arguments;
    const char *output;
} answers[] = {
    {ARGS(WIZENED), WIZENED_LINE},
    {ARGS(" NeD wize\t11@ 11#1 "), WIZENED_LINE},
    {ARGS("nedwize", "11@11#1", "--top", "2", "--no-speed-bonus"),
     "WIZENED score 120 order 3,4,5,1,0,6,2\nWEIZED score 114 order 3,1,4,5,6,2\n"},
    {ARGS("nedwize", "-@"), "WIZENED score 47 order 3,4,5,1,0,6,2\n"},
    {ARGS("?ujj1113"), "JuJU score 23 order 2,0,3,1\n"},
    {ARGS("vvwqjkx"), "none\n"},
    {ARGS("--title", WIZENED), WIZENED_TITLE WIZENED_LINE},
    {ARGS("--title", "vvv"), NO_TITLE "none\n"},
    {ARGS("--title", ""), NO_TITLE},
    {ARGS("--json", "za-"),
     "{\"letters\":\"ZA\",\"squares\":\"1111111\",\"word\":\"ZA\",\"score\":13,\"order\":[0,1],"
     "\"words\":[{\"word\":\"ZA\",\"score\":13,\"order\":[0,1]}]}\n"},
    {ARGS("--json", "q"), "{\"letters\":\"Q\",\"squares\":\"1111111\",\"word\":null,\"score\":0,"
                          "\"order\":[],\"words\":[]}\n"},
    {ARGS("enno", ENGINE("bestword NONE score 8 order 1,3,2,0")), "NONE score 8 order 1,3,2,0\n"},
};

START_TEST(one_line_gets_its_answer) {
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("lexis"), answers[_i].arguments));
    ck_assert_str_eq(run.output, answers[_i].output);
    ck_assert_str_eq(run.errors, "");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

static const struct {
    Argv arguments;
    int status;
    const char *message;
} refusals[] = {
    {ARGS("ca t 1-2-"), 2, "  ca t 1-2-\n          ^ square 4: there is a second hyphen\n"},
    {ARGS("cat114"), 2, "  cat114\n       ^ square 3: \"4\" is none of"},
    {ARGS("cat1111111111111111"), 2, "1\n                    ^ square 16: there are more than 15"},
    {ARGS("cañ"), 2, "  cañ\n    ^ \"ñ\" is not a tile"},
    {ARGS("c\033[2Jat"), 2, "  c?[2Jat\n   ^ \"?\" is not a tile"},
    {ARGS("11@"), 2, "^ the letters come first"},
    {ARGS("cat", "--top", "0"), 2, "--top"},
    {ARGS("cat", "--odds"), 2, "only one of"},
    {ARGS("--odds", "--premiums", "50,50,1,0"), 2, "add up to 100"},
    {ARGS("--odds", "--premiums", "1,2,3,nan"), 2, "four percentages"},
    {ARGS("--odds", "--bag", "abc"), 2, "7 to 400 tiles"},
    {ARGS("--odds", "--rounds", "missing"), 1, "cannot read missing"},
    {ARGS("cat", "--engine", "./missing"), 1, "could not be started"},
    {ARGS("cat", ENGINE("")), 1, "exited with status 3"},
    {ARGS("cat", ENGINE("info string error unknown-command lexis")), 1, "refused the round"},
    {ARGS("cat", "--title", ENGINE("bestword CAT score 8 order 0,1,7")), 1, "does not fit"},
    {ARGS("cat", "--title", ENGINE("bestword CAT score 8 order 2,1,0")), 1, "does not fit"},
    {ARGS("cat", ENGINE("bestword")), 1, "does not fit"},
};

START_TEST(what_is_wrong_is_named) {
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("lexis"), refusals[_i].arguments));
    assert_holds(run.errors, refusals[_i].message);
    ck_assert_str_eq(run.output, "");
    ck_assert_int_eq(run.status, refusals[_i].status);
}
END_TEST

START_TEST(a_pipe_carries_on_past_a_bad_line) {
    g_auto(Finished) run = run_jackdaw_on(
        ARGS("lexis", "--title"), "\xEF\xBB\xBF" WIZENED "\r\n\na--\nca\xFFt\n" WIZENED, -1);
    ck_assert_str_eq(run.output, WIZENED_TITLE WIZENED_LINE NO_TITLE WIZENED_TITLE WIZENED_LINE);
    assert_holds(run.errors, "second hyphen");
    ck_assert_int_eq(run.status, 1);

    g_auto(Finished) json = run_jackdaw_on(ARGS("lexis", "--json"), "a --\n", -1);
    ck_assert_str_eq(json.output,
                     "{\"error\":\"square 2: there is a second hyphen\",\"column\":4}\n");

    g_autofree char *padded = g_strdup_printf("za%65535s\n" WIZENED, "");
    g_auto(Finished) overlong = run_jackdaw_on(ARGS("lexis"), padded, -1);
    ck_assert_str_eq(overlong.output, WIZENED_LINE);
    assert_holds(overlong.errors, "over the limit of 64 KiB");
}
END_TEST

START_TEST(an_engine_that_dies_is_started_again) {
    g_auto(Finished) run =
        run_jackdaw_on(ARGS("lexis", ENGINE("bestword AT score 4 order 0,1")), "at\nat\n", -1);
    ck_assert_str_eq(run.output, "AT score 4 order 0,1\nAT score 4 order 0,1\n");
    ck_assert_int_eq(run.status, 0);
}
END_TEST

START_TEST(the_prompt_keeps_the_tally) {
    g_auto(Console) console = {0};
    console_start(&console, ARGS("lexis", "--title"));
    console_await(&console, "round 1> ");
    ck_assert_str_eq(console_enter(&console, WIZENED),
                     WIZENED_TITLE "   W   I   Z   E   N   E   D \n"
                                   "   .   .  2W   .   .  3W   . \n"
                                   "  WIZENED  127 points  click 3,4,5,1,0,6,2\n"
                                   "  Total 127 after 1 of 10 rounds: 415 needs 32.0 a round.\n"
                                   "round 2> ");
    ck_assert_str_eq(console_enter(&console, ""), NO_TITLE "round 2> ");
    assert_reply(&console, "cat--", "second hyphen\nround 2> ");
    assert_reply(&console, "zax", "Total 149 after 2 of 10 rounds: 415 needs 33.3 a round.");
    assert_reply(&console, "UNDO", "Total 127 after 1 of 10");
    for (int round = 2; round < 10; round++)
        console_enter(&console, "cat");
    assert_reply(&console, "vvv", "Total 191 after 10 of 10 rounds: 224 short of 415.\nround 1> ");
    assert_reply(&console, "zax####", "Total 516 after 1 of 10 rounds: 415 is reached.");
    assert_reply(&console, "new", "Total 0 after 0");
    assert_reply(&console, "undo", "Total 516");
    assert_reply(&console, "undo", "Total 191");
    console_type(&console, CTRL_D);
    ck_assert_int_eq(console_finish(&console), 0);
}
END_TEST

START_TEST(the_prompt_edits_and_remembers) {
    g_auto(Console) console = {.colour = true};
    console_start(&console, ARGS("lexis", "--target", "100"));
    console_await(&console, "> ");
    assert_reply(&console, "zx#" LEFT_ARROW LEFT_ARROW "a", "48;5;124;38;5;231m Z \033[0m");
    assert_reply(&console, UP_ARROW, "Total 120 after 2 of 10 rounds: 100 is reached");
    assert_reply(&console, "oops" CTRL_C "cat", "Total 128 after 3");
    console_type(&console, CTRL_C);
    ck_assert_int_eq(console_finish(&console), 0);
}
END_TEST

START_TEST(practice_scores_the_persons_words) {
    scratch_write("rounds", "# one round\nnedwiz?11@11#1\n");
    g_auto(Console) console = {0};
    console_start(&console, ARGS("lexis", "--practice", "--rounds", "rounds", "--seconds", "0"));
    console_await(&console, "deal. ");
    assert_reply(&console, "", "   N   E   D   W   I   Z   ? \n   .   .  2W   .   .  3W   . \n");
    assert_reply(&console, "zzz", "Try again: the tiles lack another Z.");
    assert_reply(&console, "wiz3", "letters only");
    assert_reply(&console, "dwiz", "not in the word list");
    for (int round = 0; round < 10; round++) {
        console_type(&console, round == 0 ? "Wines\r" : round == 1 ? "wizened\r" : "\r");
        console_await(&console, round == 0 ? "  19 points in" : round == 1 ? "no better" : "  0 p");
        console_await(&console, "WIZENeD  121 points");
        if (round < 9) {
            console_await(&console, "deal. ");
            console_enter(&console, "");
        }
    }
    ck_assert_int_eq(console_finish(&console), 0);
    assert_holds(console.seen, "You made 140 of a possible 1210");
}
END_TEST

START_TEST(a_late_word_scores_nothing) {
    g_auto(Console) console = {0};
    console_start(&console, ARGS("lexis", "--practice", "--bag", "zaaaaaa", "--premiums", "0,0,0,0",
                                 "--seconds", "1"));
    console_await(&console, "deal. ");
    console_enter(&console, "");
    g_usleep(G_USEC_PER_SEC + 1000);
    console_type(&console, "za\r");
    assert_holds(console_await(&console, "deal. "), "too late");
    console_type(&console, CTRL_D);
    ck_assert_int_eq(console_finish(&console), 0);
    assert_holds(console.seen, "You made 0 of a possible 13");
}
END_TEST

static json_t *odds_of(Argv arguments) {
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("lexis", "--odds", "--json"), arguments));
    ck_assert_msg(run.status == 0, "%s", run.errors);
    return json_loads(run.output, 0, NULL);
}

static double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

// Ten rounds of 127 or nothing reach 700 with six or more of the first: 386 ways in 1,024.
START_TEST(recorded_rounds_give_binomial_odds) {
    scratch_write("rounds", WIZENED "\n\nvvv\n");
    g_autoptr(json_t) odds = odds_of(ARGS("--rounds", "rounds", "--target", "700"));
    ck_assert_double_eq_tol(number_at(odds, "chance"), 386.0 / 1024, 0.005);
    ck_assert_double_eq_tol(number_at(odds, "mean"), 635, 2);
    const json_t *bins = json_object_get(odds, "histogram");
    double shares[2] = {0};
    for (size_t i = 0; i < json_array_size(bins); i++) {
        const json_t *bin = json_array_get(bins, i);
        shares[number_at(bin, "from") >= 700] += number_at(bin, "share");
    }
    ck_assert_double_eq_tol(shares[1], number_at(odds, "chance"), 1e-9);
    ck_assert_double_eq_tol(shares[0] + shares[1], 1, 1e-9);

    scratch_write("rounds", "cat\ndog 14\n");
    g_auto(Finished) run = run_jackdaw(ARGS("lexis", "--odds", "--rounds", "rounds"));
    assert_holds(run.errors, "rounds, line 2, column 6: ");
}
END_TEST

// AA is the only word: 2 for speed, and each A makes 1, 2 or 3 with a mean of 1.7.
START_TEST(the_model_can_be_set) {
    g_autoptr(json_t) odds = odds_of(ARGS("--bag", "aaaaaaa", "--premiums", "50,10,0,0"));
    ck_assert_double_eq_tol(number_at(odds, "mean"), 54, 0.2);
    ck_assert_double_eq(number_at(odds, "chance"), 0);

    g_auto(Finished) run =
        run_jackdaw(ARGS("lexis", "--odds", "--bag", "aaaaaaa", "--premiums", "0,0,0,100"));
    assert_holds(run.output, "  200 to 200 100.0% ---");
    assert_holds(run.output, "Perfect play reaches 415 in 0.000% of games.");
}
END_TEST

START_TEST(a_pipe_may_have_any_line_ends) {
    g_auto(Finished) run =
        run_jackdaw_on(ARGS("lexis", "--title"), WIZENED "\r" WIZENED "\r\r\n\r\n", -1);
    ck_assert_str_eq(run.output, WIZENED_TITLE WIZENED_LINE WIZENED_TITLE WIZENED_LINE NO_TITLE);
}
END_TEST

START_TEST(an_overlong_line_is_refused_and_not_answered_in_part) {
    g_autofree char *input = g_strdup_printf("cat%*ss\n" WIZENED, 1 << 20, "");
    g_auto(Finished) run = run_jackdaw_on(ARGS("lexis"), input, -1);
    ck_assert_str_eq(run.output, WIZENED_LINE);
    ck_assert_int_eq(run.status, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_line_gets_its_answer, 0, COUNT_OF(answers));
    tcase_add_loop_test(tests, what_is_wrong_is_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_pipe_carries_on_past_a_bad_line);
    tcase_add_test(tests, an_engine_that_dies_is_started_again);
    tcase_add_test(tests, the_prompt_keeps_the_tally);
    tcase_add_test(tests, the_prompt_edits_and_remembers);
    tcase_add_test(tests, practice_scores_the_persons_words);
    tcase_add_test(tests, a_late_word_scores_nothing);
    tcase_add_test(tests, recorded_rounds_give_binomial_odds);
    tcase_add_test(tests, the_model_can_be_set);
    tcase_add_test(tests, a_pipe_may_have_any_line_ends);
    tcase_add_test(tests, an_overlong_line_is_refused_and_not_answered_in_part);
}
