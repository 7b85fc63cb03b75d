// analyze --player: one person's report.
#include "apps/review/analyse.h"
#include "season/names.h"

static const struct {
    const char *a, *b;
    bool is_same;
} names[] = {
    {"Zoë Day", "zoe_day", true},  {"Zoë Day", "ZOEDAY", true}, {"Zoe Day", "Day, Zoe", true},
    {"O'Neil", "oneil", true},     {"Zoe Day", "Zoe", false},   {"Zoe Day", "Zoe Daye", false},
    {"greedy", "greedy#2", false}, {"李伟", "李 伟", true},     {"♞", "♜", false},
};

START_TEST(a_name_is_known_however_it_is_written) {
    ck_assert(is_same_name(names[_i].a, names[_i].b) == names[_i].is_same);
}
END_TEST

static void write_rounds(void) {
    scratch_write("round 10.gcg", "#player1 a Ann_Lee\n#player2 b <b>Bo\n" CAT);
    scratch_write("Round 9.gcg", "#player1 b Cy\n#player2 a Lee, Ann\n>b: - +0 0\n"
                                 ">a: AEGNQUV 8G VAQ +30 30\n");
    scratch_write("round 2.gcg", "#player1 a\n#player2 b Di\n>a: AEGNQUV 8H AN +4 4\n");
    scratch_write("round 3.gcg", "#player1 x Cy\n#player2 y Di\n>x: ACT 8G CAT +10 10\n");
}

START_TEST(games_are_found_by_any_name_and_come_in_natural_order) {
    write_rounds();
    Argv files = _i ? ARGS("Round 9.gcg", "round 10.gcg", "round 2.gcg") : ARGS(".");
    g_autoptr(json_t) report = analysis_of(JOIN(files, ARGS(STATICALLY, "--player", "ann lee, A")));
    ck_assert_int_eq(json_array_size(at(report, "games")), 3);
    assert_at(report, "games/0/opponent/name", "'Di'");
    assert_at(report, "games/1/opponent/name", "'Cy'");
    assert_at(report, "games/1/player/score", "30");
    assert_at(report, "games/2/opponent/name", "'<b>Bo'");
    assert_at(report, "results", "{'won':0,'lost':0,'tied':0,'unfinished':3}");
    assert_at(report, "by_kind/missed bingo/turns", "1");
    assert_at(report, "by_kind/phony/turns", "1");
    assert_at(report, "phonies", "['VAQ']");
    assert_at(report, "missed_words/0", "'ACETINS'");
    assert_at(report, "costliest_turns/0/move", "'8H.AN'");
}
END_TEST

START_TEST(the_names_that_were_found_are_told) {
    write_rounds();
    scratch_use_as_home();
    g_auto(Finished) none = run_jackdaw(ARGS("analyze", ".", STATICALLY, "--player", "Anne"));
    ck_assert_int_eq(none.status, 1);
    assert_holds(none.errors, "no game is Anne's; the players are ");
    assert_holds(none.errors, "Ann_Lee (a) in 1");
    g_auto(Finished) some = run_jackdaw(ARGS("analyze", ".", STATICALLY, "--player", "Di,Cy"));
    ck_assert_int_eq(some.status, 0);
    assert_holds(some.errors, "round 3.gcg: warning: --player fits both players");
    assert_holds(some.errors, "left out 2 of the games");
}
END_TEST

START_TEST(the_text_and_the_page_have_every_part) {
    write_rounds();
    scratch_use_as_home();
    g_auto(Finished) run =
        run_jackdaw(ARGS("analyze", ".", STATICALLY, "--player", "a", "--html", "my year.html"));
    g_autofree char *page = scratch_read("my year.html");
    const char *parts[] = {
        "won 0, lost 0, unfinished 3", "Where it was lost",         "Luck and skill",
        "The costliest turns",         "8C.ACETINS scores 64 more", "\nCINEAST\n"};
    for (size_t index = 0; index < G_N_ELEMENTS(parts); index++) {
        assert_holds(run.output, parts[index]);
        assert_holds(page, parts[index]);
    }
    assert_holds(page, "<a href=\"my%20year-games/000003.html#turn-1\">Game 3 against &lt;b&gt;Bo");
    ck_assert_ptr_null(strstr(page, "<b>"));
    g_autofree char *game = scratch_read("my year-games/000003.html");
    assert_holds(game, "id=\"turn-1\"");
}
END_TEST

static double sum_of(json_t *parts, const char *path) {
    double sum = 0;
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach(parts, name, part) sum += real_at(part, path);
    return sum;
}

START_TEST(the_report_agrees_with_the_match_and_adds_up) {
    g_auto(Finished) match =
        run_jackdaw(ARGS("match", "plodder", STATIC, "--games", "6", "--seed", "7", "--in-process",
                         "--jobs", "1", "--out", "results", "--json"));
    g_autoptr(json_t) played = json_loads(match.output, 0, NULL);
    g_autoptr(json_t) report = analysis_of(ARGS("results", STATICALLY, "--player", "plodder"));
    ck_assert(json_equal(at(report, "results/won"), at(played, "players/0/wins")));
    ck_assert(json_equal(at(report, "results/lost"), at(played, "players/0/losses")));
    ck_assert_double_eq_tol(real_at(report, "player/score") / 6,
                            real_at(played, "players/0/mean_score"), 0.01);
    assert_at(report, "player/luck/games", "6");
    ck_assert_double_eq(real_at(report, "opponents/points_lost"), 0);
    double lost = real_at(report, "player/points_lost");
    ck_assert_double_gt(lost, 100);
    ck_assert_double_eq_tol(sum_of(at(report, "by_phase"), "points_lost"), lost, 0.01);
    ck_assert_double_eq_tol(sum_of(at(report, "by_kind"), "points_lost"), lost, 0.01);

    json_t *costliest = at(report, "costliest_turns");
    ck_assert_int_eq(json_array_size(costliest), 10);
    ck_assert_double_gt(real_at(costliest, "0/grade/win_chance_lost"),
                        real_at(costliest, "9/grade/win_chance_lost"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_name_is_known_however_it_is_written, 0, G_N_ELEMENTS(names));
    tcase_add_loop_test(tests, games_are_found_by_any_name_and_come_in_natural_order, 0, 2);
    tcase_add_test(tests, the_names_that_were_found_are_told);
    tcase_add_test(tests, the_text_and_the_page_have_every_part);
    tcase_add_test(tests, the_report_agrees_with_the_match_and_adds_up);
}
