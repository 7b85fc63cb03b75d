// Whole matches, played by the executable as a user would run it.
#include <signal.h>
#include <sys/wait.h>

#include "support/trial.h"
#include "util/text.h"

// A killed process may take a moment to go, and lingers as a zombie until someone reaps it.
static bool goes_away(const char *pid) {
    g_autofree char *folder = g_build_filename("/proc", pid, NULL);
    for (int tries = 0; tries < 1000; tries++, g_usleep(10000)) {
        g_autofree char *status = read_text_if_any(folder, "status");
        if (!*status || strstr(status, "zombie"))
            return true;
    }
    return false;
}

static void assert_no_process_is_left(const Trial *trial) {
    g_autofree char *log = read_text(trial->folder, "log");
    ck_assert(*log);
    for (char *rest = log, *line; (line = text_next_line(&rest));) {
        line[strcspn(line, " ")] = '\0';
        if (!goes_away(line))
            ck_abort_msg("process %s is still running", line);
    }
}

// Each has twelve games.
static const Argv same_matches[] = {
    ARGS(STATIC, "plodder", "--games", "12"),
    ARGS("greedy", "instinct:Endgame=static", "--games", "12", "--no-pairs"),
    ARGS(STATIC, "plodder", "plodder", "--games", "4", "--no-pairs", "--challenge", "double"),
    ARGS(STATIC, "maven:Endgame=static,Candidates=3,Seed=4", "--games", "12", "--iterations", "3"),
};

static char *all_records(Argv match, Argv way) {
    g_auto(Trial) trial = run(JOIN(match, way));
    ck_assert_str_eq(trial.err, "");
    GString *records = g_string_new(NULL);
    for (int number = 1; number <= 12; number++) {
        g_autofree char *name = g_strdup_printf("games/%06d.gcg", number);
        g_autofree char *gcg = read_text(trial.results, name);
        assert_holds(gcg, "\n>");
        g_string_append(records, gcg);
    }
    return g_string_free(records, FALSE);
}

START_TEST(a_seed_gives_the_same_games_however_they_are_played) {
    const Argv ways[] = {
        ARGS("--seed", "7", "--jobs", "3", "--in-process"),
        ARGS("--seed", "7", "--jobs", "1"),
        ARGS("--seed", "7", "--jobs", "3"),
    };
    g_autofree char *expected =
        all_records(same_matches[_i], ARGS("--seed", "7", "--jobs", "1", "--in-process"));
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        g_autofree char *records = all_records(same_matches[_i], ways[way]);
        ck_assert_msg(g_str_equal(records, expected), "other games in way %zu", way);
    }
    g_autofree char *others = all_records(same_matches[_i], ARGS("--seed", "8", "--in-process"));
    ck_assert(!g_str_equal(others, expected));
}
END_TEST

START_TEST(engines_that_always_pass_play_six_turns_a_game) {
    g_auto(Trial) trial =
        run(ARGS(MOCK("pass"), MOCK("siu"), "--games", "3", "--jobs", "1", "--seed", "1"));
    g_autoptr(json_t) games = read_games(trial.results);
    ck_assert_uint_eq(json_array_size(games), 4);
    for (size_t i = 0; i < 4; i++) {
        assert_text(json_array_get(games, i), "ending", "scoreless");
        assert_number(json_array_get(games, i), "players/0/moves", 3);
        assert_number(json_array_get(games, i), "players/1/moves", 3);
    }
    assert_text(games, "1/players/0/name", "mock-engine#2");
    json_t *first_rack = at(games, "0/players/0/tiles_left");
    ck_assert(json_equal(first_rack, at(games, "1/players/0/tiles_left")));
    ck_assert(!json_equal(first_rack, at(games, "2/players/0/tiles_left")));
    assert_no_process_is_left(&trial);
}
END_TEST

START_TEST(a_program_never_gets_both_games_of_a_pair_or_the_seed) {
    g_auto(Trial) trial = run(ARGS(MOCK_WITH(",Style=bold", "pass"), "plodder", "--games", "2",
                                   "--jobs", "1", "--seed", "987654321"));
    g_autofree char *log = read_text(trial.folder, "log");
    ck_assert(!strstr(log, "987654321"));
    ck_assert(g_regex_match_simple(
        "^(\\d+) ucgi\n\\1 setoption name Style value bold\n"
        "\\1 setoption name ChallengeRule value void\n\\1 isready\n\\1 ucginewgame\n\\1 isready\n"
        "\\1 position cgp " EMPTY_BOARD " / 0/0 0 moves rack\\.[?A-Z]{7}\n\\1 go\n"
        "(\\1 (position|go).*\n)+(?!\\1 )\\d+ ucgi\n",
        log, 0, 0));
}
END_TEST

START_TEST(clocks_go_to_ucgi_and_a_movetime_to_siu) {
    g_auto(Trial) trial =
        run(ARGS(MOCK("slow"), MOCK("siu"), "--games", "2", "--jobs", "2", "--clock", "0:01+0.05"));
    g_autofree char *log = read_text(trial.folder, "log");
    g_autoptr(json_t) games = read_games(trial.results);
    assert_holds(log, " go 1time 1000 2time 1000 1inc 50 2inc 50\n");
    assert_holds(log, " siunewgame\n");
    assert_holds(log, " go movetime ");
    assert_number(games, "0/players/0/overtime_penalty", 10);
}
END_TEST

static const struct {
    Argv arguments;
    const char *fault;
    const char *reason;
} faults[] = {
    {ARGS(MOCK("crash")), "crash", "exited with status 3"},
    {ARGS(MOCK("orphan")), "crash", "exited with status 3"},
    {ARGS(MOCK("hang"), "--movetime", "10"), "hang", "gave no answer in 1.5 s"},
    {ARGS(MOCK("flood")), "flood", "and no answer"},
    {ARGS(MOCK("long-line")), "flood", "wrote a line of over"},
    {ARGS(MOCK("illegal")), "illegal-move", "played 8H.ZZ: the rack does not hold"},
    {ARGS(MOCK("nonsense")), "illegal-move", "played \"hello\""},
    {ARGS(MOCK("refuse")), "refusal", "gave no move: no-position"},
    {ARGS(MOCK("challenge")), "illegal-move", "no play that can be challenged"},
};

START_TEST(a_fault_forfeits_the_game_and_the_match_goes_on) {
    g_auto(Trial) trial = run(JOIN(faults[_i].arguments, ARGS("plodder", "--in-process", "--games",
                                                              "2", "--jobs", "2", "--seed", "1")));
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    g_autoptr(json_t) games = read_games(trial.results);
    g_autofree char *gcg = read_text(trial.results, "games/000001.gcg");
    assert_number(summary, "players/0/forfeits", 2);
    assert_number(summary, "players/1/wins", 2);
    assert_text(games, "0/forfeit/name", "mock-engine");
    assert_text(games, "0/forfeit/fault", faults[_i].fault);
    assert_holds(json_string_value(at(games, "0/forfeit/reason")), faults[_i].reason);
    assert_holds(gcg, faults[_i].reason);
    assert_holds(trial.err, faults[_i].reason);
    assert_no_process_is_left(&trial);
}
END_TEST

START_TEST(a_crashed_engine_is_restarted) {
    g_auto(Trial) trial =
        run(ARGS(MOCK("crash-once"), "plodder", "--games", "4", "--jobs", "1", "--in-process"));
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    assert_number(summary, "players/0/forfeits", 1);
    assert_number(summary, "players/0/scored_games", 3);
    ck_assert(json_is_real(at(summary, "players/0/peak_memory_mb")));
    ck_assert(json_is_null(at(summary, "players/1/peak_memory_mb")));
}
END_TEST

// With this seed the first mock opens with ADGI, and the second challenges whatever it can.
static Trial run_challenge(const char *rule, bool valid) {
    Trial trial = trial_new();
    write_text(trial.folder, "words.txt", valid ? "ADGI\nCAT\n" : "CAT\n");
    run_in(&trial, ARGS(MOCK("opener"), MOCK("challenge"), "--games", "2", "--jobs", "1", "--seed",
                        "1", "--lexicon", "./words.txt", "--challenge", rule));
    ck_assert_msg(trial.status == 0, "%s", trial.err);
    return trial;
}

static const struct {
    const char *rule;
    bool valid;
    const char *next_position;
} rulings[] = {
    {"single", false, " moves phony.8H.ADGI rack.HIMNORW\n"},
    {"double", false, " moves phony.8H.ADGI rack.HIMNORW\n"},
    {"five_point", false, " moves phony.8H.ADGI rack.HIMNORW\n"},
    {"ten_point", false, " moves phony.8H.ADGI rack.HIMNORW\n"},
    {"single", true, " moves 8H.ADGI.ADGI.0.0 rack.HIMNORW\n"},
    {"double", true, " moves 8H.ADGI.ADGI.0.1 rack.?"}, // the opener moves again
    {"five_point", true, " moves 8H.ADGI.ADGI.5.0 rack.HIMNORW\n"},
    {"ten_point", true, " moves 8H.ADGI.ADGI.10.0 rack.HIMNORW\n"},
};

START_TEST(challenges_are_ruled_on_over_the_protocol) {
    g_auto(Trial) trial = run_challenge(rulings[_i].rule, rulings[_i].valid);
    g_autofree char *log = read_text(trial.folder, "log");
    g_autofree char *option = g_strdup_printf("ChallengeRule value %s\n", rulings[_i].rule);
    assert_holds(log, option);
    assert_holds(log, rulings[_i].next_position);
}
END_TEST

static const struct {
    const char *rule;
    bool valid;
    const char *ending;
    const char *openers_result;
} sudden_endings[] = {
    {"triple", false, "challenge", "loss"},
    {"triple", true, "challenge", "win"},
    {"void", false, "forfeit", "loss"},
    {"void", true, "forfeit", "win"},
};

START_TEST(two_rules_end_the_game_of_whoever_is_wrong) {
    g_auto(Trial) trial = run_challenge(sudden_endings[_i].rule, sudden_endings[_i].valid);
    g_autoptr(json_t) games = read_games(trial.results);
    assert_text(games, "0/ending", sudden_endings[_i].ending);
    assert_text(games, "0/players/0/result", sudden_endings[_i].openers_result);
}
END_TEST

START_TEST(the_log_holds_both_sides_of_every_exchange) {
    g_auto(Trial) trial = run(ARGS(MOCK("crash-once"), "plodder", "--games", "2", "--jobs", "1",
                                   "--log", "results/lines"));
    g_autofree char *received = read_text(trial.folder, "log");
    g_autofree char *log = read_text(trial.results, "lines");
    const char *unread = log;
    for (char *rest = received, *line; (line = text_next_line(&rest));) {
        g_auto(GStrv) parts = g_strsplit(line, " ", 2);
        g_autofree char *sent = g_strdup_printf(" mock-engine[%s] > %s\n", parts[0], parts[1]);
        assert_holds(unread, sent);
        unread = strstr(unread, sent) + 1;
    }
    assert_holds(log, "] < bestmove pass\n");
    assert_holds(log, "] # exited with status 3\n");
    ck_assert(g_regex_match_simple("\n\\d+\\.\\d{3} plodder\\[\\d+] # game 2\n", log, 0, 0));
}
END_TEST

START_TEST(a_gauntlet_pairs_only_the_first_player_with_the_others) {
    g_auto(Trial) trial = run(ARGS(STATIC, "plodder", "plodder", "plodder", "--gauntlet", "--games",
                                   "2", "--in-process"));
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    assert_number(summary, "games", 6);
    assert_number(summary, "players/0/scored_games", 6);
    assert_number(summary, "players/3/scored_games", 2);
    ck_assert_uint_eq(json_array_size(at(summary, "pairings")), 3);
    assert_text(summary, "pairings/2/opponent", "plodder#3");
}
END_TEST

static const int interruptions[] = {SIGINT, SIGTERM};

START_TEST(an_interrupted_match_leaves_no_process) {
    g_auto(Trial) trial = trial_new();
    GPid referee = start_in(&trial, ARGS(MOCK("hang"), "plodder", "--jobs", "2"));
    await_text(referee, trial.folder, "log", " child\n");
    int status = end_with(referee, interruptions[_i]);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    g_autofree char *lines = read_text(trial.results, "games.jsonl");
    ck_assert_str_eq(lines, "");
    assert_no_process_is_left(&trial);
}
END_TEST

// Keys may be added. A null in the sample is a value that did not apply.
static void assert_has_shape(json_t *found, json_t *sample, const char *key) {
    ck_assert_msg(found, "%s is missing", key);
    ck_assert_msg(json_is_null(sample) || json_typeof(found) == json_typeof(sample),
                  "%s has changed its type", key);
    for (void *member = json_object_iter(sample); member;
         member = json_object_iter_next(sample, member)) {
        const char *name = json_object_iter_key(member);
        assert_has_shape(json_object_get(found, name), json_object_iter_value(member), name);
    }
    for (size_t i = 0; i < json_array_size(sample); i++)
        assert_has_shape(json_array_get(found, i), json_array_get(sample, i), key);
}

START_TEST(results_keep_the_shape_of_version_1) {
    g_auto(Trial) trial = run(ARGS(MOCK("crash-once"), "plodder", "--games", "2", "--jobs", "1",
                                   "--seed", "1", "--clock", "9:00+1"));
    g_autofree char *path = g_build_filename(trial.results, "match.json", NULL);
    g_autoptr(json_t) settings = json_load_file(path, 0, NULL);
    g_autoptr(json_t) sample_settings = json_load_file(SAMPLE "/match.json", 0, NULL);
    assert_number(sample_settings, "format_version", 1);
    assert_number(settings, "format_version", 1);
    assert_has_shape(settings, sample_settings, "match.json");

    g_autoptr(json_t) games = read_games(trial.results);
    g_autoptr(json_t) sample_games = read_games(SAMPLE);
    assert_has_shape(games, sample_games, "games.jsonl");
    // A seed must go on dealing the same tiles, or a folder could not be added to.
    assert_text(games, "0/players/0/tiles_left",
                json_string_value(at(sample_games, "0/players/0/tiles_left")));
    g_autofree char *gcg = read_text(trial.results, "games/000001.gcg");
    g_autofree char *sample_gcg = read_text(SAMPLE, "games/000001.gcg");
    ck_assert_str_eq(gcg, sample_gcg);
}
END_TEST

START_TEST(the_json_summary_has_every_promised_key_and_names_stay_text) {
    g_auto(Trial) trial =
        run(ARGS("plodder:Name=ñ \"<b>\\", "plodder", "--games", "4", "--seed", "5"));
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    g_autoptr(json_t) promised = json_load_file(SAMPLE "-summary.json", 0, NULL);
    g_autoptr(json_t) games = read_games(trial.results);
    assert_has_shape(summary, promised, "summary");
    assert_number(summary, "seed", 5);
    assert_text(summary, "players/0/name", "ñ \"<b>\\");
    assert_text(games, "0/players/0/name", "ñ \"<b>\\");
}
END_TEST

START_TEST(results_are_never_overwritten) {
    g_auto(Trial) trial = run(ARGS("plodder", "plodder", "--games", "2", "--in-process"));
    g_autofree char *before = read_text(trial.results, "games.jsonl");
    run_in(&trial, ARGS("plodder", "plodder", "--games", "4", "--in-process"));
    g_autofree char *after = read_text(trial.results, "games.jsonl");
    ck_assert_int_eq(trial.status, 1);
    assert_holds(trial.err, "already holds results");
    ck_assert_str_eq(before, after);
}
END_TEST

static const struct {
    Argv arguments;
    int status;
    const char *message;
} mistakes[] = {
    {ARGS("plodder"), 2, "at least two players"},
    {ARGS("plodder", "nobody"), 2, "nobody"},
    {ARGS("plodder", "plodder", "--games", "0"), 2, "--games"},
    {ARGS("plodder", "plodder", "--seed", "-1"), 2, "--seed"},
    {ARGS("plodder", "plodder", "--clock", "25"), 2, "MIN:SEC"},
    {ARGS("plodder", "plodder", "--clock", "0:00+1"), 2, "above zero"},
    {ARGS("plodder", "plodder", "--clock", "1:00", "--movetime", "5"), 2, "only one of"},
    {ARGS("plodder", "plodder", "--challenge", "quadruple"), 2, "not a challenge rule"},
    {ARGS("plodder", "plodder", "--shard", "1/2"), 2, "needs --seed"},
    {ARGS("plodder", "plodder", "--seed", "1", "--shard", "0/2"), 2, "K from 1 to N"},
    {ARGS("plodder", "plodder", "--seed", "1", "--shard", "3/2"), 2, "K from 1 to N"},
    {ARGS("plodder", "plodder", "--seed", "1", "--shard", "1/2", "--until-decided"), 2,
     "cannot go with --shard"},
    {ARGS("plodder", "plodder", "--log", "."), 1, "cannot write ."},
    {ARGS("plodder", "plodder", "--lexicon", "nowhere"), 1, "nowhere"},
    {ARGS("plodder", "plodder:ChallengeRule=double"), 1, "use --challenge"},
    {ARGS("plodder", "cmd:./no-such-program"), 1, "could not be started"},
    {ARGS("plodder", "cmd:false"), 1, "exited with status 1"},
    {ARGS("plodder", MOCK_WITH(",Bad=1", "pass")), 1, "refused an option: bad-option Bad"},
    {ARGS("plodder", MOCK_WITH(",Stile=bold", "pass")), 1, "declares no option named \"Stile\""},
    {ARGS("plodder", MOCK_WITH(",PriorError=3", "pass")), 1, "declares no option"},
    {ARGS("plodder", MOCK_WITH(",Handshake=ucgi", "siu")), 1, "refused ucgi"},
    {ARGS("plodder", "plodder:Handshake=uci"), 2, "siu or ucgi"},
    {ARGS("plodder", "plodder:MoveTime=0"), 2, "MoveTime must be"},
    {ARGS("plodder", "plodder:Clock=1:00"), 2, "SECONDS[+INC]"},
    {ARGS("plodder", "plodder:Clock=60,MoveTime=5"), 2, "only one of MoveTime and Clock"},
    {ARGS("plodder", "plodder", "--overtime", "never"), 2, "penalty or loss"},
    {ARGS("plodder", "plodder", "--margin", "-1"), 2, "--margin"},
    {ARGS("plodder", "plodder", "--scoreless-turns", "0"), 2, "--scoreless-turns"},
    {ARGS("plodder", "plodder", "--openings", "nowhere"), 1, "nowhere"},
    {ARGS("plodder", "plodder", "--sprt", "0,5,0.1"), 2, "ELO0,ELO1,ALPHA,BETA"},
    {ARGS("plodder", "plodder", "--sprt", "0,nan"), 2, "ELO0,ELO1,ALPHA,BETA"},
    {ARGS("plodder", "plodder", "--sprt", "5,0"), 2, "ELO0 below ELO1"},
    {ARGS("plodder", "plodder", "--sprt", "0,5,5,5"), 2, "risks from"},
    {ARGS("plodder", "plodder", "plodder", "--sprt", "0,5"), 2, "two players"},
    {ARGS("plodder", "plodder", "--sprt", "0,5", "--until-decided"), 2, "only one of"},
    {ARGS("plodder", "plodder", "--sprt", "0,5", "--shard", "1/2"), 2, "cannot go with --shard"},
};

START_TEST(a_mistake_gets_one_error_and_leaves_no_folder) {
    g_auto(Trial) trial = trial_new();
    run_in(&trial, mistakes[_i].arguments);
    ck_assert_int_eq(trial.status, mistakes[_i].status);
    assert_holds(trial.err, mistakes[_i].message);
    ck_assert_str_eq(strchr(trial.err, '\n'), "\n");
    ck_assert_str_eq(trial.out, "");
    ck_assert(!g_file_test(trial.results, G_FILE_TEST_EXISTS));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_seed_gives_the_same_games_however_they_are_played, 0,
                        G_N_ELEMENTS(same_matches));
    tcase_add_test(tests, engines_that_always_pass_play_six_turns_a_game);
    tcase_add_test(tests, a_program_never_gets_both_games_of_a_pair_or_the_seed);
    tcase_add_test(tests, clocks_go_to_ucgi_and_a_movetime_to_siu);
    tcase_add_loop_test(tests, a_fault_forfeits_the_game_and_the_match_goes_on, 0,
                        G_N_ELEMENTS(faults));
    tcase_add_test(tests, a_crashed_engine_is_restarted);
    tcase_add_loop_test(tests, challenges_are_ruled_on_over_the_protocol, 0, G_N_ELEMENTS(rulings));
    tcase_add_loop_test(tests, two_rules_end_the_game_of_whoever_is_wrong, 0,
                        G_N_ELEMENTS(sudden_endings));
    tcase_add_test(tests, the_log_holds_both_sides_of_every_exchange);
    tcase_add_test(tests, a_gauntlet_pairs_only_the_first_player_with_the_others);
    tcase_add_loop_test(tests, an_interrupted_match_leaves_no_process, 0,
                        G_N_ELEMENTS(interruptions));
    tcase_add_test(tests, results_keep_the_shape_of_version_1);
    tcase_add_test(tests, the_json_summary_has_every_promised_key_and_names_stay_text);
    tcase_add_test(tests, results_are_never_overwritten);
    tcase_add_loop_test(tests, a_mistake_gets_one_error_and_leaves_no_folder, 0,
                        G_N_ELEMENTS(mistakes));
}
