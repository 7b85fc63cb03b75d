// Runs the real executable.
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol/command.h"
#include "support/program.h"

#define PLODDER "--player", "plodder"
#define JOKER "position startpos rack.EJKOR\n"

// The output is given without the lines of provenance and time.
static Finished run_with_bytes(Argv arguments, const char *input, gssize size) {
    Finished finished = run_jackdaw_on(arguments, input, size);
    g_autofree char *output = finished.output;
    g_autoptr(GRegex) routine =
        g_regex_new("^info (string provenance|time) .*\n", G_REGEX_MULTILINE, 0, NULL);
    finished.output = g_regex_replace_literal(routine, output, -1, 0, "", 0, NULL);
    return finished;
}

static Finished run(Argv arguments, const char *input) {
    return run_with_bytes(arguments, input, -1);
}

static void assert_answers(Finished finished, const char *pattern) {
    ck_assert_msg(g_pattern_match_simple(pattern, finished.output), "got: %.1000s",
                  finished.output);
    ck_assert_str_eq(finished.errors, "");
    ck_assert_int_eq(finished.status, 0);
    finished_clear(&finished);
}

START_TEST(lines_may_end_in_crlf_or_not_at_all) {
    assert_answers(run(NO_ARGS, "\r\n \t isready \r\n\njudge\tcat"), "readyok\njudgement valid\n");
}
END_TEST

START_TEST(an_unreadable_line_is_refused_like_its_command) {
    static const char input[] = JOKER "go \xFF\n"
                                      "position startpos\0\n"
                                      "go\n"
                                      "quit\0\n"
                                      "judge ñ\033[2J\n";
    assert_answers(run_with_bytes(NO_ARGS, input, sizeof input - 1),
                   "info string error bad-input the line is not valid UTF-8\n"
                   "bestmove none\n"
                   "info string error bad-input the line holds a NUL byte\n"
                   "info string error no-position no position is set\n"
                   "bestmove none\n"
                   "info string error bad-input the line holds a NUL byte\n"
                   "judgement invalid ñ?[2J\n");
}
END_TEST

START_TEST(a_line_may_hold_64_kib_and_no_more) {
    g_autofree char *input =
        g_strdup_printf("%-*s\r\n%-*s\n" JOKER "%-*sisready\nshow\n", MAX_LINE_BYTES, "isready",
                        MAX_LINE_BYTES + 1, "isready", 5 * MAX_LINE_BYTES, "position startpos");
    assert_answers(run(NO_ARGS, input),
                   "readyok\n"
                   "info string error bad-input the line is longer than 64 KiB\n"
                   "info string error bad-input the line is longer than 64 KiB\n"
                   "info string error no-position no position is set\n");
}
END_TEST

START_TEST(the_end_of_input_stops_infinite_searches_and_runs_what_waits) {
    assert_answers(
        run(ARGS(PLODDER), JOKER "go infinite\njudge cat\ngo infinite\ngo\njudge catz\n"),
        "bestmove 8D.JOKER\njudgement valid\nbestmove 8D.JOKER\nbestmove 8D.JOKER\n"
        "judgement invalid CATZ\n");
}
END_TEST

START_TEST(the_end_of_input_lets_a_bounded_search_finish) {
    const char *input = "position startpos rack.AEIOQRS\ngo iterations 30\n";
    g_autofree char *twice = g_strconcat(input, input, NULL);
    g_auto(Finished) one = run(NO_ARGS, input);
    g_auto(Finished) two = run(NO_ARGS, twice);
    g_autofree char *expected = g_strconcat(one.output, one.output, NULL);
    ck_assert_ptr_nonnull(strstr(one.output, "bestmove "));
    ck_assert(g_str_equal(two.output, expected));
}
END_TEST

START_TEST(quit_answers_every_go_before_it_and_nothing_after) {
    assert_answers(
        run(ARGS(PLODDER), JOKER "go infinite\ngo infinite\njudge cat\nquit\nisready\ngo\n"),
        "bestmove 8D.JOKER\nbestmove 8D.JOKER\njudgement valid\n");
}
END_TEST

typedef struct {
    GPid pid;
    FILE *input;
    FILE *output;
} Child;

static Child start(Argv arguments) {
    g_auto(GStrv) argv = jackdaw_command_line(arguments);
    Child child = {0};
    int input = -1;
    int output = -1;
    ck_assert(g_spawn_async_with_pipes(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                       &child.pid, &input, &output, NULL, NULL));
    child.input = fdopen(input, "w");
    child.output = fdopen(output, "r");
    return child;
}

static void say(Child *child, const char *lines) {
    fputs(lines, child->input);
    fflush(child->input);
}

static void hear(Child *child, const char *start_of_line) {
    char line[256] = "";
    ck_assert_ptr_nonnull(fgets(line, sizeof line, child->output));
    ck_assert_msg(g_str_has_prefix(line, start_of_line), "expected %s: %s", start_of_line, line);
}

// Its input is still open.
static void assert_exits(Child *child) {
    int status = -1;
    waitpid(child->pid, &status, 0);
    fclose(child->input);
    ck_assert_int_eq(status, 0);
}

START_TEST(stop_and_quit_work_while_the_input_stays_open) {
    Child child = start(ARGS(PLODDER));
    say(&child, JOKER "go infinite\njudge cat\n");
    hear(&child, "info string provenance");
    say(&child, "isready\n");
    hear(&child, "readyok");
    say(&child, "stop\ngo infinite\n");
    hear(&child, "info time");
    hear(&child, "bestmove 8D.JOKER");
    hear(&child, "judgement valid");
    hear(&child, "info string provenance");
    say(&child, "isready\n");
    hear(&child, "readyok");
    say(&child, "quit\n");
    hear(&child, "info time");
    hear(&child, "bestmove 8D.JOKER");
    assert_exits(&child);
    fclose(child.output);
}
END_TEST

START_TEST(instant_answers_come_in_order_and_need_no_further_input) {
    Child child = start(ARGS(PLODDER));
    say(&child, JOKER "go\ngo\njudge cat\ngo\ngo infinite\nposition start");
    for (int i = 0; i < 3; i++) {
        hear(&child, "info string provenance");
        hear(&child, "info time");
        hear(&child, "bestmove 8D.JOKER");
        if (i == 1)
            hear(&child, "judgement valid");
    }
    hear(&child, "info string provenance");
    say(&child, "pos rack.AQT\nstop\ngo\n");
    hear(&child, "info time");
    hear(&child, "bestmove 8D.JOKER");
    hear(&child, "info string provenance");
    hear(&child, "info time");
    hear(&child, "bestmove 8F.QAT");
    say(&child, "quit\n");
    assert_exits(&child);
    fclose(child.output);
}
END_TEST

START_TEST(the_engine_leaves_when_its_reader_has) {
    Child child = start(NO_ARGS);
    fclose(child.output);
    say(&child, "isready\n");
    assert_exits(&child);
}
END_TEST

START_TEST(the_command_line_sets_the_defaults) {
    scratch_write("pets.txt", "cat\ndog\n");
    assert_answers(
        run(ARGS("--player", "greedy:Plies=4", "--threads", "3", "--lexicon", "pets.txt"),
            "siu\nsetoption name Lexicon value pets\njudge cat cow\n"),
        "*Player type combo default greedy *Plies type spin default 4 *"
        "Threads type spin default 3 *Lexicon type string default pets\n*"
        "siuok\njudgement invalid COW\n");
}
END_TEST

START_TEST(a_lexicon_is_exported_sorted_with_a_warning_for_lines_skipped) {
    scratch_write("pets.txt", "dog\r\nCat\r\ncafé\r\ndog\r\n");
    g_auto(Finished) finished = run(ARGS("lexicon", "export", "pets.txt"), "");
    ck_assert_int_eq(finished.status, 0);
    ck_assert_str_eq(finished.output, "CAT\nDOG\n");
    ck_assert(g_pattern_match_simple("jackdaw: pets: skipped 1 line*café*\n", finished.errors));
}
END_TEST

START_TEST(lists_help_and_version_go_to_standard_output) {
    assert_answers(run(ARGS("lexicon", "list"), ""), "*open-english\t*open-english.txt\n*");
    assert_answers(run(ARGS("--help"), ""), "Usage:*lexicon*--player*plodder*");
    assert_answers(run(ARGS("lexicon", "--help"), ""), "Usage:*jackdaw lexicon*export*");
    assert_answers(run(ARGS("--version"), ""), "Jackdaw " JACKDAW_VERSION "\n");
}
END_TEST

static const struct {
    Argv arguments;
    int status;
    const char *message;
} mistakes[] = {
    {ARGS("juggle"), 2, "\"juggle\" is not a command"},
    {ARGS("--juggle"), 2, "--juggle"},
    {ARGS("--threads", "0"), 2, "--threads must be"},
    {ARGS("--player", "wizard"), 2, "must be one of maven"},
    {ARGS("--player", "cmd:cat"), 2, "another program"},
    {ARGS("--lexicon", "ñone"), 1, "no lexicon is named \"ñone\""},
    {ARGS("--lexicon", "./none.txt"), 1, "cannot read ./none.txt"},
    {ARGS("lexicon"), 2, "export or default"},
    {ARGS("lexicon", "list", "all"), 2, "unexpected argument"},
    {ARGS("lexicon", "export", "none"), 1, "looked for none.txt in"},
    {ARGS("lexicon", "export", "none.txt"), 1, "a file must exist"},
    {ARGS("play", "--resume=game.gcg"), 2, "--resume takes no"},
    {ARGS("leaves", "export", "mine.train"), 1, "does not write .train"},
    {ARGS("report", ".", "--html", "games.jsonl"), 1, "does not write .jsonl"},
};

START_TEST(a_mistake_gets_one_line_on_standard_error) {
    g_auto(Finished) finished = run(mistakes[_i].arguments, "isready\n");
    ck_assert_int_eq(finished.status, mistakes[_i].status);
    ck_assert_str_eq(finished.output, "");
    ck_assert_msg(strstr(finished.errors, mistakes[_i].message), "got: %s", finished.errors);
    ck_assert_str_eq(strchr(finished.errors, '\n'), "\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, lines_may_end_in_crlf_or_not_at_all);
    tcase_add_test(tests, an_unreadable_line_is_refused_like_its_command);
    tcase_add_test(tests, a_line_may_hold_64_kib_and_no_more);
    tcase_add_test(tests, the_end_of_input_stops_infinite_searches_and_runs_what_waits);
    tcase_add_test(tests, the_end_of_input_lets_a_bounded_search_finish);
    tcase_add_test(tests, quit_answers_every_go_before_it_and_nothing_after);
    tcase_add_test(tests, stop_and_quit_work_while_the_input_stays_open);
    tcase_add_test(tests, instant_answers_come_in_order_and_need_no_further_input);
    tcase_add_test(tests, the_engine_leaves_when_its_reader_has);
    tcase_add_test(tests, the_command_line_sets_the_defaults);
    tcase_add_test(tests, a_lexicon_is_exported_sorted_with_a_warning_for_lines_skipped);
    tcase_add_test(tests, lists_help_and_version_go_to_standard_output);
    tcase_add_loop_test(tests, a_mistake_gets_one_line_on_standard_error, 0,
                        G_N_ELEMENTS(mistakes));
}
