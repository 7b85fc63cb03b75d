// What analyze says of single turns: verdicts, alternatives, --turn, --top and --cgp.
#include "analyse.h"

#define ENDGAME_BOARD                                                                        \
    "S3ALINERS2OP/LATKE8BE/A1R5Q1F1ZIN/Y1UFO2CICERO1D/1BeLIVE1NUN1AIS/LAMA5ID4/AREG2HOUTS4/" \
    "WIN2DOM7/1T1GREX8/GOJI1V9/An2HO9/WE1AYU9/P2TET9/E2T1E9/D4R9"
#define ENDGAME ENDGAME_BOARD " EO/IN 396/433 0"
#define TWO_TURNS PLAYERS CAT ">b: DEGORSV 8G ...S +6 6\n"

static char *text_of(Argv arguments) {
    scratch_use_as_home();
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("analyze"), arguments));
    ck_assert_msg(run.status == 0, "%s", run.errors);
    return g_steal_pointer(&run.output);
}

// With no bonus for a bingo, none is worth both blanks.
START_TEST(a_bingo_that_was_right_to_pass_up_is_not_missed) {
    g_autoptr(json_t) game = analyse(PLAYERS "#description jackdaw-start " EMPTY_BOARD
                                             " / 0/0 0 bb 0;\n>a: ??AEINS 8G As +2 2\n",
                                     ARGS(STATICALLY));
    assert_at(game, "turns/0/grade/was_best", "false");
    assert_at(game, "turns/0/grade/missed_bingos", "[]");
    assert_at(game, "players/0/missed_bingos", "0");
}
END_TEST

// This one outscores every valid move.
START_TEST(a_phony_is_neither_the_best_move_nor_a_bingo) {
    g_autoptr(json_t) game = analyse(PLAYERS ">a: AEJQRXZ 8B JEZRAXQ +148 148\n", ARGS(STATICALLY));
    assert_at(game, "turns/0/grade/was_best", "false");
    assert_at(game, "turns/0/grade/kind", "'phony'");
    ck_assert_double_eq(real_at(game, "turns/0/grade/points_lost"), 0);
    assert_at(game, "turns/0/grade/played/move", "'8B.JEZRAXQ'");
    ck_assert_int_lt(json_integer_value(at(game, "turns/0/grade/alternatives/0/score")), 100);
    assert_at(game, "players/0/best_moves", "0");
    assert_at(game, "players/0/bingos", "0");
}
END_TEST

START_TEST(a_phony_bingo_misses_the_valid_one) {
    g_autoptr(json_t) game = analyse(PLAYERS ">a: ACEINST 8D CANITES +74 74\n", ARGS(STATICALLY));
    assert_at(game, "players/0/missed_bingos", "1");
}
END_TEST

// REO and ROE go out for the same score, so one of them ties with the best.
START_TEST(an_endgame_that_ties_with_the_best_shows_no_gap) {
    scratch_write("game.gcg", PLAYERS "#description jackdaw-start " ENDGAME "\n"
                                      ">a: EO 15F .OE +9 405\n");
    g_autofree char *text = text_of(ARGS("game.gcg", "--html", "page.html"));
    ck_assert_msg(g_regex_match_simple("15F.ROE +9 +15F.REO +9 +0.0 +0.0 +0.0 +end!", text, 0, 0),
                  "%s", text);
    g_autofree char *page = scratch_read("page.html");
    assert_holds(page, "15F.REO 9</span>\n<span>0.0</span>\n<span>0.0</span>\n<span>0.0</span>");
}
END_TEST

START_TEST(the_page_has_every_note) {
    g_autoptr(json_t) game = analyse(
        PLAYERS "#note opening\n" CAT "#note played\n>a: EINS (challenge) +5 15\n"
                "#note upheld\n>b: DEGQRVV H7 V.Q +15 15\n>b: DEGQRVV -- -15 0\n#note off\n",
        ARGS(STATICALLY, "--html", "page.html"));
    g_autofree char *page = scratch_read("page.html");
    ck_assert(g_regex_match_simple(">opening<.*>played<.*>upheld<.*turn-2.*>off<", page,
                                   G_REGEX_DOTALL, 0));
    assert_holds(json_string_value(at(game, "turns/1/grade/reason")), "H7.VAQ came off");
}
END_TEST

START_TEST(a_mistake_is_shown_beside_its_alternatives) {
    scratch_write("game.gcg", PLAYERS CAT);
    g_autofree char *text = text_of(ARGS("game.gcg", "--depth", "1", "--top", "2"));
    assert_holds(text, "Turn 1: Ann holds ACEINST at 0 to 0, with 86 in the bag\n");
    assert_holds(text, " scores 64 more, though it keeps nothing instead of EINS");
    ck_assert_msg(g_regex_match_simple(
                      "reply +bingo% +next\n(8.*\n){2}8G.CAT \\(played\\) +10 +EINS", text, 0, 0),
                  "%s", text);
}
END_TEST

START_TEST(one_turn_is_graded_as_in_the_whole_game_and_as_its_position) {
    g_autoptr(json_t) whole = analyse(TWO_TURNS, ARGS(STATICALLY, "--top", "7"));
    g_autoptr(json_t) part = analyse(TWO_TURNS, ARGS(STATICALLY, "--top", "7", "--turn", "2"));
    assert_at(part, "turns/0/grade", "null");
    assert_at(part, "turns/0/not_graded", "'not asked'");
    ck_assert(json_equal(at(part, "turns/1"), at(whole, "turns/1")));
    json_t *alternatives = at(part, "turns/1/grade/alternatives");
    ck_assert_int_eq(json_array_size(alternatives), 7);

    const char *cgp = json_string_value(at(part, "turns/1/cgp"));
    assert_holds(cgp, "/6CAT6/");
    assert_holds(cgp, " DEGORSV/ 0/10 0 lex open-english;");
    g_autoptr(json_t) position = analysis_of(ARGS("--cgp", cgp, STATICALLY, "--top", "7"));
    ck_assert(json_equal(at(position, "turns/0/grade/alternatives"), alternatives));
    g_autofree char *text = text_of(ARGS("game.gcg", STATICALLY, "--turn", "2"));
    assert_holds(text, "[C][A][T]");
    assert_holds(text, "8G.CATS loses ");
}
END_TEST

START_TEST(a_position_is_searched_and_explained) {
    g_autofree char *text =
        text_of(ARGS("--cgp", (ENDGAME_BOARD " EO/IN 420/433 0"), "--html", "page.html"));
    assert_holds(text, "Judged by open-english: endgame, proven");
    assert_holds(text, "best line: 15F.REO (+13)");
    assert_holds(text, "15F.REO is as good as 15F.ROE.");
    g_autofree char *page = scratch_read("page.html");
    assert_holds(page, "Best: 15F.REO for 9");
}
END_TEST

START_TEST(an_endgame_mistake_is_told_by_the_final_score) {
    g_autoptr(json_t) game = analyse(PLAYERS "#description jackdaw-start " ENDGAME_BOARD
                                             " EO/IN 422/433 0\n>a: EO 15A .OE +4 426\n",
                                     NO_ARGS);
    assert_at(game, "turns/0/grade/kind", "'endgame'");
    assert_at(game, "turns/0/grade/reason",
              "'15F.REO goes out and ends the game 2 ahead instead of 3 behind.'");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_bingo_that_was_right_to_pass_up_is_not_missed);
    tcase_add_test(tests, a_phony_is_neither_the_best_move_nor_a_bingo);
    tcase_add_test(tests, a_phony_bingo_misses_the_valid_one);
    tcase_add_test(tests, an_endgame_that_ties_with_the_best_shows_no_gap);
    tcase_add_test(tests, the_page_has_every_note);
    tcase_add_test(tests, a_mistake_is_shown_beside_its_alternatives);
    tcase_add_test(tests, one_turn_is_graded_as_in_the_whole_game_and_as_its_position);
    tcase_add_test(tests, a_position_is_searched_and_explained);
    tcase_add_test(tests, an_endgame_mistake_is_told_by_the_final_score);
}
