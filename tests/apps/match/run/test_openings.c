// Matches from a file of openings, and under other rules.
#include "support/trial.h"

#define CAT_BOARD "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"
#define OPENINGS "--openings", "openings", "--seed", "1", "--jobs", "1"
#define OTHER_RULES "--bingo-bonus", "35", "--exchange-minimum", "1", "--scoreless-turns", "4"

static Trial run_from(const char *openings, Argv arguments) {
    Trial trial = trial_new();
    write_text(trial.folder, "openings", openings);
    run_in(&trial, JOIN(arguments, ARGS(OPENINGS)));
    return trial;
}

static char *gcg_of(const Trial *trial, int number) {
    g_autofree char *name = g_strdup_printf("games/%06d.gcg", number);
    return read_text(trial->results, name);
}

// The last has an empty bag, and racks of unequal size.
static char *one_of_each_kind(void) {
    g_autoptr(GPtrArray) endgames = read_vectors("endgames-exact.tsv");
    return g_strconcat("8H.CAT\n8G.HELLO ex.3\n" CAT_BOARD " AEI/QZ 10/20 0\n",
                       ((char **)endgames->pdata[0])[0], NULL);
}

START_TEST(each_pairing_takes_the_lines_in_turn) {
    g_auto(Trial) trial =
        run_from("8H.CAT\n8H.DOG\n8H.EMU\n",
                 ARGS("plodder", "plodder", "plodder", "--games", "8", "--in-process"));
    const char *rounds[] = {" 8H CAT ", " 8H DOG ", " 8H EMU ", " 8H CAT "};
    for (int number = 1; number <= 24; number++) {
        g_autofree char *gcg = gcg_of(&trial, number);
        assert_holds(gcg, rounds[(number - 1) / 6]);
    }
}
END_TEST

START_TEST(an_engine_is_told_the_opening_and_rules_but_not_the_other_rack) {
    g_auto(Trial) trial = run_from("8H.CAT\n" CAT_BOARD " AEIOUUU/JKQXZ 10/20 1\n",
                                   ARGS(MOCK("pass"), MOCK("pass"), "--games", "4", OTHER_RULES));
    g_autofree char *log = read_text(trial.folder, "log");
    g_autoptr(json_t) games = read_games(trial.results);
    assert_holds(log, EMPTY_BOARD " / 0/0 0 bb 35; etl 1; mcnz 4; moves 8H.CAT rack.");
    assert_holds(log, CAT_BOARD " / 10/20 1 bb 35; etl 1; mcnz 4; moves rack.AEIOUUU\n");
    assert_number(games, "0/players/0/moves", 2);
    assert_number(games, "2/players/1/moves", 1);
    assert_number(games, "2/players/0/score", 10 - 7);
    assert_number(games, "2/opening", 2);
}
END_TEST

START_TEST(the_games_are_the_same_in_process_and_their_records_read_back) {
    g_autofree char *openings = one_of_each_kind();
    Argv match =
        ARGS(STATIC, "plodder", "--games", "8", OTHER_RULES, "--challenge", _i ? "triple" : "void");
    g_auto(Trial) remote = run_from(openings, match);
    g_auto(Trial) direct = run_from(openings, JOIN(match, ARGS("--in-process")));
    assert_same_figures(&remote, &direct);
    g_autoptr(json_t) games = read_games(direct.results);
    for (int number = 1; number <= 8; number += 2) {
        g_autofree char *path = g_strdup_printf("results/games/%06d.gcg", number);
        run_command(&direct, ARGS("analyze", path, "--depth", "static", "--json"));
        g_autoptr(json_t) review = summary_of(&direct);
        json_t *game = json_array_get(games, (size_t)number - 1);
        assert_text(game, "ending", "out");
        ck_assert_uint_eq(json_array_size(at(review, "warnings")), 0);
        ck_assert(json_equal(at(review, "final_scores/1"), at(game, "players/1/score")));
    }
}
END_TEST

START_TEST(a_folder_keeps_its_openings_and_rules) {
    Argv match = ARGS("plodder", "plodder", "--games", "2", "--in-process", "--resume");
    g_auto(Trial) trial = run_from("8H.CAT 9I.HA\n", JOIN(match, ARGS(OTHER_RULES)));
    run_command(&trial, ARGS("report", "results"));
    assert_holds(trial.out,
                 "bingo bonus 35, exchanges from a bag of 1, 4 scoreless turns, 1 opening");
    g_autofree char *settings = read_text(trial.results, "match.json");
    assert_holds(settings, "\"format_version\": 2");
    run_in(&trial, JOIN(match, ARGS(OPENINGS)));
    assert_refused(&trial, "bingo_bonus is 35, not 50");

    write_text(trial.folder, "openings",
               "\xEF\xBB\xBF# saved again\r\n\r\n 8H.CAT\xC2\xA0\t9I.HA \r\n");
    run_in(&trial, JOIN(match, ARGS(OPENINGS, OTHER_RULES)));
    ck_assert_str_eq(trial.err, "");
    write_text(trial.folder, "openings", "8H.DOG\n");
    run_in(&trial, JOIN(match, ARGS(OPENINGS, OTHER_RULES)));
    assert_refused(&trial, "openings.hash is");
}
END_TEST

static const char *const bad_lines[][2] = {
    {"8H.CAT 1A.DOG", "1A.DOG: "},
    {"8H.CTA", "8H.CTA: CTA is not in open-english"},
    {"8H CAT", "8H: a move is written like"},
    {"phony.8H.CTA", "phony.8H.CTA: an opening's moves have no racks or rulings"},
    {"pass pass pass pass pass pass", "the game is already over"},
    {"15/15 / 0/0 0", "the board needs 15 rows"},
    {CAT_BOARD " QQ/ 0/0 0", "the board and racks hold 2 of Q"},
    {CAT_BOARD " / 0/0 0 lex CSW24;", "it says \"lex CSW24\""},
    {CAT_BOARD " / 0/0 0 bb 35;", "its opcode bb is not the match's rule"},
    {CAT_BOARD " / 0/0 0 moves 9I.HA", "a line is a CGP or moves, not both"},
};

START_TEST(a_bad_line_is_refused_by_number_before_the_first_game) {
    g_autofree char *text = g_strconcat("8H.CAT\n\n# next\n", bad_lines[_i][0], NULL);
    g_autofree char *message = g_strconcat("openings, line 4: ", bad_lines[_i][1], NULL);
    g_auto(Trial) trial = run_from(text, ARGS("plodder", "plodder", "--games", "2"));
    assert_refused(&trial, message);
    ck_assert(!g_file_test(trial.results, G_FILE_TEST_EXISTS));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_pairing_takes_the_lines_in_turn);
    tcase_add_test(tests, an_engine_is_told_the_opening_and_rules_but_not_the_other_rack);
    tcase_add_loop_test(tests, the_games_are_the_same_in_process_and_their_records_read_back, 0, 2);
    tcase_add_test(tests, a_folder_keeps_its_openings_and_rules);
    tcase_add_loop_test(tests, a_bad_line_is_refused_by_number_before_the_first_game, 0,
                        G_N_ELEMENTS(bad_lines));
}
