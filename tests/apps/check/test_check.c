// jackdaw check, on sound engines and on ones with a single fault.
#include "base/memory.h"
#include "support/program.h"
#include "support/support.h"

#define EXAMPLE "/protocol/example_engine.py"
#define WORDS "/lexicons/open-english.txt"

static int count_in(const char *text, const char *part) {
    int count = 0;
    for (const char *next = text; (next = strstr(next, part)); next++)
        count++;
    return count;
}

static void assert_sound(Argv engine) {
    g_auto(Finished) check = run_jackdaw(JOIN(ARGS("check", "--"), engine));
    assert_holds(check.output, " 0 failed");
    assert_holds(check.output, " 0 skipped");
    // Whether it is punctual is up to the machine.
    ck_assert_int_eq(count_in(check.output, "\nwarn "), count_in(check.output, "\nwarn  punctual"));
    ck_assert_int_eq(check.status, 0);
}

START_TEST(our_engine_passes) {
    assert_sound(ARGS(JACKDAW_PROGRAM, "--player", "greedy:Endgame=static"));
}
END_TEST

START_TEST(the_example_passes) {
    assert_sound(ARGS("python3", SOURCE_ROOT EXAMPLE, SOURCE_ROOT WORDS));
}
END_TEST

START_TEST(the_example_plays_a_match) {
    const char *example = "cmd:python3 " QUOTED_SOURCE_ROOT EXAMPLE " " QUOTED_SOURCE_ROOT WORDS;
    g_auto(Finished) match = run_jackdaw(
        ARGS("match", "plodder", example, "--games", "2", "--seed", "1", "--jobs", "1", "--json"));
    ck_assert_int_eq(match.status, 0);
    ck_assert_int_eq(count_in(match.output, "\"forfeits\": 0"), 2);
    ck_assert_int_eq(count_in(match.output, "\"high_move_score\": 0"), 0);
}
END_TEST

START_TEST(the_guide_shows_the_example_as_it_is) {
    g_autofree char *guide = read_text(SOURCE_ROOT, "protocol/plugging-in.md");
    g_autofree char *example = read_text(SOURCE_ROOT, EXAMPLE);
    ck_assert_ptr_nonnull(strstr(guide, example));
}
END_TEST

static const struct {
    const char *fault;
    int failures;
    const char *mark;
    const char *cause;
} faults[] = {
    {"none", 0, "warn  plays", "only ever passed"},
    {"siu", 0, "ok    clock", "no id name"},
    {"dies-at-once", 1, "FAIL  handshake", "exited with status 4"},
    {"lacks-lexicon", 1, "FAIL  options", "refused Lexicon: bad-option no such words"},
    {"silent", 1, "FAIL  first-move", "gave no answer"},
    {"answers-twice", 1, "FAIL  first-move", "a bestmove that no go had asked for"},
    {"dies-on-counts", 1, "FAIL  exchanges", " ex.3 pass pass rack."},
    {"always-exchanges", 3, "FAIL  low-bag", "< bestmove ex."},
    {"dies-on-phonies", 0, "warn  rulings", "exited with status 3"},
    {"dies-on-nonsense", 0, "warn  nonsense", "> xyzzy"},
};

START_TEST(a_fault_is_named_with_its_cause) {
    const char *engine = SOURCE_ROOT "/tests/apps/check/faulty-engine";
    g_auto(Finished) check = run_jackdaw(ARGS("check", "--", engine, faults[_i].fault));
    assert_holds(check.output, faults[_i].mark);
    assert_holds(check.output, faults[_i].cause);
    ck_assert_int_eq(count_in(check.output, "FAIL "), faults[_i].failures);
    ck_assert_int_eq(check.status, faults[_i].failures > 0);
}
END_TEST

START_TEST(swapped_directions_are_recognised) {
    const char *swap = "s/^bestmove ([0-9]+|[A-O])([0-9]+|[A-O])[.]/bestmove \\2\\1./";
    const char *script = "\"$0\" --player plodder | sed -uE \"$1\"";
    g_auto(Finished) check =
        run_jackdaw(ARGS("check", "--", "sh", "-c", script, JACKDAW_PROGRAM, swap));
    assert_holds(check.output, "it fits the other way");
    ck_assert_int_eq(check.status, 1);
}
END_TEST

START_TEST(a_missing_program_fails_and_none_is_wrong_usage) {
    g_auto(Finished) missing = run_jackdaw(ARGS("check", "--", "./no-such-engine"));
    assert_holds(missing.output, "could not be started");
    ck_assert_int_eq(missing.status, 1);
    g_auto(Finished) none = run_jackdaw(ARGS("check"));
    ck_assert_int_eq(none.status, 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, our_engine_passes);
    tcase_add_test(tests, the_example_passes);
    tcase_add_test(tests, the_example_plays_a_match);
    tcase_add_test(tests, the_guide_shows_the_example_as_it_is);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_cause, 0, COUNT_OF(faults));
    tcase_add_test(tests, swapped_directions_are_recognised);
    tcase_add_test(tests, a_missing_program_fails_and_none_is_wrong_usage);
}
