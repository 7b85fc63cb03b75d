// jackdaw analyze, run as a user runs it.
#include <math.h>

#include "analyse.h"

// A missed bingo, a partial rack with a wrong score, a phony that comes off, one that stays, and
// an exchange of unknown tiles.
#define EVENTFUL                                                                       \
    PLAYERS CAT ">b: S 8G ...S +7 7\n>a: AEEINRS H7 N.E +3 13\n>a: AEEINRS -- -3 10\n" \
                ">b: DEGQRVV H7 V.Q +15 22\n>a: AEEINRS -2 +0 10\n"

START_TEST(each_turn_is_graded_or_says_why_not) {
    g_autoptr(json_t) game = analyse(EVENTFUL, ARGS("--depth", _i ? "1" : "static", "--top", "1"));
    assert_at(game, "file", "'game.gcg'");
    assert_at(game, "final_scores", "[10,22]");
    assert_at(game, "finished", "false");
    assert_at(game, "warnings",
              "['line 4: the score is recorded as 7, but comes to 6',"
              "'line 7: VAQ stayed on the board, but is not in open-english']");
    ck_assert_int_eq(json_array_size(at(game, "turns")), 5);
    assert_at(game, "turns/0/move", "'8G.CAT'");
    assert_at(game, "turns/0/grade/method", _i ? "'simulation'" : "'static'");
    assert_at(game, "turns/0/grade/within_noise", "false");
    assert_at(game, "turns/0/grade/win_chance_proven", "false");
    assert_at(game, "network", _i ? "'open-english'" : "null");
    ck_assert_int_gt(json_integer_value(at(game, "turns/0/grade/best/score")), 60);
    assert_at(game, "turns/0/grade/missed_bingos/0/score", "74");
    ck_assert_double_gt(json_real_value(at(game, "turns/0/grade/points_lost")), 25);
    ck_assert_double_gt(json_real_value(at(game, "turns/0/grade/win_chance_lost")), 0.05);
    assert_at(game, "turns/1/score", "6");
    assert_at(game, "turns/1/recorded_score", "7");
    assert_at(game, "turns/1/not_graded", "'partial rack'");
    assert_at(game, "turns/1/grade", "null");
    assert_at(game, "turns/2/withdrawn", "true");
    assert_at(game, "turns/2/grade/was_best", "false");
    assert_at(game, "turns/3/phonies", "['VAQ']");
    ck_assert_str_ne(json_string_value(at(game, "turns/3/grade/best/move")), "H7.VAQ");
    assert_at(game, "turns/4/move", "'ex.2'");
    assert_at(game, "turns/4/not_graded", "'tiles unknown'");
    assert_at(game, "players/0/graded", "2");
    assert_at(game, "players/0/missed_bingos", "2");
    assert_at(game, "players/1/phonies", "1");
}
END_TEST

START_TEST(a_lost_turn_is_listed_but_not_graded) {
    g_autoptr(json_t) game =
        analyse(PLAYERS CAT ">b: DEGQRVV - +0 0\n#note #unsuccessful-challenge\n",
                ARGS("--depth", "static"));
    assert_at(game, "turns/1/move", "'pass'");
    assert_at(game, "turns/1/not_graded", "'lost challenge'");
}
END_TEST

static char *play_a_game(const char *first, const char *second) {
    g_auto(Finished) match = run_jackdaw(ARGS("match", first, second, "--games", "2", "--seed", "7",
                                              "--in-process", "--out", "results"));
    ck_assert_msg(match.status == 0, "%s", match.errors);
    return scratch_read("results/games/000001.gcg");
}

START_TEST(the_static_player_loses_nothing_statically) {
    g_autofree char *text = play_a_game("greedy:Endgame=static", "plodder");
    g_autoptr(json_t) game = analyse(text, ARGS("--depth", "static"));
    assert_at(game, "warnings", "[]");
    assert_at(game, "finished", "true");
    assert_at(game, "recorded_lexicon", "'open-english'");
    ck_assert(json_equal(at(game, "players/0/best_moves"), at(game, "players/0/turns")));
    ck_assert_double_gt(json_real_value(at(game, "players/1/points_lost")), 0);
}
END_TEST

// The last few turns are quick to prove, however slow the machine.
static bool is_late(json_t *game, size_t index) {
    return index + 3 >= json_array_size(at(game, "turns")) &&
           json_integer_value(at(json_array_get(at(game, "turns"), index), "bag")) == 0;
}

// So that nothing else is searched.
static char *without_early_racks(const char *text) {
    g_autoptr(json_t) game = analyse(text, ARGS("--depth", "static"));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (size_t index = 0; index < json_array_size(at(game, "turns")); index++) {
        json_t *turn = json_array_get(at(game, "turns"), index);
        char *rack = strchr(lines[json_integer_value(at(turn, "line")) - 1], ' ') + 1;
        if (!is_late(game, index))
            memset(rack, ' ', strcspn(rack, " "));
    }
    return g_strjoinv("\n", lines);
}

// What the best line promises, less each side's losses, is what really happened.
START_TEST(endgame_losses_add_up_exactly) {
    g_autofree char *whole = play_a_game("plodder", "greedy");
    g_autofree char *text = without_early_racks(whole);
    g_autoptr(json_t) game = analyse(text, ARGS("--top", "1"));
    double spread = 0; // for player 1
    int solved = 0;
    for (size_t index = 0; index < json_array_size(at(game, "turns")); index++) {
        json_t *turn = json_array_get(at(game, "turns"), index);
        int sign = json_integer_value(at(turn, "player")) == 1 ? 1 : -1;
        if (!is_late(game, index)) {
            spread += sign * json_number_value(at(turn, "score"));
            continue;
        }
        assert_at(turn, "grade/exact", "true");
        assert_at(turn, "grade/method", "'endgame'");
        if (solved++ == 0)
            spread += sign * json_number_value(at(turn, "grade/best_spread"));
        spread -= sign * json_number_value(at(turn, "grade/points_lost"));
    }
    ck_assert_int_gt(solved, 1);
    ck_assert_int_eq(lround(spread), json_integer_value(at(game, "final_scores/0")) -
                                         json_integer_value(at(game, "final_scores/1")));
}
END_TEST

START_TEST(threads_change_nothing) {
    g_autoptr(json_t) alone = analyse(EVENTFUL, ARGS("--depth", "1", "--threads", "1"));
    g_autoptr(json_t) shared = analyse(EVENTFUL, ARGS("--depth", "1", "--threads", "3"));
    ck_assert(json_equal(alone, shared));
    g_autoptr(json_t) hurried = analyse(EVENTFUL, ARGS("--movetime", "1"));
    assert_at(hurried, "turns/0/grade/was_best", "false");
}
END_TEST

START_TEST(a_bad_file_does_not_stop_a_batch) {
    scratch_write("1.gcg", "Not a game\n");
    scratch_write("2.gcg", PLAYERS CAT ">b: ANS @-64 drop +44\n>a: S 8G ...S +6 16\n");
    scratch_write("3.GCG", PLAYERS CAT);
    scratch_write("notes.txt", "Not read\n");
    g_auto(Finished) run =
        run_jackdaw(ARGS("analyze", "missing.gcg", ".", "--depth", "static", "--json"));
    ck_assert_int_eq(run.status, 1);
    assert_holds(run.errors, "cannot read missing.gcg");
    assert_holds(run.errors, "1.gcg: it is not a GCG record");
    assert_holds(run.errors, "2.gcg: line 4: ");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.output), "\n", -1);
    ck_assert_int_eq(g_strv_length(lines), 2);
    g_autoptr(json_t) damaged = json_loads(lines[0], 0, NULL);
    ck_assert_int_eq(json_array_size(at(damaged, "turns")), 1);
    assert_at(damaged, "turns/0/grade/was_best", "false");
    assert_holds(json_string_value(at(damaged, "error")), "line 4: ");
    assert_holds(lines[1], "3.GCG");
}
END_TEST

// The pragmas, any --lexicon, the word list used, and the warning.
static const char *const setups[][4] = {
    {"#lexicon OPEN-ENGLISH\n", "", "'open-english'", NULL},
    {"#lexicon CSW2019\n", "./CSW19.txt", "'CSW19'", NULL},
    {"#lexicon CSW21\n", "", "'open-english'", "not installed, so it is judged by open-english"},
    {"#lexicon CSW21\n", "./CSW19.txt", "'CSW19'", "but is judged by CSW19"},
    {"#lexicon ./CSW19.txt\n", "", "'open-english'", "not installed"},
    {"#lexicon CSW19.txt\n", "", "'open-english'", "not installed"},
    {"#lexicon RD28\n", "", "null", "no turn is graded"},
    {"#tile-distribution German\n", "", "null", "need a --lexicon"},
    {"#game-type wordsmog\n", "", "null", "WordSmog"},
};

START_TEST(no_word_list_stands_in_silently) {
    scratch_write("CSW19.txt", "CAT\nACT\n");
    g_autofree char *text = g_strconcat(PLAYERS, setups[_i][0], ">a: ACEINST - +0 0\n", NULL);
    const char *lexicon = setups[_i][1];
    Argv flags = JOIN(ARGS("--depth", "static"), *lexicon ? ARGS("--lexicon", lexicon) : NO_ARGS);
    g_autoptr(json_t) game = analyse(text, flags);
    assert_at(game, "lexicon", setups[_i][2]);
    ck_assert_int_eq(json_array_size(at(game, "warnings")), setups[_i][3] != NULL);
    if (setups[_i][3])
        assert_holds(json_string_value(at(game, "warnings/0")), setups[_i][3]);
}
END_TEST

// The pragmas, an event, and the line that it is written back as.
static const char *const other_games[][3] = {
    {"#lexicon OSPS49\n", ">a: ĄĘŁŃÓŚŻ -ŻĄ +0 0", ">a: ĄĘŁŃÓŚŻ -ĄŻ +0 0"},
    {"#lexicon DISC2\n", ">a: ANYQUL·L? 8H ANY +22 22", ">a: ?A[L·L][NY][QU] 8H A[NY] +22 22"},
    {"#lexicon DISC2\n", ">a: A? 8H A[ny] +2 2", ">a: ?A 8H A[ny] +2 2"},
    {"#tile-distribution spanish\n", ">a: O[CH]O 8H O[CH]O +14 14", ">a: [CH]OO 8H O[CH]O +14 14"},
    {"#tile-distribution spanish\n#tile CH ch\n", ">a: OCHO 8H OCHO +14 14", "8H O[CH]O +14 14"},
    {"#board-layout SuperCrosswordGame\n", ">a: ZZ 11K ZZ +40 40", ">a: ZZ 11K ZZ +40 40"},
    {"#game-type classic_super\n", ">a: ACT 11K CAT +10 10", ">a: ACT 11K CAT +10 10"},
};

START_TEST(the_record_chooses_its_tiles_and_board) {
    g_autofree char *text = g_strconcat(PLAYERS, other_games[_i][0], other_games[_i][1], NULL);
    g_autoptr(json_t) game =
        analyse(text, ARGS("--depth", "static", "--gcg", "copy.gcg", "--html", "page.html"));
    ck_assert(json_equal(at(game, "turns/0/score"), at(game, "turns/0/recorded_score")));
    g_autofree char *copy = scratch_read("copy.gcg");
    assert_holds(copy, other_games[_i][2]);
}
END_TEST

START_TEST(a_list_given_by_hand_takes_the_records_tiles) {
    scratch_write("words.txt", "żąć\n");
    g_autoptr(json_t) game = analyse(PLAYERS "#lexicon OSPS49\n>a: ĄĆĘŁŃÓŻ 8H ŻĄĆ +32 32\n",
                                     ARGS("--depth", "static", "--lexicon", "words.txt"));
    assert_at(game, "lexicon", "'words'");
    assert_at(game, "turns/0/score", "32");
    assert_at(game, "turns/0/phonies", "[]");
}
END_TEST

START_TEST(annotating_again_changes_nothing) {
    g_autoptr(json_t) first =
        analyse(EVENTFUL "#note mine\n", ARGS("--depth", "static", "--gcg", "once.gcg"));
    g_autofree char *once = scratch_read("once.gcg");
    assert_holds(once, CAT "#note Jackdaw: best is ");
    assert_holds(once, "#note mine\n#note Jackdaw: not graded: tiles unknown\n");
    g_autoptr(json_t) second = analyse(once, ARGS("--depth", "static", "--gcg", "copies/"));
    json_decref(analyse(once, ARGS("--depth", "static", "--gcg", "copies/")));
    g_autofree char *twice = scratch_read("copies/game.gcg");
    ck_assert_str_eq(twice, once);
    ck_assert(json_equal(at(first, "players"), at(second, "players")));
}
END_TEST

static const char *const declared[][2] = {
    {"#character-encoding UTF-8\n#player1 a Jos\xC3\xA9\n#title caf\xE9\n", "José 10"},
    {"\xEF\xBB\xBF#player1 a Jos\xC3\xA9\n#title caf\xE9\n", "José 10"},
    {"#character-encoding ISO-8859-1\n#player1 a Jos\xC3\xA9\n", "JosÃ© 10"},
};

START_TEST(a_declared_encoding_is_obeyed) {
    g_autofree char *record = g_strconcat(declared[_i][0], CAT, NULL);
    scratch_write("game.gcg", record);
    g_auto(Finished) run = run_jackdaw(ARGS("analyze", "game.gcg", "--depth", "static"));
    assert_holds(run.output, declared[_i][1]);
}
END_TEST

START_TEST(a_records_text_stays_text) {
    scratch_write("<i>.gcg", "#player1 a <script>Pe\xF1"
                             "a\033[2J\n#player2 b Bo\n#title <b>\n"
                             "#lexicon <u>\n" CAT "#note </p><img>\n");
    g_auto(Finished) run =
        run_jackdaw(ARGS("analyze", ".", "<i>.gcg", "--depth", "static", "--html", "page.html"));
    ck_assert_int_eq(run.status, 0);
    assert_holds(run.output, "<script>Peña [2J 10, Bo 0 (unfinished)");
    assert_holds(run.output, "missed bingo: ");
    assert_holds(run.output, "All 2 games");
    g_autofree char *page = scratch_read("page.html");
    assert_holds(page, "&lt;script&gt;Peña");
    assert_holds(page, "class=\"board\"");
    ck_assert(!g_regex_match_simple("<(script|b|u|img)>|<i>\\.", page, 0, 0));
}
END_TEST

static const struct {
    Argv arguments;
    int status;
    const char *message;
} refusals[] = {
    {NO_ARGS, 2, "name a GCG file"},
    {ARGS("game.gcg", "--depth", "deep"), 2, "--depth"},
    {ARGS("game.gcg", "--depth", "static", "--movetime", "5"), 2, "no use for"},
    {ARGS("game.gcg", "--lexicon", "nowhere"), 1, "nowhere"},
    {ARGS("game.gcg", "--gcg", "./game.gcg"), 1, "is not replaced"},
    {ARGS(".", "--gcg", "."), 1, "is not replaced"},
    {ARGS("game.gcg", "--html", "game.gcg"), 1, "is not replaced"},
    {ARGS("--html", "game.gcg", "other.gcg"), 1, "is not replaced"},
    {ARGS("--gcg", "game.gcg", "other.gcg"), 1, "is not replaced"},
    {ARGS("game.gcg", "--depth", "static", "--html", "no/page.html"), 1, "no/page.html"},
    {ARGS("game.gcg", "--turn", "3"), 1, "game.gcg has no turn 3, only 1"},
    {ARGS("game.gcg", "--turn", "0"), 2, "--turn"},
    {ARGS("game.gcg", "--top", "51"), 2, "--top"},
    {ARGS("game.gcg", "--turn", "1", "--player", "a"), 2, "takes no --turn"},
    {ARGS("game.gcg", "--player", " , "), 2, "needs a name"},
    {ARGS("game.gcg", "--cgp", "15/15"), 2, "takes no file"},
    {ARGS("--cgp", "15/15"), 1, "--cgp: "},
    {ARGS("--cgp", (EMPTY_BOARD " CAT/ 0/0 0")), 1, "whole rack"},
    {ARGS("--cgp", (EMPTY_BOARD " ACEINST/ 0/0 6")), 1, "the game is over"},
    {ARGS("--cgp", (EMPTY_BOARD " ACEINST/ 0/0 0 ld german;")), 1, "need a --lexicon"},
};

START_TEST(wrong_usage_gets_a_clear_error) {
    scratch_write("game.gcg", PLAYERS CAT);
    scratch_write("other.gcg", PLAYERS CAT);
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("analyze"), refusals[_i].arguments));
    ck_assert_int_eq(run.status, refusals[_i].status);
    assert_holds(run.errors, refusals[_i].message);
    g_autofree char *game = scratch_read("game.gcg");
    ck_assert_str_eq(game, PLAYERS CAT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_turn_is_graded_or_says_why_not, 0, 2);
    tcase_add_test(tests, a_lost_turn_is_listed_but_not_graded);
    tcase_add_test(tests, the_static_player_loses_nothing_statically);
    tcase_add_test(tests, endgame_losses_add_up_exactly);
    tcase_add_test(tests, threads_change_nothing);
    tcase_add_test(tests, a_bad_file_does_not_stop_a_batch);
    tcase_add_loop_test(tests, no_word_list_stands_in_silently, 0, G_N_ELEMENTS(setups));
    tcase_add_loop_test(tests, the_record_chooses_its_tiles_and_board, 0,
                        G_N_ELEMENTS(other_games));
    tcase_add_test(tests, a_list_given_by_hand_takes_the_records_tiles);
    tcase_add_test(tests, annotating_again_changes_nothing);
    tcase_add_loop_test(tests, a_declared_encoding_is_obeyed, 0, G_N_ELEMENTS(declared));
    tcase_add_test(tests, a_records_text_stays_text);
    tcase_add_loop_test(tests, wrong_usage_gets_a_clear_error, 0, G_N_ELEMENTS(refusals));
}
