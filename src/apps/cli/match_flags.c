#include "cli/match_flags.h"

#include <inttypes.h>
#include <math.h>
#include <signal.h>

#include "base/pool.h"
#include "match/store/records.h"
#include "notation/moves.h"
#include "util/text.h"

enum { MAX_BINGO_BONUS = 1000, FORFEITS_SHOWN = 10 };

void prepared_match_init(PreparedMatch *match, const Arguments *arguments) {
    g_setenv(QUIET_VARIABLE, "1", TRUE); // the players need not repeat what the referee has said
    *match = (PreparedMatch){
        .plan = {&match->lineup, .shard = {1, 1}},
        .lineup = cli_lineup(arguments),
        .rules = rules_standard(NULL, NULL),
    };
}

void prepared_match_clear(PreparedMatch *match) {
    if (match->lineup.log)
        log_free(match->lineup.log);
    if (match->openings)
        openings_free(match->openings);
    lineup_clear(&match->lineup);
}

static bool read_limit(const GameFlags *flags, MoveLimit *limit, GError **error) {
    if (!!flags->movetime + !!flags->iterations + !!flags->clock > 1)
        return FAIL(error, ERROR_BAD_INPUT,
                    "give only one of --movetime, --iterations and --clock");
    return flag_int(flags->movetime, "--movetime", 1, MAX_REFEREED_MS, &limit->movetime_ms,
                    error) &&
           flag_int(flags->iterations, "--iterations", 1, MAX_ITERATIONS, &limit->iterations,
                    error) &&
           flag_clock(flags->clock, &limit->clock, error);
}

static bool read_lateness(const GameFlags *flags, Lineup *lineup, GError **error) {
    lineup->overtime_loses = g_strcmp0(flags->overtime, "loss") == 0;
    if (flags->overtime && !lineup->overtime_loses && !g_str_equal(flags->overtime, "penalty"))
        return FAIL(error, ERROR_BAD_INPUT, "--overtime must be penalty or loss, not \"%s\"",
                    flags->overtime);
    lineup->has_margin = flags->margin != NULL;
    return flag_int(flags->margin, "--margin", 0, MAX_REFEREED_MS, &lineup->margin_ms, error);
}

static bool read_rules(const GameFlags *flags, PreparedMatch *match, GError **error) {
    Rules *rules = &match->rules;
    return (!flags->challenge ||
            challenge_rule_parse(flags->challenge, &match->lineup.challenge, error)) &&
           flag_int(flags->bingo_bonus, "--bingo-bonus", 0, MAX_BINGO_BONUS, &rules->bingo_bonus,
                    error) &&
           flag_int(flags->exchange_minimum, "--exchange-minimum", 1, MAX_TILES,
                    &rules->exchange_minimum, error) &&
           flag_int(flags->scoreless_turns, "--scoreless-turns", 1, MAX_SCORELESS_LIMIT,
                    &rules->scoreless_limit, error);
}

static bool read_schedule(const GameFlags *flags, int games, Schedule *schedule, GError **error) {
    if (!flag_int(flags->games, "--games", 1, MAX_GAMES, &games, error))
        return false;
    schedule->games = games + games % 2;
    schedule->paired = !flags->no_pairs;
    schedule->seed = fresh_seed();
    return flag_seed(flags->seed, &schedule->seed, error);
}

static bool check_paths(const GameFlags *flags, GError **error) {
    if (flags->out && !*flags->out)
        return FAIL(error, ERROR_BAD_INPUT, "--out needs a folder");
    if (flags->resume && !flags->out)
        return FAIL(error, ERROR_BAD_INPUT, "--resume needs --out DIR");
    if (flags->openings && !*flags->openings)
        return FAIL(error, ERROR_BAD_INPUT, "--openings needs a file");
    return !flags->log || *flags->log || FAIL(error, ERROR_BAD_INPUT, "--log needs a file");
}

bool game_flags_read(const GameFlags *flags, int default_games, PreparedMatch *match,
                     GError **error) {
    MatchPlan *plan = &match->plan;
    plan->schedule.players = match->lineup.players;
    plan->in_process = flags->in_process;
    if (flags->luck_network && !flags->luck)
        return FAIL(error, ERROR_BAD_INPUT, "--luck-network needs --luck");
    return check_paths(flags, error) &&
           read_schedule(flags, default_games, &plan->schedule, error) &&
           read_limit(flags, &match->lineup.limit, error) &&
           read_lateness(flags, &match->lineup, error) &&
           flag_int(flags->jobs, "--jobs", 1, MAX_THREADS, &plan->jobs, error) &&
           read_rules(flags, match, error);
}

typedef struct {
    bool has_clock;
    bool is_timed;
    int threads; // the most that a player is known to use
} Demands;

static Demands demands_of(const Lineup *lineup) {
    Demands demands = {.threads = max_int(1, lineup->threads)};
    for (int player = 0; player < lineup->players; player++) {
        const Participant *participant = &lineup->participants[player];
        MoveLimit limit = lineup_limit(lineup, participant);
        demands.has_clock |= limit.clock.initial_ms > 0;
        demands.is_timed |= limit_is_timed(&limit);
        for (int i = 0; i < participant->spec->setting_count; i++) {
            const Setting *setting = &participant->spec->settings[i];
            if (g_ascii_strcasecmp(setting->name, "Threads") == 0)
                parse_int(setting->value, "", demands.threads, MAX_THREADS, &demands.threads, NULL);
        }
    }
    return demands;
}

// Players who share a core get less thought from their time, and nothing in the results shows it.
static void choose_jobs(MatchPlan *plan, Demands demands) {
    int cores = threads_or_cores(0);
    if (!plan->jobs)
        plan->jobs = demands.is_timed ? max_int(1, cores / demands.threads) : cores;
    int64_t at_once = MIN(plan->jobs, schedule_length(&plan->schedule)) * demands.threads;
    if (demands.is_timed && at_once > cores)
        cli_warn("%" PRId64 " threads will share %d core%s, so players get less from their time",
                 at_once, cores, cores == 1 ? "" : "s");
}

static void warn_of_idle_flags(const Lineup *lineup, Demands demands) {
    if (lineup->overtime_loses && !demands.has_clock)
        cli_warn("--overtime does nothing, since no player has a clock");
    if (lineup->has_margin && !demands.is_timed)
        cli_warn("--margin does nothing, since no player has a time limit");
}

bool game_flags_load(const GameFlags *flags, Catalog *catalog, PreparedMatch *match,
                     GError **error) {
    Lineup *lineup = &match->lineup;
    MatchPlan *plan = &match->plan;
    if (flags->luck)
        lineup->data.network = given_or(flags->luck_network, ANY_NETWORK);
    if (!lineup_load(lineup, catalog, error))
        return false;
    lineup->setup.rules.bingo_bonus = match->rules.bingo_bonus;
    lineup->setup.rules.exchange_minimum = match->rules.exchange_minimum;
    lineup->setup.rules.scoreless_limit = match->rules.scoreless_limit;
    if (flags->luck)
        plan->schedule.luck_judge = luck_judge_id(&lineup->setup.knowledge);
    if (flags->openings) {
        plan->openings = match->openings =
            openings_load(flags->openings, catalog, &lineup->setup, error);
        if (!plan->openings)
            return false;
    }
    g_autofree char *log_path = shard_fill_in(flags->log, plan->shard.number);
    lineup->log = log_path ? log_open(log_path, error) : NULL;
    if (log_path && !lineup->log)
        return false;
    if (!flags->out && !flags->log)
        end_when_reader_leaves();
    choose_jobs(plan, demands_of(lineup));
    warn_of_idle_flags(lineup, demands_of(lineup));
    return true;
}

int parse_numbers(const char *text, double numbers[], int most) {
    g_auto(GStrv) fields = g_strsplit(text, ",", -1);
    int count = 0;
    for (; fields[count]; count++) {
        char *end = NULL;
        double number = g_ascii_strtod(g_strstrip(fields[count]), &end);
        if (count == most || end == fields[count] || *end || !isfinite(number))
            return 0;
        g_autofree char *saved = g_strdup_printf("%.*g", JSON_DIGITS, number);
        numbers[count] = g_ascii_strtod(saved, NULL);
    }
    return count;
}

static atomic_bool interrupted;

static void note_interruption(int number) {
    (void)number;
    atomic_store(&interrupted, true);
}

// A signal that was being ignored, as under nohup, stays ignored.
atomic_bool *catch_interruptions(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    signal(SIGXFSZ, SIG_IGN); // a limit on the size of files is met as a full disk is
    return &interrupted;
}

void warn_of_forfeit(const MatchPlan *plan, const GameResult *result, Progress *progress,
                     int *shown) {
    if (result->ending != ENDING_FORFEIT || *shown > FORFEITS_SHOWN)
        return;
    g_autofree char *forfeit = records_describe_forfeit(plan, result);
    progress_finish(progress);
    if ((*shown)++ < FORFEITS_SHOWN)
        cli_warn("game %" PRId64 ": %s", result->fixture.number, forfeit);
    else
        cli_warn("further forfeits are not shown; match --out records them all");
}
