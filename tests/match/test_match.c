// Whole matches, played by the executable as a user would run it.
#include <signal.h>
#include <sys/wait.h>

#include "format/text.h"
#include "match/json.h"
#include "support/support.h"

#define STATIC "greedy:Endgame=static"
#define MOCK_WITH(options, behaviour) \
    "\"cmd" options ":'" SOURCE_ROOT "/tests/match/mock-engine' " behaviour " log\" "
#define MOCK(behaviour) MOCK_WITH("", behaviour)
#define SAMPLE SOURCE_ROOT "/tests/match/version-1"

// A run of the command in a scratch folder, where mock engines keep their log.
typedef struct {
    char *folder;
    char *results;
    char *out;
    char *err;
    int status;
} Trial;

static void trial_clear(Trial *trial) {
    scratch_folder_free(trial->folder);
    g_free(trial->results);
    g_free(trial->out);
    g_free(trial->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

static Trial trial_new(void) {
    char *folder = scratch_folder_new();
    return (Trial){.folder = folder, .results = g_build_filename(folder, "results", NULL)};
}

static char **command_of(const char *arguments) {
    g_autofree char *program = g_shell_quote(JACKDAW_PROGRAM);
    g_autofree char *line = g_strdup_printf("%s match --json --out results %s", program, arguments);
    char **argv = NULL;
    ck_assert(g_shell_parse_argv(line, NULL, &argv, NULL));
    return argv;
}

static void run_in(Trial *trial, const char *arguments) {
    g_auto(GStrv) argv = command_of(arguments);
    g_free(trial->out);
    g_free(trial->err);
    ck_assert(g_spawn_sync(trial->folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &trial->out,
                           &trial->err, &trial->status, NULL));
    ck_assert_msg(WIFEXITED(trial->status), "%s", trial->err);
    trial->status = WEXITSTATUS(trial->status);
}

static Trial run(const char *arguments) {
    Trial trial = trial_new();
    run_in(&trial, arguments);
    ck_assert_msg(trial.status == 0, "%s", trial.err);
    return trial;
}

// Empty if there is no such file.
static char *read_text(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

// The lines of games.jsonl, in the order of their games.
static json_t *read_games(const char *folder) {
    g_autofree char *text = read_text(folder, "games.jsonl");
    json_t *games = json_array();
    for (char *rest = text, *line; (line = text_next_line(&rest));) {
        json_t *game = json_loads(line, 0, NULL);
        ck_assert_msg(game, "not JSON: %s", line);
        size_t number = (size_t)json_integer_value(json_object_get(game, "game"));
        while (json_array_size(games) < number)
            json_array_append_new(games, json_null());
        json_array_set_new(games, number - 1, game);
    }
    return games;
}

// Follows a path such as "players/0/name".
static json_t *at(json_t *value, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    for (char **step = steps; *step; step++)
        value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*step, NULL, 10))
                                     : json_object_get(value, *step);
    ck_assert_msg(value, "nothing at %s", path);
    return value;
}

#define assert_number(value, path, expected) \
    ck_assert_int_eq(json_integer_value(at(value, path)), expected)
#define assert_text(value, path, expected) \
    ck_assert_pstr_eq(json_string_value(at(value, path)), expected)
#define assert_holds(text, part) ck_assert_msg(strstr(text, part), "no \"%s\" in: %s", part, text)

// A killed process may take a moment to go, and lingers as a zombie until someone reaps it.
static bool goes_away(const char *pid) {
    g_autofree char *folder = g_build_filename("/proc", pid, NULL);
    for (int tries = 0; tries < 1000; tries++, g_usleep(10000)) {
        g_autofree char *status = read_text(folder, "status");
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
static const char *const same_matches[] = {
    STATIC " plodder --games 12",
    STATIC " plodder plodder --games 4 --no-pairs --challenge double",
    STATIC " maven:Endgame=static,Candidates=3,Seed=4 --games 12 --iterations 3",
};

static char *all_records(const char *match, const char *way) {
    g_autofree char *arguments = g_strjoin(" ", match, way, NULL);
    g_auto(Trial) trial = run(arguments);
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
    const char *ways[] = {"--seed 7 --jobs 3 --in-process", "--seed 7 --jobs 1",
                          "--seed 7 --jobs 3"};
    g_autofree char *expected = all_records(same_matches[_i], "--seed 7 --jobs 1 --in-process");
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        g_autofree char *records = all_records(same_matches[_i], ways[way]);
        ck_assert_msg(g_str_equal(records, expected), "other games with %s", ways[way]);
    }
    g_autofree char *others = all_records(same_matches[_i], "--seed 8 --in-process");
    ck_assert(!g_str_equal(others, expected));
}
END_TEST

START_TEST(engines_that_always_pass_play_six_turns_a_game) {
    g_auto(Trial) trial = run(MOCK("pass") MOCK("siu") "--games 3 --jobs 1 --seed 1");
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
    g_auto(Trial) trial =
        run(MOCK_WITH(",Style=bold", "pass") "plodder --games 2 --jobs 1 --seed 987654321");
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
    g_auto(Trial) trial = run(MOCK("slow") MOCK("siu") "--games 2 --jobs 2 --clock 0:01+0.05");
    g_autofree char *log = read_text(trial.folder, "log");
    g_autoptr(json_t) games = read_games(trial.results);
    assert_holds(log, " go 1time 1000 2time 1000 1inc 50 2inc 50\n");
    assert_holds(log, " siunewgame\n");
    assert_holds(log, " go movetime ");
    assert_number(games, "0/players/0/overtime_penalty", 10);
}
END_TEST

static const struct {
    const char *arguments;
    const char *fault;
    const char *reason;
} faults[] = {
    {MOCK("crash"), "crash", "exited with status 3"},
    {MOCK("orphan"), "crash", "exited with status 3"},
    {MOCK("hang") "--movetime 10", "hang", "gave no answer in 1.5 s"},
    {MOCK("flood"), "flood", "and no answer"},
    {MOCK("long-line"), "flood", "wrote a line of over"},
    {MOCK("illegal"), "illegal-move", "played 8H.ZZ: the rack does not hold"},
    {MOCK("nonsense"), "illegal-move", "played \"hello\""},
    {MOCK("refuse"), "refusal", "gave no move: no-position"},
    {MOCK("challenge"), "illegal-move", "no play that can be challenged"},
};

START_TEST(a_fault_forfeits_the_game_and_the_match_goes_on) {
    g_autofree char *arguments = g_strconcat(
        faults[_i].arguments, " plodder --in-process --games 2 --jobs 2 --seed 1", NULL);
    g_auto(Trial) trial = run(arguments);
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
    g_auto(Trial) trial = run(MOCK("crash-once") "plodder --games 4 --jobs 1 --in-process");
    g_autoptr(json_t) summary = json_loads(trial.out, 0, NULL);
    assert_number(summary, "players/0/forfeits", 1);
    assert_number(summary, "players/0/scored_games", 3);
    ck_assert(json_is_real(at(summary, "players/0/peak_memory_mb")));
    ck_assert(json_is_null(at(summary, "players/1/peak_memory_mb")));
}
END_TEST

START_TEST(challenges_are_ruled_on_over_the_protocol) {
    g_auto(Trial) phony =
        run(MOCK("phony") MOCK("challenge") "--games 2 --seed 1 --challenge single");
    g_autofree char *log = read_text(phony.folder, "log");
    assert_holds(log, "value single\n");
    assert_holds(log, " moves phony.8H.");

    g_auto(Trial) valid = run("plodder " MOCK("challenge") "--games 2 --seed 1 --challenge triple");
    g_autoptr(json_t) games = read_games(valid.results);
    assert_text(games, "0/ending", "challenge");
    assert_text(games, "0/players/1/result", "loss");
}
END_TEST

static const int interruptions[] = {SIGINT, SIGTERM};

static void restore_signals(void *unused) {
    (void)unused;
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
}

START_TEST(an_interrupted_match_leaves_no_process) {
    g_auto(Trial) trial = trial_new();
    g_auto(GStrv) argv = command_of(MOCK("hang") "plodder --jobs 2");
    GSpawnFlags flags =
        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    GPid referee = 0;
    ck_assert(
        g_spawn_async(trial.folder, argv, NULL, flags, restore_signals, NULL, &referee, NULL));
    for (bool hanging = false; !hanging; g_usleep(10000)) {
        ck_assert_int_eq(waitpid(referee, NULL, WNOHANG), 0);
        g_autofree char *log = read_text(trial.folder, "log");
        hanging = strstr(log, " child\n");
    }
    kill(referee, interruptions[_i]);
    ck_assert_int_eq(waitpid(referee, &trial.status, 0), referee);
    ck_assert(WIFEXITED(trial.status) && WEXITSTATUS(trial.status) == 1);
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
    g_auto(Trial) trial =
        run(MOCK("crash-once") "plodder --games 2 --jobs 1 --seed 1 --clock 9:00+1");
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
    g_auto(Trial) trial = run("'plodder:Name=ñ \"<b>\\' plodder --games 4 --seed 5");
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
    g_auto(Trial) trial = run("plodder plodder --games 2 --in-process");
    g_autofree char *before = read_text(trial.results, "games.jsonl");
    run_in(&trial, "plodder plodder --games 4 --in-process");
    g_autofree char *after = read_text(trial.results, "games.jsonl");
    ck_assert_int_eq(trial.status, 1);
    assert_holds(trial.err, "already holds results");
    ck_assert_str_eq(before, after);
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *message;
} mistakes[] = {
    {"plodder", 2, "at least two players"},
    {"plodder nobody", 2, "nobody"},
    {"plodder plodder --games 0", 2, "--games"},
    {"plodder plodder --seed -1", 2, "--seed"},
    {"plodder plodder --clock 25", 2, "MIN:SEC"},
    {"plodder plodder --clock 0:00+1", 2, "above zero"},
    {"plodder plodder --clock 1:00 --movetime 5", 2, "only one of"},
    {"plodder plodder --challenge quadruple", 2, "not a challenge rule"},
    {"plodder plodder --lexicon nowhere", 1, "nowhere"},
    {"plodder plodder:ChallengeRule=double", 1, "use --challenge"},
    {"plodder cmd:./no-such-program", 1, "could not be started"},
    {"plodder cmd:false", 1, "exited with status 1"},
    {"plodder " MOCK_WITH(",Bad=1", "pass"), 1, "refused an option: bad-option Bad"},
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
    tcase_add_test(tests, challenges_are_ruled_on_over_the_protocol);
    tcase_add_loop_test(tests, an_interrupted_match_leaves_no_process, 0,
                        G_N_ELEMENTS(interruptions));
    tcase_add_test(tests, results_keep_the_shape_of_version_1);
    tcase_add_test(tests, the_json_summary_has_every_promised_key_and_names_stay_text);
    tcase_add_test(tests, results_are_never_overwritten);
    tcase_add_loop_test(tests, a_mistake_gets_one_error_and_leaves_no_folder, 0,
                        G_N_ELEMENTS(mistakes));
}
