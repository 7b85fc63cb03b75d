// What every command owes its inputs and outputs.
#include <glib/gstdio.h>
#include <unistd.h>

#include "review/site.h"
#include "support/program.h"

#define GAME "#player1 a Ann\n#player2 b Bo\n>a: ACEINST 8G CAT +10 10\n"
#define MATCH "match", "greedy", "plodder", "--games", "4", "--in-process", "--out", "match"
#define ANALYZE "analyze", "--depth", "static"
#define ENDLESS_MATCH "match", "maven", "maven", "--games", "1000000", "--jobs", "1"

static Finished succeed(Argv arguments) {
    Finished finished = run_jackdaw(arguments);
    ck_assert_msg(finished.status == 0, "%s", finished.errors);
    return finished;
}

static void run_well(Argv arguments) {
    Finished finished = succeed(arguments);
    finished_clear(&finished);
}

static void play_match(void) {
    run_well(ARGS(MATCH, "--seed", "1"));
}

static void replace_in(const char *name, const char *old, const char *new) {
    g_autofree char *before = scratch_read(name);
    g_autoptr(GString) text = g_string_new(before);
    ck_assert_uint_gt(g_string_replace(text, old, new, 0), 0);
    scratch_write(name, text->str);
}

static void remove_file(const char *name) {
    g_autofree char *path = scratch_path(name);
    ck_assert_int_eq(g_unlink(path), 0);
}

START_TEST(a_record_may_come_on_standard_input) {
    g_auto(Finished) run = run_jackdaw_on(ARGS(ANALYZE, "-", "--gcg", "copies/"), GAME, -1);
    assert_holds(run.output, "Ann 10, Bo 0");
    g_autofree char *copy = scratch_read("copies/stdin.gcg");
    assert_holds(copy, "8G CAT");
}
END_TEST

// Each would otherwise print a result, or not end.
static const Argv unwritable[] = {
    ARGS(ANALYZE, "game.gcg", "--html", "missing/page.html"),
    ARGS(ANALYZE, "game.gcg", "--html", "match"),
    ARGS(ANALYZE, "game.gcg", "--gcg", "missing/copy.gcg"),
    ARGS(ANALYZE, "game.gcg", "--gcg", "game.gcg/copies/"),
    ARGS("report", "match", "--html", "game.gcg/page.html"),
    ARGS("report", "match", "--plot", "missing/plot.svg"),
    ARGS(ENDLESS_MATCH, "--out", "game.gcg/match"),
    ARGS("train", "--out", "missing/mine.train"),
    ARGS("leaves", "export", "missing/leaves.csv"),
};

START_TEST(an_output_that_cannot_be_written_is_refused_first) {
    scratch_write("game.gcg", GAME);
    play_match();
    for (size_t i = 0; i < G_N_ELEMENTS(unwritable); i++) {
        g_auto(Finished) run = run_jackdaw(unwritable[i]);
        ck_assert_msg(run.status == 1 && !*run.output && strstr(run.errors, "cannot "),
                      "case %zu: %s%s", i, run.output, run.errors);
    }
}
END_TEST

START_TEST(many_games_get_an_index_and_a_page_each) {
    int games = MOST_GAMES_ON_A_PAGE + _i;
    for (int number = 1; number <= games; number++) {
        g_autofree char *name = g_strdup_printf("%02d.gcg", number);
        scratch_write(name, GAME);
    }
    run_well(ARGS(ANALYZE, ".", "--html", "my #1.html"));
    g_autofree char *index = scratch_read("my #1.html");
    ck_assert_int_eq(strstr(index, "<svg") != NULL, games == MOST_GAMES_ON_A_PAGE);
    if (games == MOST_GAMES_ON_A_PAGE)
        return;
    assert_holds(index, "<a href=\"my%20%231-games/000021.html\">");
    g_autofree char *page = scratch_read("my #1-games/000021.html");
    assert_holds(page, "21.gcg");
    assert_holds(page, "<svg");
}
END_TEST

static void write_to_nobody(void *unused) {
    (void)unused;
    int ends[2];
    if (pipe(ends) != 0)
        abort();
    close(ends[0]);
    dup2(ends[1], STDOUT_FILENO);
}

// None of them would end by itself.
static const Argv endless[] = {
    ARGS(ENDLESS_MATCH),
    ARGS(ENDLESS_MATCH, "--in-process"),
    ARGS("analyze", "game.gcg", "--depth", "25", "--movetime", "86400000", "--threads", "1"),
};

START_TEST(a_long_command_stops_when_its_output_is_closed) {
    scratch_write("game.gcg", GAME);
    g_auto(Finished) run = run_jackdaw_after(write_to_nobody, NULL, scratch_folder(), endless[_i]);
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.errors, "");
}
END_TEST

START_TEST(a_page_is_still_written_when_the_output_is_closed) {
    scratch_write("game.gcg", GAME);
    g_auto(Finished) run = run_jackdaw_after(write_to_nobody, NULL, scratch_folder(),
                                             ARGS(ANALYZE, "game.gcg", "--html", "page.html"));
    ck_assert_str_eq(run.errors, "");
    g_autofree char *page = scratch_read("page.html");
    assert_holds(page, "</html>");
}
END_TEST

#define ORDERS "\033[2J\xC2\x9B"
#define ODD_NAME "odd" ORDERS "\x9B"

static const Argv quoting[] = {
    ARGS(ANALYZE, (ODD_NAME ".gcg"), (ODD_NAME ".missing")),
    ARGS("lexicon", "add", (ODD_NAME ".txt")),
    ARGS("lexicon", "list"),
    ARGS("lexicon", "export", "--tiles", (ODD_NAME ".txt")),
    ARGS("lexis", "--odds", "--rounds", (ODD_NAME ".txt")),
    ARGS("play", "--resume", (ODD_NAME ".gcg"), "--save", (ODD_NAME ".saved")),
    ARGS("report", "match", (ODD_NAME)),
    ARGS("report", "match"),
};

START_TEST(no_control_character_from_a_file_reaches_the_terminal) {
    scratch_use_as_home();
    scratch_write(ODD_NAME ".gcg", "#player1 a A" ORDERS "\n#player2 b B\n#title " ORDERS
                                   "\n>a: ACEINST 8G CAT +12 12\n#note " ORDERS "\n");
    scratch_write(ODD_NAME ".txt", ORDERS ",1,1,1\ncat\ndog\n");
    play_match();
    replace_in("match/match.json", "\"greedy\"", "\"\\u001b[2J\\u009b\"");
    replace_in("match/games.jsonl", "\"greedy\"", "\"\\u001b[2J\\u009b\"");
    for (size_t i = 0; i < G_N_ELEMENTS(quoting); i++) {
        g_auto(Finished) run = run_jackdaw(quoting[i]);
        g_autofree char *said = g_strconcat(run.output, run.errors, NULL);
        ck_assert_msg(*said && !strpbrk(said, "\033\x9B"), "case %zu: %s", i, said);
    }
}
END_TEST

START_TEST(a_match_folder_survives_an_editor) {
    play_match();
    g_auto(Finished) before = succeed(ARGS("report", "match", "--json", "--luck"));
    const char *files[] = {"match/match.json", "match/games.jsonl", "match/games/000001.gcg"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        replace_in(files[i], "\n", "\r\n");
        g_autofree char *text = scratch_read(files[i]);
        g_autofree char *marked = g_strconcat(BYTE_ORDER_MARK, text, NULL);
        scratch_write(files[i], marked);
    }
    run_well(ARGS(MATCH, "--resume"));
    g_auto(Finished) after = succeed(ARGS("report", "match", "--json", "--luck"));
    ck_assert_str_eq(after.output, before.output);
    ck_assert_str_eq(after.errors, "");

    static const char wide[] = "\xFF\xFE{\0}\0\n";
    scratch_write_bytes("match/games.jsonl", wide, sizeof wide);
    g_auto(Finished) refused = run_jackdaw(ARGS(MATCH, "--resume"));
    ck_assert_int_ne(refused.status, 0);
    assert_holds(refused.errors, "it is in UTF-16; save it as UTF-8");
}
END_TEST

START_TEST(resuming_restores_the_records_that_are_missing) {
    play_match();
    g_autofree char *lines = scratch_read("match/games.jsonl");
    g_autofree char *second = scratch_read("match/games/000002.gcg");
    remove_file("match/games/000002.gcg");
    scratch_write("match/games/000003.gcg", "");
    g_auto(Finished) resumed = succeed(ARGS(MATCH, "--resume", "--luck"));
    ck_assert_str_eq(resumed.errors, "jackdaw: restored 2 of 2 missing GCG files\n");
    g_autofree char *restored = scratch_read("match/games/000002.gcg");
    g_autofree char *lines_after = scratch_read("match/games.jsonl");
    ck_assert_str_eq(restored, second);
    ck_assert_str_eq(lines_after, lines);
}
END_TEST

START_TEST(a_game_that_does_not_repeat_gets_no_false_record) {
    play_match();
    remove_file("match/games/000002.gcg");
    replace_in("match/games.jsonl", "\"moves\":", "\"moves\":1");
    g_auto(Finished) resumed = succeed(ARGS(MATCH, "--resume"));
    assert_holds(resumed.errors, "restored 0 of 1 missing GCG files; the other games did not");
    g_autofree char *path = scratch_path("match/games/000002.gcg");
    ck_assert(!g_file_test(path, G_FILE_TEST_EXISTS));
}
END_TEST

static const char *const line_ends[] = {"\r", "\n \n"};

START_TEST(a_match_goes_on_after_a_last_line_without_its_end) {
    play_match();
    g_autofree char *lines = scratch_read("match/games.jsonl");
    *strrchr(g_strchomp(lines), '\n') = '\0';
    scratch_write("match/games.jsonl", lines);
    replace_in("match/games.jsonl", "\n", line_ends[_i]);
    g_auto(Finished) before = succeed(ARGS("report", "match"));
    assert_holds(before.errors, "with 3 of its 4 games");
    run_well(ARGS(MATCH, "--resume"));
    g_auto(Finished) after = succeed(ARGS("report", "match"));
    ck_assert_str_eq(after.errors, "");
}
END_TEST

#define LONG_LINE "line 2: it is over the limit of 64 KiB"

// Each file is a start, and then a piece many times over.
static const struct {
    const char *name;
    const char *start;
    const char *piece;
    Argv reader;
    const char *message;
} oversized[] = {
    {"big", "blank 0 2\n", "a ", ARGS("--tiles", "./big"), LONG_LINE},
    {"big", "1, 1\n", "=", ARGS("--board", "./big"), LONG_LINE},
    {"big.words", "jackdaw-words 1\n", "a ", ARGS("--lexicon", "big.words"), LONG_LINE},
    {"big.train", "jackdaw-training 1\n", "a ", ARGS("--leaves", "big.train"), LONG_LINE},
    {"big", "pass\n", "a ", ARGS(MATCH, "--openings", "big"), LONG_LINE},
    {"big", "", "a\n", ARGS("lexis", "--odds", "--rounds", "big"), "limit of 1000000 rounds"},
    {"match.json", "[", "{},", ARGS("report", "."), "match.json is over the limit of 1 MB"},
};

START_TEST(a_file_that_would_swell_in_memory_is_refused) {
    g_autoptr(GString) text = g_string_new(oversized[_i].start);
    for (int count = 0; count <= 1000 * 1000; count++)
        g_string_append(text, oversized[_i].piece);
    scratch_write(oversized[_i].name, text->str);
    g_auto(Finished) run = run_jackdaw(oversized[_i].reader);
    assert_holds(run.errors, oversized[_i].message);
    ck_assert_int_eq(run.status, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_record_may_come_on_standard_input);
    tcase_add_test(tests, an_output_that_cannot_be_written_is_refused_first);
    tcase_add_loop_test(tests, many_games_get_an_index_and_a_page_each, 0, 2);
    tcase_add_loop_test(tests, a_long_command_stops_when_its_output_is_closed, 0,
                        G_N_ELEMENTS(endless));
    tcase_add_test(tests, a_page_is_still_written_when_the_output_is_closed);
    tcase_add_test(tests, no_control_character_from_a_file_reaches_the_terminal);
    tcase_add_test(tests, a_match_folder_survives_an_editor);
    tcase_add_test(tests, resuming_restores_the_records_that_are_missing);
    tcase_add_test(tests, a_game_that_does_not_repeat_gets_no_false_record);
    tcase_add_loop_test(tests, a_match_goes_on_after_a_last_line_without_its_end, 0,
                        G_N_ELEMENTS(line_ends));
    tcase_add_loop_test(tests, a_file_that_would_swell_in_memory_is_refused, 0,
                        G_N_ELEMENTS(oversized));
}
