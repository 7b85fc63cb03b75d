// jackdaw match: a refereed match, round robin or gauntlet.
#include <inttypes.h>
#include <math.h>
#include <signal.h>

#include "base/pool.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "match/run/match.h"
#include "match/schedule.h"
#include "match/stats/summary.h"
#include "match/store/folder.h"
#include "match/store/records.h"
#include "notation/moves.h"

enum { DEFAULT_GAMES = 100, MAX_MOVETIME_MS = 24 * 60 * 60 * 1000, FORFEITS_SHOWN = 10 };

typedef struct {
    char *games, *seed, *jobs, *out, *movetime, *iterations, *clock, *challenge, *shard, *log;
    gboolean json, in_process, no_pairs, gauntlet, resume, until_decided;
} MatchFlags;

static bool read_clock(const char *text, TimeControl *control, GError **error) {
    if (!text)
        return true;
    if (g_utf8_validate(text, -1, NULL) &&
        g_regex_match_simple("^[0-9]{1,4}:[0-5]?[0-9](\\+[0-9]{1,4}(\\.[0-9]{1,3})?)?$", text,
                             G_REGEX_DOLLAR_ENDONLY, 0)) {
        char *rest = NULL;
        int64_t minutes = g_ascii_strtoll(text, &rest, 10);
        control->initial_ms = 1000 * (60 * minutes + g_ascii_strtoll(rest + 1, &rest, 10));
        control->increment_ms = llround(1000 * g_ascii_strtod(rest, NULL));
    }
    return control->initial_ms > 0 ||
           FAIL(error, ERROR_BAD_INPUT,
                "--clock must be MIN:SEC[+INC] and above zero, such as 25:00 or 1:30+2, not \"%s\"",
                text);
}

static bool read_limit(const MatchFlags *flags, MoveLimit *limit, GError **error) {
    if (!!flags->movetime + !!flags->iterations + !!flags->clock > 1)
        return FAIL(error, ERROR_BAD_INPUT,
                    "give only one of --movetime, --iterations and --clock");
    return flag_int(flags->movetime, "--movetime", 1, MAX_MOVETIME_MS, &limit->movetime_ms,
                    error) &&
           flag_int(flags->iterations, "--iterations", 1, MAX_ITERATIONS, &limit->iterations,
                    error) &&
           read_clock(flags->clock, &limit->clock, error);
}

static bool read_schedule(const MatchFlags *flags, Schedule *schedule, GError **error) {
    int games = DEFAULT_GAMES;
    if (!flag_int(flags->games, "--games", 1, MAX_GAMES, &games, error))
        return false;
    schedule->games = games + games % 2;
    schedule->paired = !flags->no_pairs;
    schedule->gauntlet = flags->gauntlet;
    schedule->until_decided = flags->until_decided;
    schedule->seed = fresh_seed();
    return flag_seed(flags->seed, &schedule->seed, error);
}

static bool read_shard(const MatchFlags *flags, Shard *shard, GError **error) {
    *shard = (Shard){1, 1};
    if (flags->shard && flags->until_decided)
        return FAIL(error, ERROR_BAD_INPUT,
                    "--until-decided must see every game, so it cannot go with --shard");
    return !flags->shard || shard_parse(flags->shard, shard, error);
}

static bool check_paths(const MatchFlags *flags, GError **error) {
    if (flags->out && !*flags->out)
        return FAIL(error, ERROR_BAD_INPUT, "--out needs a folder");
    if (flags->resume && !flags->out)
        return FAIL(error, ERROR_BAD_INPUT, "--resume needs --out DIR");
    return !flags->log || *flags->log || FAIL(error, ERROR_BAD_INPUT, "--log needs a file");
}

static bool read_plan(const MatchFlags *flags, const Arguments *arguments, MatchPlan *plan,
                      GError **error) {
    if (arguments->operand_count < 2)
        return FAIL(error, ERROR_BAD_INPUT, "name at least two players, such as: maven greedy");
    for (char **player = arguments->operands; *player; player++)
        if (!lineup_add_player(plan->lineup, *player, error))
            return false;
    plan->jobs = threads_or_cores(0);
    plan->schedule.players = plan->lineup->players;
    plan->in_process = flags->in_process;

    return check_paths(flags, error) && read_schedule(flags, &plan->schedule, error) &&
           read_shard(flags, &plan->shard, error) &&
           read_limit(flags, &plan->lineup->limit, error) &&
           flag_int(flags->jobs, "--jobs", 1, MAX_THREADS, &plan->jobs, error) &&
           (!flags->challenge ||
            challenge_rule_parse(flags->challenge, &plan->lineup->challenge, error));
}

static bool take_saved_seed(const char *folder, Schedule *schedule, GError **error) {
    g_autoptr(Manifest) saved = manifest_load(folder, error);
    if (saved)
        schedule->seed = saved->schedule.seed;
    return saved != NULL;
}

static atomic_bool interrupted;

static void note_interruption(int number) {
    (void)number;
    atomic_store(&interrupted, true);
}

// A signal that was being ignored, as under nohup, stays ignored.
static void catch_interruptions(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

static int64_t games_to_play(const MatchPlan *plan) {
    return range_length(schedule_range(&plan->schedule, plan->shard));
}

typedef struct {
    const MatchPlan *plan;
    Progress progress;
    int forfeits;
    int64_t played; // in this run
} Commentary;

static void report_forfeit(Commentary *commentary, const GameResult *result) {
    if (commentary->forfeits > FORFEITS_SHOWN)
        return;
    g_autofree char *forfeit = records_describe_forfeit(commentary->plan, result);
    progress_finish(&commentary->progress);
    if (commentary->forfeits++ < FORFEITS_SHOWN)
        cli_warn("game %" PRId64 ": %s", result->fixture.number, forfeit);
    else
        cli_warn("further forfeits are not shown; --out records them all");
}

static void comment(void *context, const Standings *standings, const GameResult *result) {
    Commentary *commentary = context;
    if (result->ending == ENDING_FORFEIT)
        report_forfeit(commentary, result);
    if (!commentary->progress.visible)
        return;
    const Standing *first = &standings->players[0];
    g_autofree char *tally = record_describe(&first->record);
    g_autofree char *status = g_strdup_printf("%s for %s", tally, first->name);
    // Games saved by an earlier run stay out of the bar, or they would skew the time left.
    int64_t saved = standings->games - ++commentary->played;
    commentary->progress.total = games_to_play(commentary->plan) - saved;
    progress_update(&commentary->progress, commentary->played, status);
}

static void print_summary(const MatchPlan *plan, const Standings *standings, bool as_json) {
    g_autoptr(GString) summary = g_string_new(NULL);
    g_autoptr(Manifest) manifest = manifest_of_plan(plan);
    g_autofree char *conditions = manifest_describe(manifest);
    if (as_json)
        summary_write_json(summary, standings);
    else
        summary_write_text(summary, standings, conditions);
    fputs(summary->str, stdout);
    fflush(stdout);
}

static int play(const MatchPlan *plan, const MatchFlags *flags, const char *folder) {
    int64_t games = games_to_play(plan);
    Commentary commentary = {.plan = plan, .progress = progress_start("games", games)};
    MatchHooks hooks = {folder, flags->resume, &interrupted, comment, &commentary};
    g_autoptr(GError) error = NULL;
    catch_interruptions();
    signal(SIGXFSZ, SIG_IGN); // a limit on the size of files is met as a full disk is
    g_autoptr(Standings) standings = match_run(plan, &hooks, &error);
    progress_finish(&commentary.progress);
    if (!standings)
        return cli_fail(error);
    print_summary(plan, standings, flags->json);
    if (standings->games == games || standings_are_decided(standings))
        return !plan->lineup->log || log_check(plan->lineup->log, &error) ? STATUS_DONE
                                                                          : cli_fail(error);
    cli_warn("%s after %" PRId64 " of %" PRId64 " games%s", error ? error->message : "interrupted",
             standings->games, games, folder ? "; add --resume to play the rest" : "");
    return STATUS_FAILED;
}

static int prepare_and_play(MatchPlan *plan, const MatchFlags *flags, const Usage *usage,
                            Catalog *catalog) {
    g_autofree char *folder = shard_fill_in(flags->out, plan->shard);
    g_autofree char *log_path = shard_fill_in(flags->log, plan->shard);
    bool has_saved_seed = !flags->seed && flags->resume && folder_has_settings(folder);
    if (plan->shard.count > 1 && !flags->seed && !has_saved_seed)
        return cli_usage_error(usage, "--shard needs --seed, the same for every shard");
    g_autoptr(GError) error = NULL;
    if ((has_saved_seed && !take_saved_seed(folder, &plan->schedule, &error)) ||
        !lineup_load(plan->lineup, catalog, &error))
        return cli_fail(error);
    g_autoptr(Log) log = log_path ? log_open(log_path, &error) : NULL;
    plan->lineup->log = log;
    return error ? cli_fail(error) : play(plan, flags, folder);
}

int command_match(int argc, char **argv) {
    MatchFlags flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(games, "Games for each pairing (default: 100)", "N"),
        TEXT_FLAG(seed, "Deals the tiles (default: random)", "S"),
        TEXT_FLAG(jobs, "Games at once (default: one for each core)", "J"),
        TEXT_FLAG(out, "Keep every game in this folder", "DIR"),
        SWITCH("resume", resume, "Play only the games that the folder lacks"),
        TEXT_FLAG(log, "Add every line exchanged to this file", "FILE"),
        SWITCH("json", json, "Print the summary as JSON"),
        TEXT_FLAG(movetime, "Milliseconds for each move", "MS"),
        TEXT_FLAG(iterations, "Iterations for each candidate move", "N"),
        TEXT_FLAG(clock, "Each player's clock, and seconds added a move", "MIN:SEC[+INC]"),
        TEXT_FLAG(challenge, "The challenge rule (default: void)", "RULE"),
        SWITCH("gauntlet", gauntlet, "Pair only the first player with the others"),
        SWITCH("until-decided", until_decided, "Stop early once the win rates are clear"),
        TEXT_FLAG(shard, "Play one part of the match", "K/N|auto"),
        SWITCH("in-process", in_process, "Call built-in players directly, for speed"),
        SWITCH("no-pairs", no_pairs, "Give each game a bag of its own"),
        {0},
    };
    const Usage usage = {
        .command = "match",
        .operands = "PLAYER PLAYER...",
        .summary = "Plays a refereed match, or a round robin among more than two players.",
        .details =
            "A PLAYER is maven, greedy, champion or plodder, with any engine options, as in\n"
            "maven:Plies=2,Name=deep; or another program, as cmd[,Option=value...]:COMMAND.\n"
            "A RULE is void, single, double, triple, five_point or ten_point.\n"
            "In DIR and FILE, {shard} stands for the number of the shard.",
        .entries = entries,
        .takes_threads = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_setenv(QUIET_VARIABLE, "1", TRUE); // the players need not repeat what the referee has said
    g_auto(Lineup) lineup = cli_lineup(&arguments);
    MatchPlan plan = {.lineup = &lineup};
    g_autoptr(GError) error = NULL;
    return read_plan(&flags, &arguments, &plan, &error)
               ? prepare_and_play(&plan, &flags, &usage, arguments.catalog)
               : cli_usage_error(&usage, "%s", error->message);
}
