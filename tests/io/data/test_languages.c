// Other tiles and boards, from the files that are shipped to whole matches.
#include "notation/tiles.h"
#include "support/program.h"

// The order is that of other programs, whose binary files number the letters by it.
static const struct {
    const char *lexicon;
    const char *board;
    const char *letters;
    int tiles;
    int points;
} sets[] = {
    {"CSW24", "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 100, 187},
    {"file1", "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 100, 187},
    {"frames", "CrosswordGame", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 100, 187},
    {"NWL23", "SuperCrosswordGame", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 200, 381},
    {"FRA24", "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 102, 197},
    {"ods5", "standard21", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 102, 197},
    {"DSW25", "", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 102, 230},
    {"RD29", "", "AÄBCDEFGHIJKLMNOÖPQRSTUÜVWXYZ", 102, 202},
    {"FILE2017", "", "ABC[CH]DEFGHIJL[LL]MNÑOPQR[RR]STUVXYZ", 100, 192},
    {"DISC2", "", "ABCÇDEFGHIJL[L·L]MN[NY]OP[QU]RSTUVXZ", 100, 189},
    {"OSPS52", "", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ", 100, 190},
    {"NSF25", "", "ABCDEFGHIJKLMNOPQRSTUVWXYÜZÆÄØÖÅ", 100, 202},
};

START_TEST(a_known_name_picks_its_tiles) {
    g_autoptr(Catalog) catalog = catalog_new();
    Choices choices = {.lexicon = sets[_i].lexicon, .board = sets[_i].board};
    Rules rules;
    ck_assert(catalog_load_rules(catalog, &choices, &rules, NULL));
    g_autoptr(GString) letters = g_string_new(NULL);
    int points = 0;
    for (Tile letter = 1; letter < rules.alphabet->kinds; letter++) {
        tiles_write(letters, rules.alphabet, &letter, 1);
        points += rules.alphabet->counts[letter] * rules.alphabet->points[letter];
    }
    ck_assert_str_eq(letters->str, sets[_i].letters);
    ck_assert_int_eq(rules.alphabet->total, sets[_i].tiles);
    ck_assert_int_eq(points, sets[_i].points);
}
END_TEST

START_TEST(tiles_of_several_characters_work_in_the_protocol) {
    scratch_write("DISC9.txt", "any\ncol·la\nanys\n");
    g_auto(Finished) finished = run_jackdaw_on(
        ARGS("--lexicon", "DISC9.txt", "--leaves", "none"),
        "lexis aNYs nobonus\n"
        "position cgp 15/15/15/15/15/15/15/7A[NY]6/15/15/15/15/15/15/15 COL·L/ 0/22 0\n"
        "go gen top 1\nshow\n",
        -1);
    assert_holds(finished.output, "bestword A[NY]S score 12 order 0,1,2\n");
    assert_holds(finished.output, "bestmove H5.CO[L·L]A\n");
    assert_holds(finished.output, "/7A[NY]6/15/15/15/15/15/15/15 C[L·L]O/ 0/22 0");
}
END_TEST

START_TEST(two_tiles_do_not_make_a_digraph) {
    scratch_write("FISE.txt", "ocho\n");
    g_auto(Finished) finished = run_jackdaw_on(ARGS("--lexicon", "FISE.txt", "--leaves", "none"),
                                               "lexis OCHO\nlexis O[CH]O nobonus\n", -1);
    ck_assert_str_eq(finished.output, "bestword none\nbestword O[CH]O score 7 order 0,1,2\n");
}
END_TEST

#define OWN_DATA "--lexicon", "words.list", "--tiles", "own.tiles", "--board", "own.board"

// Every word of two to four tiles in which no two neighbours are the same.
static void write_own_data(void) {
    static const char *const tiles[] = {"e", "ch", "ł", "l·l"};
    g_autoptr(GString) words = g_string_new(NULL);
    for (int length = 2; length <= 4; length++) {
        for (int code = 0; code < 1 << 2 * length; code++) {
            bool repeats = false;
            for (int i = 1; i < length; i++)
                repeats |= ((code >> 2 * i) & 3) == ((code >> 2 * (i - 1)) & 3);
            for (int i = 0; i < length && !repeats; i++)
                g_string_append(words, tiles[(code >> 2 * i) & 3]);
            g_string_append_c(words, '\n');
        }
    }
    scratch_write("words.list", words->str);
    scratch_write("own.tiles", "?,10,0,0\nE,60,1,1\nCH,6,4,0\nŁ,6,2,0\nL·L,6,8,0\n");
    scratch_write("own.board",
                  "2, 3\n=     =\n ' # ' \n   -   \n  ^ ^  \n       \n \"   \" \n~     ~\n");
}

START_TEST(a_match_hands_its_files_to_the_players) {
    write_own_data();
    scratch_write("own.csv", "?,20\nE,-3\n");
    Argv match = ARGS("match", "greedy", "plodder", "--games", "2", "--seed", "1", "--leaves",
                      "own.csv", OWN_DATA);
    g_auto(Finished) apart = run_jackdaw(JOIN(match, ARGS("--out", "apart")));
    g_auto(Finished) inside = run_jackdaw(JOIN(match, ARGS("--out", "inside", "--in-process")));
    ck_assert_msg(apart.status == 0 && !*apart.errors && inside.status == 0, "%s", apart.errors);
    assert_holds(apart.output, "words, own tiles, own board\n");
    g_autofree char *record = scratch_read("apart/games/000001.gcg");
    g_autofree char *twin = scratch_read("inside/games/000001.gcg");
    ck_assert_str_eq(record, twin);
    assert_holds(record, "[CH]");

    g_auto(Finished) judged =
        run_jackdaw(ARGS("report", "apart", "--judge", "1", "--threads", "1", OWN_DATA));
    ck_assert_msg(judged.status == 0, "%s", judged.errors);
    scratch_write("own.board", "0, 0\n    \n    \n    \n    \n");
    g_auto(Finished) misjudged = run_jackdaw(ARGS("report", "apart", "--judge", "1", OWN_DATA));
    assert_holds(misjudged.errors, "the board own differs");
}
END_TEST

START_TEST(another_program_is_told_of_other_tiles_and_boards) {
    write_own_data();
    const char *other = "cmd,Player=plodder:" QUOTED_JACKDAW_PROGRAM " --lexicon words.list";
    g_auto(Finished) finished =
        run_jackdaw(ARGS("match", "plodder", other, "--games", "2", "--log", "log", OWN_DATA));
    ck_assert_msg(finished.status == 0 && !strstr(finished.errors, "forfeit"), "%s",
                  finished.errors);
    g_autofree char *log = scratch_read("log");
    assert_holds(log, "setoption name LetterDistribution value own\n");
    assert_holds(log, "setoption name Board value own\n");
}
END_TEST

START_TEST(accents_may_be_saved_apart_from_their_letters) {
    scratch_write("OSPS.txt", "z\u0307o\u0301łw\n");
    g_auto(Finished) finished = run_jackdaw(ARGS("lexicon", "export", "OSPS.txt"));
    ck_assert_str_eq(finished.output, "ŻÓŁW\n");
    scratch_write("game.gcg", ">a: Z\u0307?ŁW 8H Z\u0307o\u0301ŁW +18 18\n");
    g_auto(Finished) game = run_jackdaw(
        ARGS("analyze", "game.gcg", "--lexicon", "OSPS.txt", "--depth", "static", "--json"));
    assert_holds(game.output, "\"move\":\"8H.ŻóŁW\",\"score\":18,");
    g_auto(Finished) judged =
        run_jackdaw(ARGS("words", "judge", "Z\u0307O\u0301ŁW", "--lexicon", "OSPS.txt"));
    ck_assert_msg(judged.status == 0, "%s%s", judged.output, judged.errors);
}
END_TEST

START_TEST(a_list_without_bingos_is_warned_off_the_default_leaves) {
    g_autoptr(GString) words = g_string_new(NULL);
    for (int code = 0; code < 2 * 26 * 26; code++)
        g_string_append_printf(words, "%c%c%c\n", 'A' + code / 676, 'A' + code / 26 % 26,
                               'A' + code % 26);
    scratch_write("threes.txt", words->str);
    scratch_write("more.txt", g_string_append(words, "RETAINS\n")->str);
    g_auto(Finished) threes = run_jackdaw(ARGS("--lexicon", "threes.txt"));
    assert_holds(threes.errors, "choose --leaves rough");
    g_auto(Finished) more = run_jackdaw(ARGS("--lexicon", "more.txt"));
    ck_assert_str_eq(more.errors, "");
}
END_TEST

START_TEST(training_replaces_the_rough_leaves) {
    write_own_data();
    const char *input = "position startpos rack.EEŁ[CH]?\ngo gen top 1\n";
    g_auto(Finished) before = run_jackdaw_on(ARGS(OWN_DATA), input, -1);
    assert_holds(before.output, "leaves=rough winpct=none");
    assert_holds(before.errors, "run jackdaw train");
    g_auto(Finished) training =
        run_jackdaw(ARGS("train", "--games", "20", "--generations", "1", OWN_DATA));
    assert_holds(training.output, "/jackdaw/words-own.train\n");
    g_auto(Finished) after = run_jackdaw_on(ARGS(OWN_DATA), input, -1);
    assert_holds(after.output, "leaves=words-own winpct=words-own");
    ck_assert_str_eq(after.errors, "");
}
END_TEST

START_TEST(rough_leaves_beat_the_top_score_on_the_large_board) {
    g_auto(Finished) finished =
        run_jackdaw(ARGS("match", "greedy", "plodder", "--board", "standard21", "--games", "100",
                         "--seed", "1", "--in-process"));
    assert_holds(finished.output, "english_super tiles, standard21 board");
    assert_holds(finished.output, "greedy beat plodder");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_use_as_home, NULL);
    tcase_add_loop_test(tests, a_known_name_picks_its_tiles, 0, G_N_ELEMENTS(sets));
    tcase_add_test(tests, tiles_of_several_characters_work_in_the_protocol);
    tcase_add_test(tests, two_tiles_do_not_make_a_digraph);
    tcase_add_test(tests, a_match_hands_its_files_to_the_players);
    tcase_add_test(tests, another_program_is_told_of_other_tiles_and_boards);
    tcase_add_test(tests, accents_may_be_saved_apart_from_their_letters);
    tcase_add_test(tests, a_list_without_bingos_is_warned_off_the_default_leaves);
    tcase_add_test(tests, training_replaces_the_rough_leaves);
    tcase_add_test(tests, rough_leaves_beat_the_top_score_on_the_large_board);
}
