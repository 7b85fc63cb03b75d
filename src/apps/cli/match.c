// jackdaw match: a refereed match, round robin or gauntlet.
#include <inttypes.h>

#include "cli/match_flags.h"
#include "match/run/match.h"
#include "match/stats/summary.h"
#include "match/store/folder.h"

enum { DEFAULT_GAMES = 100 };

typedef struct {
    GameFlags game;
    char *shard, *sprt;
    gboolean gauntlet, until_decided;
} MatchFlags;

static bool is_a_risk(double risk) {
    return risk >= LEAST_SPRT_RISK && risk <= MOST_SPRT_RISK;
}

static bool read_sprt(const MatchFlags *flags, Schedule *schedule, GError **error) {
    if (!flags->sprt)
        return true;
    double numbers[] = {0, 0, 0.05, 0.05};
    int count = parse_numbers(flags->sprt, numbers, G_N_ELEMENTS(numbers));
    SprtTerms terms = {numbers[0], numbers[1], numbers[2], numbers[3], flags->game.luck};
    if (count != 2 && count != 4)
        return FAIL(error, ERROR_BAD_INPUT,
                    "--sprt must be ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10, not \"%s\"",
                    flags->sprt);
    if (terms.elo0 >= terms.elo1 || terms.elo0 < -MAX_SPRT_ELO || terms.elo1 > MAX_SPRT_ELO)
        return FAIL(error, ERROR_BAD_INPUT, "--sprt needs ELO0 below ELO1, and both within %d of 0",
                    MAX_SPRT_ELO);
    if (!is_a_risk(terms.alpha) || !is_a_risk(terms.beta))
        return FAIL(error, ERROR_BAD_INPUT, "--sprt needs risks from %g to %g, such as 0.05",
                    LEAST_SPRT_RISK, MOST_SPRT_RISK);
    if (schedule->players != 2)
        return FAIL(error, ERROR_BAD_INPUT, "--sprt is for two players");
    schedule->sprt = terms;
    return !flags->until_decided ||
           FAIL(error, ERROR_BAD_INPUT, "give only one of --sprt and --until-decided");
}

static bool read_shard(const MatchFlags *flags, MatchPlan *plan, GError **error) {
    if (!flags->shard)
        return true;
    if (schedule_may_stop_early(&plan->schedule))
        return FAIL(error, ERROR_BAD_INPUT, "%s must see every game, so it cannot go with --shard",
                    flags->sprt ? "--sprt" : "--until-decided");
    int task = shard_array_task(flags->shard);
    JobArray saved =
        task >= 0 && flags->game.out ? folder_find_job_array(flags->game.out, task) : (JobArray){0};
    plan->job_array = saved;
    if (!shard_parse(flags->shard, &plan->shard, &plan->job_array, error))
        return false;
    if (plan->job_array.first > 1 && saved.count == 0)
        cli_warn("task %d plays shard %d/%d; if it is part of a larger match, give --shard auto/N",
                 task, plan->shard.number, plan->shard.count);
    return true;
}

static bool read_plan(const MatchFlags *flags, const Arguments *arguments, PreparedMatch *match,
                      GError **error) {
    if (arguments->operand_count < 2)
        return FAIL(error, ERROR_BAD_INPUT, "name at least two players, such as: maven greedy");
    for (char **player = arguments->operands; *player; player++)
        if (!lineup_add_player(&match->lineup, *player, error))
            return false;
    Schedule *schedule = &match->plan.schedule;
    schedule->gauntlet = flags->gauntlet;
    schedule->until_decided = flags->until_decided;
    return game_flags_read(&flags->game, DEFAULT_GAMES, match, error) &&
           read_sprt(flags, schedule, error) && read_shard(flags, &match->plan, error);
}

static bool take_saved_seed(const char *folder, Schedule *schedule, GError **error) {
    g_autoptr(Manifest) saved = manifest_load(folder, error);
    if (saved)
        schedule->seed = saved->schedule.seed;
    return saved != NULL;
}

static int64_t games_to_play(const MatchPlan *plan) {
    return range_length(schedule_range(&plan->schedule, plan->shard));
}

typedef struct {
    const MatchPlan *plan;
    Progress progress;
    Progress judging;
    int forfeits;
    int64_t played; // in this run
} Commentary;

static void show_judging(void *context, int64_t done, int64_t total) {
    Commentary *commentary = context;
    progress_follow(&commentary->judging, "judging luck", done, total);
    commentary->progress.started = clock_now();
}

static void tell_of_restoring(Restoration restoration) {
    cli_warn("restored %" PRId64 " of %" PRId64 " missing GCG files%s", restoration.restored,
             restoration.missing,
             restoration.restored == restoration.missing
                 ? ""
                 : "; the other games did not repeat when played again, and their results stand");
}

static char *describe_progress(const Standings *standings) {
    if (schedule_has_sprt(&standings->schedule))
        return sprt_describe_progress(standings_sprt(standings));
    const Standing *first = &standings->players[0];
    g_autofree char *tally = record_describe(&first->record);
    return g_strdup_printf("%s for %s", tally, first->name);
}

static void comment(void *context, const Standings *standings, const GameResult *result) {
    Commentary *commentary = context;
    warn_of_forfeit(commentary->plan, result, &commentary->progress, &commentary->forfeits);
    if (!commentary->progress.visible)
        return;
    g_autofree char *status = describe_progress(standings);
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
    cli_print(summary, as_json);
}

static int play(const MatchPlan *plan, const GameFlags *flags, const char *folder) {
    int64_t games = games_to_play(plan);
    Commentary commentary = {.plan = plan, .progress = progress_start("games", games)};
    commentary.progress.may_end_early = schedule_has_sprt(&plan->schedule);
    MatchHooks hooks = {folder,      flags->resume, catch_interruptions(), comment,
                        &commentary, show_judging,  tell_of_restoring};
    g_autoptr(GError) error = NULL;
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

static int prepare_and_play(PreparedMatch *match, const GameFlags *flags,
                            const Arguments *arguments) {
    MatchPlan *plan = &match->plan;
    g_autofree char *folder = shard_fill_in(flags->out, plan->shard.number);
    bool has_saved_seed = !flags->seed && flags->resume && folder_has_settings(folder);
    if (plan->shard.count > 1 && !flags->seed && !has_saved_seed)
        return cli_usage_error(arguments->usage, "--shard needs --seed, the same for every shard");
    g_autoptr(GError) error = NULL;
    if ((has_saved_seed && !take_saved_seed(folder, &plan->schedule, &error)) ||
        !game_flags_load(flags, arguments->catalog, match, &error))
        return cli_fail(error);
    return play(plan, flags, folder);
}

int command_match(int argc, char **argv) {
    MatchFlags flags = {0};
    const GOptionEntry entries[] = {
        GAME_TEXT_FLAG("games", games, "Games for each pairing (default: 100)", "N"),
        GAME_TEXT_FLAG("out", out, "Keep every game in this folder", "DIR"),
        GAME_FLAGS,
        TEXT_FLAG(sprt, "Stop once one of two leads fits far better", "ELO0,ELO1[,A,B]"),
        SWITCH("until-decided", until_decided, "Stop early once the win rates are clear"),
        SWITCH("gauntlet", gauntlet, "Pair only the first player with the others"),
        TEXT_FLAG(shard, "Play one part of the match", "K/N|auto[/N]"),
        {0},
    };
    const Usage usage = {
        .command = "match",
        .operands = "PLAYER PLAYER...",
        .summary = "Plays a refereed match, or a round robin among more than two players.",
        .details =
            "A PLAYER is maven, greedy, champion, instinct, plodder, club, casual or beginner,\n"
            "with any options, as in maven:Plies=2,Name=deep; or another program, as\n"
            "cmd[,Option=value...]:COMMAND.\n"
            "Either may have its own MoveTime=MS or Clock=SECONDS[+INC], and Handshake=siu|ucgi.\n"
            "--sprt takes its two risks as A and B, which are 0.05 by default.\n"
            "A RULE is void, single, double, triple, five_point or ten_point.\n"
            "In DIR and FILE, {shard} stands for the number of the shard.",
        .entries = entries,
        .takes_threads = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_auto(PreparedMatch) match;
    prepared_match_init(&match, &arguments);
    g_autoptr(GError) error = NULL;
    return read_plan(&flags, &arguments, &match, &error)
               ? prepare_and_play(&match, &flags.game, &arguments)
               : cli_usage_error(&usage, "%s", error->message);
}
