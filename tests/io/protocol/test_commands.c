#include "protocol/go.h"
#include "support/support.h"

static Command *command_of(const char *line) {
    return command_parse(line, strlen(line));
}

START_TEST(any_white_space_separates_words) {
    g_autoptr(Command) command = command_of("\xEF\xBB\xBF \tJUDGE\vcat\xC2\xA0 ñu\f\r\n");
    ck_assert_int_eq(command->kind, COMMAND_JUDGE);
    ck_assert_ptr_null(command->defect);
    ck_assert(g_strv_equal((const char **)command->arguments, (const char *[]){"cat", "ñu", NULL}));
    ck_assert_ptr_null(command_of(" \t\r\n"));
}
END_TEST

START_TEST(an_option_value_keeps_its_spacing) {
    g_autoptr(Command) command = command_of("setoption  name DataPath value /my  value;/b \r\n");
    g_autofree char *name = NULL;
    g_autofree char *value = NULL;
    ck_assert(command_read_option(command, &name, &value, NULL));
    ck_assert_str_eq(name, "DataPath");
    ck_assert_str_eq(value, "/my  value;/b");
}
END_TEST

START_TEST(every_limit_reaches_the_request) {
    g_autoptr(Command) command = command_of(
        "go sim searchmoves 8G.CAT ex.V 8g.CAT depth 3 iterations 40 movetime 0 top all "
        "stopcondition 98 firstwin useinference alsosearchmoves pass threads 2 infinite");
    View view = view_of(EMPTY_BOARD " ACTV/ 0/0 0");
    Go go;
    ck_assert(go_parse(command->arguments, &(Request){.threads = 1, .seed = 9}, 0, &go, NULL));
    ck_assert(go_read_moves(&go, &view, standard_setup()->knowledge.lexicon, NULL));
    const Limits *limits = &go.request.limits;
    ck_assert(go.request.mode == MODE_SIM && go.request.threads == 2 && go.request.seed == 9);
    ck_assert(limits->depth == 3 && limits->iterations == 40 && limits->top == INT_MAX);
    ck_assert(limits->has_movetime && limits->movetime_ms == 0 && !limits->has_clock);
    ck_assert(limits->stop_condition == 98 && limits->first_win && limits->use_inference);
    ck_assert(limits->infinite && limits->only_moves.count == 2 && limits->extra_moves.count == 1);
    ck_assert_int_eq(limits->only_moves.moves[0].score, 10);

    g_autoptr(GString) out = g_string_new(NULL);
    go_write_ignored(out, &go, ~(unsigned)(LIMIT_DEPTH | LIMIT_EXTRA_MOVES));
    ck_assert_str_eq(out->str, "info string ignored depth\ninfo string ignored alsosearchmoves\n");
    go_clear(&go);
}
END_TEST

START_TEST(the_mover_gets_their_own_clock) {
    int mover = _i;
    g_autoptr(Command) command = command_of("go 1time 900 2time -70 1inc 5 2inc 6");
    Go go;
    ck_assert(go_parse(command->arguments, &(Request){0}, mover, &go, NULL));
    ck_assert(go.request.limits.has_clock);
    ck_assert_int_eq(go.request.limits.clock_ms, mover ? -70 : 900);
    ck_assert_int_eq(go.request.limits.increment_ms, mover ? 6 : 5);
    go_clear(&go);
}
END_TEST

static const char *const bad_limits[][2] = {
    {"go depth", "depth must be"},
    {"go iterations 99999999999999999999", "iterations must be"},
    {"go movetime -1", "movetime must be"},
    {"go 2inc -1", "2inc must be"},
    {"go threads 257", "threads must be"},
    {"go top 0", "top must be"},
    {"go searchmoves depth 2", "searchmoves names no move"},
    {"go searchmoves pass searchmoves pass", "searchmoves is given twice"},
};

START_TEST(a_bad_limit_is_named) {
    g_autoptr(Command) command = command_of(bad_limits[_i][0]);
    Go go;
    GError *error = NULL;
    ck_assert(!go_parse(command->arguments, &(Request){0}, 0, &go, &error));
    assert_error(error, ERROR_BAD_INPUT, bad_limits[_i][1]);
    go_clear(&go);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, any_white_space_separates_words);
    tcase_add_test(tests, an_option_value_keeps_its_spacing);
    tcase_add_test(tests, every_limit_reaches_the_request);
    tcase_add_loop_test(tests, the_mover_gets_their_own_clock, 0, 2);
    tcase_add_loop_test(tests, a_bad_limit_is_named, 0, G_N_ELEMENTS(bad_limits));
}
