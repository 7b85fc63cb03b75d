// Resuming, sharding and reporting: however a match is broken up, its figures are the same.
#include <signal.h>

#include "support/trial.h"

#define QUICK STATIC, "plodder", "--in-process", "--games", "12"
#define STALLING MOCK("stall"), "plodder", "--in-process", "--games", "6", "--jobs", "1"
#define LOPSIDED \
    MOCK("pass"), "plodder", "--in-process", "--games", "200", "--seed", "1", "--until-decided"

// Resumes the match, which was begun with seed 3, and compares the folder with an unbroken run's.
static void assert_resumes(Trial *trial, Argv match) {
    g_auto(Trial) unbroken = run(JOIN(match, ARGS("--seed", "3")));
    run_in(trial, JOIN(match, ARGS("--resume")));
    assert_same_figures(trial, &unbroken);
    run_command(trial, ARGS("report", "results", "--json"));
    assert_same_figures(trial, &unbroken);
    ck_assert_str_eq(trial->err, "");
    g_autoptr(json_t) games = read_games(unbroken.results);
    for (size_t number = 1; number <= json_array_size(games); number++) {
        g_autofree char *name = g_strdup_printf("games/%06zu.gcg", number);
        g_autofree char *found = read_text(trial->results, name);
        g_autofree char *expected = read_text(unbroken.results, name);
        ck_assert_str_eq(found, expected);
    }
}

static void replace_lines(const Trial *trial, const char *lines) {
    write_text(trial->results, "games.jsonl", lines);
}

static const Argv reported_matches[] = {
    ARGS("match", STATIC, "plodder", "--games", "4", "--clock", "9:00+1", "--challenge", "double",
         "--out", "results"),
    ARGS("match", STATIC, "plodder", "plodder", "--games", "2", "--gauntlet", "--no-pairs",
         "--in-process", "--out", "results"),
    ARGS("match", MOCK("crash-once"), "plodder", "plodder", "--games", "2", "--in-process", "--out",
         "results"),
    ARGS("match", LOPSIDED, "--out", "results"),
};

START_TEST(a_report_prints_what_the_match_did) {
    g_auto(Trial) trial = trial_new();
    run_command(&trial, reported_matches[_i]);
    g_autofree char *printed = g_strdup(trial.out);
    run_command(&trial, ARGS("report", "results"));
    assert_holds(printed, "95% interval");
    ck_assert_str_eq(trial.out, printed);
    ck_assert_str_eq(trial.err, "");
}
END_TEST

START_TEST(a_folder_of_version_1_opens) {
    g_auto(Trial) trial = trial_new();
    run_command(&trial, ARGS("report", "--json", SAMPLE));
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    ck_assert_str_eq(trial.err, "");
    assert_number(summary, "players/0/forfeits", 1);
    assert_number(summary, "players/1/high_score", 867);
}
END_TEST

START_TEST(a_folder_without_the_added_keys_resumes) {
    g_auto(Trial) trial = run(ARGS(QUICK, "--seed", "3"));
    g_autofree char *path = g_build_filename(trial.results, "match.json", NULL);
    g_autoptr(json_t) settings = json_load_file(path, 0, NULL);
    const char *added[] = {"gauntlet", "until_decided", "shard", "shards"};
    for (size_t i = 0; i < G_N_ELEMENTS(added); i++)
        ck_assert_int_eq(json_object_del(settings, added[i]), 0);
    ck_assert_int_eq(json_dump_file(settings, path, 0), 0);
    run_in(&trial, ARGS(QUICK, "--resume", "--until-decided"));
    assert_refused(&trial, "until_decided is false, not true");
    replace_lines(&trial, "");
    assert_resumes(&trial, ARGS(QUICK));
}
END_TEST

static const int endings[] = {SIGINT, SIGKILL};

START_TEST(a_running_match_keeps_its_folder_and_a_killed_one_resumes) {
    g_auto(Trial) trial = trial_new();
    write_text(trial.folder, "log.stall", "");
    GPid match = start_in(&trial, ARGS(STALLING, "--seed", "3"));
    await_text(match, trial.folder, "log", " stalling\n");
    run_in(&trial, ARGS(STALLING, "--resume"));
    end_with(match, endings[_i]);
    assert_refused(&trial, "another match is writing to results");

    run_command(&trial, ARGS("report", "results"));
    assert_holds(trial.err, "results is unfinished, with 2 of its 6 games");
    g_autofree char *stall = g_build_filename(trial.folder, "log.stall", NULL);
    ck_assert_int_eq(remove(stall), 0);
    assert_resumes(&trial, ARGS(STALLING));
}
END_TEST

// Bytes lost from the end: the closing brace, part of a line, and several lines.
static const size_t tears[] = {2, 100, 2000};

START_TEST(a_torn_last_line_is_played_again) {
    g_auto(Trial) trial = run(ARGS(QUICK, "--seed", "3"));
    g_autofree char *lines = read_text(trial.results, "games.jsonl");
    lines[strlen(lines) - tears[_i]] = '\0';
    replace_lines(&trial, lines);
    run_command(&trial, ARGS("report", "results"));
    ck_assert_int_eq(trial.status, 0);
    assert_holds(trial.err, "is unfinished");
    assert_resumes(&trial, ARGS(QUICK));
}
END_TEST

START_TEST(a_full_disk_stops_the_match_and_loses_nothing) {
    g_auto(Trial) trial = trial_new();
    trial.largest_file = 4000;
    run_in(&trial, ARGS(QUICK, "--seed", "3", "--jobs", "3"));
    assert_refused(&trial, "cannot write results/games.jsonl");
    g_autoptr(json_t) whole_lines = read_games(trial.results);
    ck_assert_uint_gt(json_array_size(whole_lines), 0);
    trial.largest_file = 0;
    assert_resumes(&trial, ARGS(QUICK));
}
END_TEST

static const struct {
    Argv arguments;
    const char *message;
} other_settings[] = {
    {ARGS(QUICK, "--seed", "4"), "its seed is 3, not 4"},
    {ARGS(STATIC, "plodder", "--games", "14"), "games_per_pairing is 12, not 14"},
    {ARGS(QUICK, "--movetime", "5"), "limits.movetime_ms is null, not 5"},
    {ARGS(QUICK, "--shard", "1/2"), "shards is 1, not 2"},
    {ARGS(QUICK, "plodder"), "players lists 2, not 3"},
    {ARGS(STATIC, "plodder:Seed=1,Name=plodder", "--games", "12"),
     "players[1].player is \"plodder\""},
};

START_TEST(a_folder_is_never_resumed_with_other_settings) {
    g_auto(Trial) trial = run(ARGS(QUICK, "--seed", "3"));
    g_autofree char *before = read_text(trial.results, "games.jsonl");
    for (size_t i = 0; i < G_N_ELEMENTS(other_settings); i++) {
        run_in(&trial, JOIN(other_settings[i].arguments, ARGS("--resume")));
        assert_refused(&trial, other_settings[i].message);
    }
    run_in(&trial, ARGS(QUICK, "--resume", "--jobs", "3"));
    g_autofree char *after = read_text(trial.results, "games.jsonl");
    ck_assert_int_eq(trial.status, 0);
    ck_assert(g_str_equal(before, after));
}
END_TEST

static const struct {
    const char *file;
    const char *sound;
    const char *damaged;
    const char *message;
} damage[] = {
    {"games.jsonl", "{\"game\":2,", "{\"game\":2", "games.jsonl, line 2: "},
    {"games.jsonl", "{\"game\":2,", "{\"game\":13,", "line 2: \"game\" must be a whole number"},
    {"games.jsonl", "{\"game\":2,", "{\"game\":3,", "line 2: player 1 of this game must be"},
    {"games.jsonl", "\"score\"", "\"total\"", "line 1: \"score\" must be"},
    {"games.jsonl", "\"loss\"", "\"win\"", "a win and a loss"},
    {"match.json", "\"format_version\": 1", "\"format_version\": 3", "needs a newer Jackdaw"},
    {"match.json", "\"format_version\":", "\"format_version\"", "match.json: line 2: "},
    {"match.json", "\"players\"", "\"teams\"", "match.json: \"players\" must list"},
};

START_TEST(damage_is_named_and_left_as_it_is) {
    g_auto(Trial) trial = run(ARGS(QUICK, "--seed", "3", "--jobs", "1"));
    g_autofree char *sound = read_text(trial.results, damage[_i].file);
    g_autoptr(GString) damaged = g_string_new(sound);
    g_string_replace(damaged, damage[_i].sound, damage[_i].damaged, 1);
    write_text(trial.results, damage[_i].file, damaged->str);
    run_command(&trial, ARGS("report", "results"));
    assert_refused(&trial, damage[_i].message);
    run_in(&trial, ARGS(QUICK, "--resume"));
    assert_refused(&trial, damage[_i].message);
    g_autofree char *after = read_text(trial.results, damage[_i].file);
    ck_assert(g_str_equal(after, damaged->str));
}
END_TEST

static void play_shard(Trial *trial, int number, const char *seed) {
    g_autofree char *shard = g_strdup_printf("%d/4", number);
    g_autofree char *out = g_strdup_printf("seed%s-{shard}", seed);
    run_command(trial,
                ARGS("match", QUICK, "plodder", "--seed", seed, "--shard", shard, "--out", out));
    ck_assert_msg(trial->status == 0, "%s", trial->err);
}

START_TEST(shards_merge_into_the_whole_match) {
    g_auto(Trial) whole = run(ARGS(QUICK, "plodder", "--seed", "3"));
    g_auto(Trial) trial = trial_new();
    for (int number = 1; number <= 4; number++)
        play_shard(&trial, number, "3");
    run_command(&trial, ARGS("report", "--json", "seed3-4", "seed3-2", "seed3-1", "seed3-3"));
    assert_same_figures(&trial, &whole);
    ck_assert_str_eq(trial.err, "");

    run_command(&trial,
                ARGS("report", "--json", "seed3-1", "seed3-2", "seed3-3", "seed3-4", "./seed3-2"));
    assert_same_figures(&trial, &whole);
    assert_holds(trial.err, "shard 2/4 is repeated, in seed3-2 and ./seed3-2");

    run_command(&trial, ARGS("report", "seed3-2"));
    assert_holds(trial.out, "10 of 36 games");
    ck_assert_str_eq(trial.err, "jackdaw: shard 1/4 is missing\n"
                                "jackdaw: shards 3/4 to 4/4 are missing\n");

    play_shard(&trial, 2, "4");
    run_command(&trial, ARGS("report", "seed3-1", "seed4-2"));
    assert_refused(&trial, "seed4-2 has other settings than seed3-1: seed is 4, not 3");
    run_command(&trial, ARGS("report", "seed3-1", "nowhere"));
    assert_refused(&trial, "nowhere is not a folder of results");
    run_command(&trial,
                ARGS("match", QUICK, "plodder", "--shard", "1/4", "--out", "seed3-2", "--resume"));
    assert_refused(&trial, "shard is 2, not 1");
}
END_TEST

START_TEST(a_match_is_decided_at_the_same_game_however_it_is_played) {
    g_auto(Trial) alone = run(ARGS(LOPSIDED, "--jobs", "1"));
    g_autoptr(json_t) summary = json_loads(alone.out, 0, NULL);
    ck_assert(json_is_true(at(summary, "decided")));
    assert_number(summary, "games", 20);

    g_auto(Trial) crowded = run(ARGS(LOPSIDED, "--jobs", "5"));
    assert_same_figures(&crowded, &alone);
    run_in(&crowded, ARGS(LOPSIDED, "--resume"));
    assert_same_figures(&crowded, &alone);

    g_autofree char *lines = read_text(crowded.results, "games.jsonl");
    lines[strlen(lines) / 2] = '\0';
    replace_lines(&crowded, lines);
    run_in(&crowded, ARGS(LOPSIDED, "--resume", "--jobs", "3"));
    assert_same_figures(&crowded, &alone);
}
END_TEST

START_TEST(equal_players_play_every_game_undecided) {
    g_auto(Trial) trial =
        run(ARGS("plodder", "plodder", "--in-process", "--games", "30", "--until-decided"));
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    ck_assert(json_is_false(at(summary, "decided")));
    assert_number(summary, "games", 30);
}
END_TEST

// Their own tests judge too many games for ThreadSanitizer.
START_TEST(jobs_share_out_judging_and_tuning) {
    g_auto(Trial) trial = run(ARGS("plodder", "plodder", "--games", "2", "--in-process"));
    run_in(&trial, ARGS("plodder", "plodder", "--games", "2", "--resume", "--luck", "--jobs", "2"));
    assert_holds(trial.out, "\"adjusted_win_rate\": 0.5,");
    run_command(&trial, ARGS("tune", "plodder", "--param", "Plies=2,1,4", "--games", "8", "--batch",
                             "4", "--jobs", "2"));
    ck_assert_int_eq(trial.status, 0);
    ck_assert_str_eq(trial.out, "plodder:Plies=2\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, jobs_share_out_judging_and_tuning);
    tcase_add_loop_test(tests, a_report_prints_what_the_match_did, 0,
                        G_N_ELEMENTS(reported_matches));
    tcase_add_test(tests, a_folder_of_version_1_opens);
    tcase_add_test(tests, a_folder_without_the_added_keys_resumes);
    tcase_add_loop_test(tests, a_running_match_keeps_its_folder_and_a_killed_one_resumes, 0,
                        G_N_ELEMENTS(endings));
    tcase_add_loop_test(tests, a_torn_last_line_is_played_again, 0, G_N_ELEMENTS(tears));
    tcase_add_test(tests, a_full_disk_stops_the_match_and_loses_nothing);
    tcase_add_test(tests, a_folder_is_never_resumed_with_other_settings);
    tcase_add_loop_test(tests, damage_is_named_and_left_as_it_is, 0, G_N_ELEMENTS(damage));
    tcase_add_test(tests, shards_merge_into_the_whole_match);
    tcase_add_test(tests, a_match_is_decided_at_the_same_game_however_it_is_played);
    tcase_add_test(tests, equal_players_play_every_game_undecided);
}
