// jackdaw play, at a terminal.
#include <sys/stat.h>

#include "base/memory.h"
#include "gcg/replay.h"
#include "render/screen.h"
#include "support/console.h"
#include "support/trial.h"

#define CLEAR "\033[H\033["
#define SAVED (SOURCE_ROOT "/tests/released/early/game.gcg")

// The sample is saved again, as this version would write it.
static void save_the_sample(void) {
    g_auto(Finished) copy = run_jackdaw(ARGS("play", "--resume", SAVED, "--save", "game.gcg"));
    ck_assert_msg(copy.status == 0, "%s", copy.errors);
}

static const char *sit_down(Console *console, Argv flags) {
    console_start(console, JOIN(ARGS("play"), flags));
    return console_await(console, "> ");
}

static void assert_leaves(Console *console, const char *keys, int status, const char *last_words) {
    console_type(console, keys);
    int found = console_finish(console);
    ck_assert_msg(found == status, "status %d after:\n%.3000s", found, console->seen);
    assert_holds(console->seen, last_words);
}

static void assert_file_holds(const char *name, const char *part) {
    g_autofree char *text = scratch_read(name);
    assert_holds(text, part);
}

static const char *last_frame(const char *output) {
    return strchr(g_strrstr(output, CLEAR), 'J') + 1;
}

static void assert_fits(const char *frame) {
    g_auto(GStrv) lines = g_strsplit(frame, "\n", -1);
    bool fits = g_strv_length(lines) <= 24;
    for (char **line = lines; *line; line++)
        fits &= text_width(*line) < 80;
    ck_assert_msg(fits, "this does not fit:\n%.3000s", frame);
}

// Types each hint in small letters, so that the blanks must be found again.
static void follow_hints(Console *console) {
    for (;;) {
        const char *frame = last_frame(console_enter(console, "hint"));
        assert_fits(frame);
        assert_holds(frame, "Hint: ");
        const char *hint = strstr(frame, "Hint: ") + strlen("Hint: ");
        g_autofree char *move = g_ascii_strdown(hint, (gssize)strcspn(hint, "."));
        g_auto(GStrv) parts = g_strsplit(move, " for ", 2);
        console_type(console, parts[0]);
        console_type(console, "\r");
        if (!console_try_await(console, "\n> "))
            return;
        assert_fits(last_frame(console->seen));
        assert_holds(last_frame(console->seen), "\nYou ");
    }
}

START_TEST(a_whole_game_is_played_and_recorded) {
    g_auto(Console) console = {.colour = _i};
    sit_down(&console,
             _i ? ARGS("--against", STATIC, "--seed", "1", "--save", "whole.gcg", "--second")
                : ARGS("--against", "plodder", "--seed", "2", "--save", "whole.gcg", "--challenge",
                       "double"));
    follow_hints(&console);
    ck_assert_int_eq(console_finish(&console), 0);
    ck_assert_int_eq(strstr(console.seen, "48;5;") != NULL, console.colour);

    const Rules *rules = &standard_setup()->rules;
    g_autofree char *text = scratch_read("whole.gcg");
    g_autoptr(GcgRecord) record = gcg_read(text, rules, NULL);
    g_autoptr(GArray) turns = gcg_replay(record, rules, NULL);
    ck_assert_int_gt(turns->len, 15);
    ck_assert_int_eq(record->warnings->len, 0);
    ck_assert_int_eq(gcg_last_event(record)->kind, GCG_TILES_LEFT);
    int totals[] = {gcg_total(record, 0), gcg_total(record, 1)};
    g_autofree char *result = g_strdup_printf(" won, %d to %d.", max_int(totals[0], totals[1]),
                                              min_int(totals[0], totals[1]));
    assert_holds(console.seen, result);
}
END_TEST

START_TEST(the_first_version_resumes_with_both_racks) {
    g_auto(Console) console = {0};
    const char *frame = sit_down(&console, ARGS("--resume", "game.gcg"));
    assert_holds(frame, "\n 8  =  .  .  '  .  . [C][A][T] .  .  '  .  .  = ");
    assert_holds(frame, " ?   A   E   J   K   O   R ");
    assert_holds(frame, "Bag 83, unseen 90, vowels 38");
    assert_holds(frame, "greedy played 8G CAT for 10.");
    assert_reply(&console, "challenge", "You challenged, and the play stood. greedy gained 5.");
    assert_reply(&console, "j3 jokers", "You played J3 JOKERs for 23. The S on J8 is a blank.");
    assert_leaves(&console, CTRL_D, 0, "jackdaw play --resume 'game.gcg'");
    assert_file_holds("game.gcg", ">Zoë: ?AEJKOR J3 JOKERs +23 23\n>greedy: EEIUUVV ");
}
END_TEST

START_TEST(a_refused_line_costs_nothing) {
    static const char *const refusals[][2] = {
        {"1a joke", "1a joke: the play touches no tile on the board."},
        {"8g catz", "CATz is not in open-english"},
        {"9g joke", "CJ is not in open-english"},
        {"exchange qq", "your rack has no Q"},
        {"joker", "type a square and a word"},
        {"pass it on", "nothing may follow pass"},
        {"challenge", "see --challenge"},
        {"undo", "no move to take back"},
        {"hint 0", "the number of moves"},
        {"help", "exchange QVU"},
    };
    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--resume", "game.gcg", "--challenge", "void"));
    g_autofree char *before = scratch_read("game.gcg");
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        assert_reply(&console, refusals[i][0], refusals[i][1]);
        assert_fits(last_frame(console.seen));
    }
    assert_leaves(&console, CTRL_C, 0, "--resume");
    g_autofree char *after = scratch_read("game.gcg");
    ck_assert_str_eq(after, before);
}
END_TEST

START_TEST(moves_are_taken_back_and_the_rack_is_shuffled) {
    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--resume", "game.gcg", "--seed", "1"));
    g_autofree char *start = g_strdup(console_enter(&console, ""));
    g_autofree char *moved = g_strdup(last_frame(console_enter(&console, "ex j k")));
    assert_holds(moved, "You exchanged JK.");
    assert_reply(&console, "undo", "Taken back.");
    assert_file_holds("game.gcg", "+10 10\n#rack1 EEIUUVV\n#rack2 ?AEJKOR\n");
    ck_assert_str_eq(last_frame(console_enter(&console, UP_ARROW UP_ARROW)), moved);
    console_enter(&console, "undo");
    while (g_str_equal(console_enter(&console, "shuffle"), start))
        continue;
    ck_assert_str_eq(console_enter(&console, "sort"), start);
    assert_leaves(&console, "resign\r", 0, "You resigned. Game over: greedy won.");

    sit_down(&console, ARGS("--resume", "game.gcg"));
    assert_holds(console.seen, "Game over");
    assert_reply(&console, "pass", "the game is over");
    console_enter(&console, "undo");
    ck_assert_str_eq(console_enter(&console, ""), start);
    assert_leaves(&console, "quit\r", 0, "--resume");
}
END_TEST

START_TEST(phonies_come_off) {
    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--resume", "game.gcg"));
    assert_reply(&console, "9g joke", "greedy challenged, and the play came off.");
    const char *thinking = strstr(console.seen, "is thinking");
    ck_assert(g_strstr_len(console.seen, thinking - console.seen, " ?   A   R "));
    assert_leaves(&console, CTRL_D, 0, "--resume");

    sit_down(&console,
             ARGS("--second", "--seed", "1", "--challenge", "single", "--against", MOCK("opener")));
    assert_reply(&console, "challenge", "You challenged, and the play came off.");
    assert_holds(console.seen, " off\n");
    assert_leaves(&console, CTRL_D, 0, "--resume");
}
END_TEST

START_TEST(the_latest_game_is_resumed_by_default) {
    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--against", "plodder", "--name", "A\033b"));
    console_enter(&console, "pass");
    g_autofree char *board = g_strdup(console_enter(&console, ""));
    assert_holds(board, "A?b");
    assert_leaves(&console, CTRL_C, 0, "/jackdaw/games/");
    sit_down(&console, ARGS("--resume"));
    ck_assert_str_eq(console_enter(&console, ""), board);
    assert_leaves(&console, CTRL_D, 0, "/jackdaw/games/");
}
END_TEST

START_TEST(no_other_file_is_saved_over) {
    scratch_write("essay", "mine");
    g_auto(Finished) run = run_jackdaw(ARGS("play", "--save", "essay"));
    assert_holds(run.errors, "essay already exists");
    ck_assert_int_eq(run.status, 1);

    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--resume", "game.gcg"));
    assert_reply(&console, "save essay", "essay already exists");
    assert_reply(&console, "save a copy.gcg", "Saved as a copy.gcg");
    scratch_write("game.gcg", "changed");
    assert_reply(&console, "pass", "Not saved: something else has changed game.gcg");
    assert_reply(&console, "save a copy.gcg", "Saved as a copy.gcg");
    console_enter(&console, "undo");
    assert_leaves(&console, CTRL_D, 0, "--resume 'a copy.gcg'");
    assert_file_holds("a copy.gcg", "+10 10\n#rack1");
    assert_file_holds("essay", "mine");
    assert_file_holds("game.gcg", "changed");
}
END_TEST

START_TEST(a_record_with_more_in_it_is_left_alone) {
    g_autofree char *sample = scratch_read("game.gcg");
    g_autofree char *record = _i ? g_strconcat(sample, "#note my own\n", NULL)
                                 : g_strdup("#player1 a Al\n#player2 b Bo\n>b: 8G CAT +10 10\n");
    scratch_write("game.gcg", record);
    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--resume", "game.gcg", "--against", "plodder"));
    assert_holds(console.seen, _i ? "Zoë" : "Al ");
    console_enter(&console, "pass");
    assert_leaves(&console, CTRL_D, 0, "/jackdaw/games/");
    g_autofree char *after = scratch_read("game.gcg");
    ck_assert_str_eq(after, record);
}
END_TEST

static const char *const bad_saves[][3] = {
    {"\"greedy\"", "\"cmd:touch ran\"", "add --against 'cmd:touch ran'"},
    {"\"version\":1", "\"version\":3", "needs a later Jackdaw"},
    {"\"version\":1", "\"version\":2", "\"initial\" must be"},
    {"\"person\":2", "\"person\":3", "\"person\" must be"},
    {"false}", "", "damaged"},
    {"8G CAT", "1A CAT", "line 7"},
    {"open-english", "CSW99", "CSW99, is not here"},
    {"open-english", SOURCE_ROOT "/lexicons/open-english.txt", "is not here"},
    {"open-english", "game.gcg", "is not here"},
    {"distribution english", "distribution ./game.gcg", "is a path"},
    {"\"greedy\"", "\"greedy:datapath=.\"", "names a program or a folder"},
};

START_TEST(a_save_that_cannot_be_followed_is_refused) {
    g_autofree char *sample = scratch_read("game.gcg");
    g_autoptr(GString) text = g_string_new(sample);
    g_string_replace(text, bad_saves[_i][0], bad_saves[_i][1], 1);
    scratch_write("game.gcg", text->str);
    g_auto(Finished) run = run_jackdaw(ARGS("play", "--resume", "game.gcg"));
    assert_holds(run.errors, bad_saves[_i][2]);
    ck_assert_int_eq(run.status, 1);
    assert_file_holds("game.gcg", text->str);
}
END_TEST

START_TEST(a_save_goes_through_a_link_and_stays_private) {
    g_autofree char *link = scratch_path("link.gcg");
    ck_assert(symlink("game.gcg", link) == 0 && chmod(link, 0600) == 0);
    g_auto(Finished) run = run_jackdaw_on(ARGS("play", "--resume", "link.gcg"), "pass\n", -1);
    ck_assert_int_eq(run.status, 0);
    assert_file_holds("game.gcg", "?AEJKOR - +0 0");
    struct stat status;
    ck_assert(stat(link, &status) == 0 && (status.st_mode & 0777) == 0600);
}
END_TEST

START_TEST(a_record_names_its_board_and_next_rack_in_any_dialect) {
    scratch_write("open-english", "cat\n");
    scratch_write("other.gcg",
                  "#player1 a\n#player2 b\n>a: 11K CAT +10 10\n"
                  "#game-type classic_super\n#lexicon open-english\n#incomplete QVWXYZS\n");
    g_auto(Finished) run = run_jackdaw_on(
        ARGS("play", "--resume", "other.gcg", "--against", "plodder", "--save", "new.gcg"),
        "11k cats\n", -1);
    ck_assert_msg(run.status == 0, "%s", run.errors);
    assert_file_holds("new.gcg", ": ACT 11K CAT +10 10\n>b: QSVWXYZ 11K ...S +6 6");
}
END_TEST

START_TEST(a_full_disk_loses_nothing) {
    g_autofree char *sample = scratch_read("game.gcg");
    g_auto(Console) console = {.largest_file = (int)strlen(sample) + 5};
    sit_down(&console, ARGS("--resume", "game.gcg"));
    assert_reply(&console, "pass", "Not saved: cannot write game.gcg: File too large.");
    assert_leaves(&console, CTRL_D, 1, ">Zoë: ?AEJKOR - +0 0\n>greedy: EEIUUVV ");
    assert_file_holds("game.gcg", sample);
}
END_TEST

START_TEST(an_engine_that_fails_loses_nothing) {
    g_auto(Console) console = {0};
    sit_down(&console, ARGS("--resume", "game.gcg", "--against", MOCK("crash-once")));
    assert_reply(&console, "pass", "mock-engine passed.");
    assert_leaves(&console, CTRL_D, 0, "--resume");

    sit_down(&console, ARGS("--resume", "game.gcg", "--against", MOCK("crash")));
    assert_leaves(&console, "ex j\r", 1, "mock-engine exited with status 3");
    assert_file_holds("game.gcg", "-J +0 0\n#rack1 EEIUUVV\n");

    console_start(&console, ARGS("play", "--resume", "game.gcg", "--against", MOCK("illegal")));
    assert_leaves(&console, "", 1, "mock-engine played 8H.ZZ");

    console_start(&console, ARGS("play", "--resume", "game.gcg", "--against", MOCK("hang")));
    console_await(&console, "is thinking");
    assert_leaves(&console, CTRL_C, 0, "--resume 'game.gcg'");

    sit_down(&console, ARGS("--resume", "game.gcg", "--against", "greedy"));
    assert_holds(console.seen, "You exchanged J. greedy ");
    assert_leaves(&console, CTRL_D, 0, "--resume");
}
END_TEST

START_TEST(other_tiles_and_boards_are_played_and_resumed) {
    scratch_write("palabras.txt", "ocho\nllano\naño\n");
    scratch_write("game.gcg", "#player1 a\n#player2 b\n#rack1 [CH][LL]OOAÑ?\n#rack2 BBCCDDF\n");
    g_auto(Console) console = {0};
    assert_fits(
        last_frame(sit_down(&console, ARGS("--resume", "game.gcg", "--save", "nuevo.gcg",
                                           "--against", "plodder", "--lexicon", "palabras.txt",
                                           "--tiles", "spanish", "--board", "standard21"))));
    assert_reply(&console, "11j ocho", "You played 11J O[CH]O for 14.");
    assert_leaves(&console, CTRL_D, 0, "--resume");
    scratch_write("standard21", "no board");
    sit_down(&console, ARGS("--resume", "nuevo.gcg", "--lexicon", "palabras.txt"));
    assert_reply(&console, "j9 año", "You played J9 AÑO for ");
    assert_leaves(&console, CTRL_D, 0, "--resume");

    g_auto(Finished) lexis =
        run_jackdaw(ARGS("lexis", "--lexicon", "palabras.txt", "--tiles", "spanish", "o[Ch]oñ12"));
    ck_assert_str_eq(lexis.output, "O[CH]O score 15 order 0,1,2\n");
    ck_assert_str_eq(lexis.errors, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, save_the_sample, NULL);
    tcase_add_loop_test(tests, a_whole_game_is_played_and_recorded, 0, 2);
    tcase_add_test(tests, the_first_version_resumes_with_both_racks);
    tcase_add_test(tests, a_refused_line_costs_nothing);
    tcase_add_test(tests, moves_are_taken_back_and_the_rack_is_shuffled);
    tcase_add_test(tests, phonies_come_off);
    tcase_add_test(tests, the_latest_game_is_resumed_by_default);
    tcase_add_test(tests, no_other_file_is_saved_over);
    tcase_add_loop_test(tests, a_record_with_more_in_it_is_left_alone, 0, 2);
    tcase_add_loop_test(tests, a_save_that_cannot_be_followed_is_refused, 0, COUNT_OF(bad_saves));
    tcase_add_test(tests, a_save_goes_through_a_link_and_stays_private);
    tcase_add_test(tests, a_record_names_its_board_and_next_rack_in_any_dialect);
    tcase_add_test(tests, a_full_disk_loses_nothing);
    tcase_add_test(tests, an_engine_that_fails_loses_nothing);
    tcase_add_test(tests, other_tiles_and_boards_are_played_and_resumed);
}
