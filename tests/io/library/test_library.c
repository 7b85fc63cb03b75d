#include <jackdaw/jackdaw.h>

#include "support/program.h"

static void collect(void *lines, const char *line) {
    g_string_append_printf(lines, "%s\n", line);
}

static char *output_of(char **argv) {
    char *output = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                           &status, NULL));
    ck_assert(g_spawn_check_wait_status(status, NULL));
    return output;
}

START_TEST(only_the_header_is_exported) {
    g_autofree char *symbols =
        output_of((char *[]){"nm", "-D", "--defined-only", "--just-symbols", LIBRARY, NULL});
    ck_assert_str_eq(symbols,
                     "jackdaw_free\njackdaw_new\njackdaw_send\njackdaw_version\njackdaw_wait\n");
    ck_assert_str_eq(jackdaw_version(), JACKDAW_VERSION);
}
END_TEST

START_TEST(several_lines_may_be_sent_at_once) {
    g_autoptr(GString) lines = g_string_new(NULL);
    Jackdaw *engine = jackdaw_new(collect, lines);
    ck_assert(jackdaw_send(engine, "judge CAT\r\n\njudge CATZ\n"));
    ck_assert(jackdaw_send(engine, ""));
    ck_assert(!jackdaw_send(engine, "isready\nquit\nisready"));
    ck_assert(!jackdaw_send(engine, "isready"));
    jackdaw_free(engine);
    jackdaw_free(NULL);
    ck_assert_str_eq(lines->str, "judgement valid\njudgement invalid CATZ\nreadyok\n");
}
END_TEST

START_TEST(engines_search_side_by_side_and_answer_when_ended) {
    g_autoptr(GString) awaited = g_string_new(NULL);
    g_autoptr(GString) freed = g_string_new(NULL);
    Jackdaw *first = jackdaw_new(collect, awaited);
    Jackdaw *second = jackdaw_new(collect, freed);
    jackdaw_send(first, "position startpos rack.EJKOR\ngo sim infinite");
    jackdaw_send(second, "position startpos rack.AZ\ngo sim infinite searchmoves 8G.ZA");
    jackdaw_free(second);
    jackdaw_wait(first);
    assert_holds(freed->str, "\nbestmove 8G.ZA\n");
    assert_holds(awaited->str, "\nbestmove 8D.JOKER\n");
    jackdaw_free(first);
}
END_TEST

// The manual shows the example just as it is run here, and what it prints.
static void assert_in_manual(const char *example, const char *output) {
    g_autofree char *manual = NULL;
    g_autofree char *source = NULL;
    ck_assert(g_file_get_contents(SOURCE_ROOT "/docs/library.md", &manual, NULL, NULL));
    ck_assert(g_file_get_contents(example, &source, NULL, NULL));
    ck_assert(*output);
    assert_holds(manual, source);
    assert_holds(manual, output);
}

START_TEST(the_c_example_runs) {
    g_autofree char *output = output_of((char *[]){C_EXAMPLE, NULL});
    assert_in_manual(SOURCE_ROOT "/docs/examples/best_move.c", output);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_the_header_is_exported);
    tcase_add_test(tests, several_lines_may_be_sent_at_once);
    tcase_add_test(tests, engines_search_side_by_side_and_answer_when_ended);
    tcase_add_test(tests, the_c_example_runs);
}
