// jackdaw tune: finds good values for a player's numbers, by playing it against itself.
#include <inttypes.h>
#include <string.h>

#include "cli/match_flags.h"
#include "tune/history.h"
#include "tune/plot.h"
#include "tune/tune.h"
#include "util/file.h"
#include "util/text.h"

enum { DEFAULT_GAMES = 1000, DEFAULT_BATCH = 16, MAX_BATCH = 2 * 1024 };

#define PLOT_FILE "values.svg"

typedef struct {
    GameFlags game;
    char **param;
    char *batch, *plot;
} TuneFlags;

typedef struct {
    Parameter each[MAX_PARAMETERS];
    int count;
    int batch; // games
} Targets;

static void targets_clear(Targets *targets) {
    while (targets->count > 0)
        g_free(targets->each[--targets->count].name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Targets, targets_clear)

static bool add_target(Targets *targets, const char *text, GError **error) {
    const char *equals = strchr(text, '=');
    double numbers[3];
    if (!equals || equals == text || parse_numbers(equals + 1, numbers, 3) != 3 ||
        !g_utf8_validate(text, -1, NULL) || text_has_ascii_control(text) ||
        strcspn(text, ",:") < (size_t)(equals - text))
        return FAIL(error, ERROR_BAD_INPUT,
                    "--param must be NAME=START,MIN,MAX, such as PriorError=4.5,1,10, not \"%s\"",
                    text);
    if (targets->count == MAX_PARAMETERS)
        return FAIL(error, ERROR_BAD_INPUT, "at most %d parameters can be tuned at once",
                    MAX_PARAMETERS);
    Parameter *added = &targets->each[targets->count++];
    *added = (Parameter){g_strstrip(g_strndup(text, (gsize)(equals - text))), numbers[0],
                         numbers[1], .most = numbers[2]};
    for (const Parameter *earlier = targets->each; earlier < added; earlier++)
        if (g_ascii_strcasecmp(earlier->name, added->name) == 0)
            return FAIL(error, ERROR_BAD_INPUT, "--param names %s twice", added->name);
    return (added->least < added->most && added->least <= added->start &&
            added->start <= added->most) ||
           FAIL(error, ERROR_BAD_INPUT, "--param %s needs MIN below MAX, and START between them",
                text);
}

// More parameters may follow one --param, as operands.
static bool read_targets(const TuneFlags *flags, const Arguments *arguments, Targets *targets,
                         GError **error) {
    if (!flags->param)
        return FAIL(error, ERROR_BAD_INPUT, "say what to tune, as in --param PriorError=4.5,1,10");
    char *const *lists[] = {flags->param, arguments->operands + 1};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++)
        for (char *const *text = lists[list]; *text; text++)
            if (!add_target(targets, *text, error))
                return false;
    targets->batch = DEFAULT_BATCH;
    return flag_int(flags->batch, "--batch", 1, MAX_BATCH, &targets->batch, error);
}

static bool read_plan(const TuneFlags *flags, const Arguments *arguments, PreparedMatch *match,
                      Targets *targets, GError **error) {
    if (arguments->operand_count == 0 ||
        (arguments->operand_count > 1 && !strchr(arguments->operands[1], '=')))
        return FAIL(error, ERROR_BAD_INPUT, "name one player, which plays against itself");
    for (int side = 0; side < 2; side++)
        if (!lineup_add_player(&match->lineup, arguments->operands[0], error))
            return false;
    return read_targets(flags, arguments, targets, error) &&
           game_flags_read(&flags->game, DEFAULT_GAMES, match, error);
}

// As NAME=VALUE, with commas between.
static char *describe_values(const Spsa *spsa) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < spsa->count; i++) {
        g_autofree char *value = parameter_write(&spsa->parameters[i], spsa->values[i]);
        g_string_append_printf(text, "%s%s=%s", i ? "," : "", spsa->parameters[i].name, value);
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    const MatchPlan *plan;
    Progress progress;
    int forfeits;
    int64_t played; // in this run
} TuneCommentary;

static void comment(void *context, const Spsa *spsa, const GameResult *result) {
    TuneCommentary *commentary = context;
    warn_of_forfeit(commentary->plan, result, &commentary->progress, &commentary->forfeits);
    g_autofree char *status = describe_values(spsa);
    int64_t saved = result->fixture.number - ++commentary->played;
    commentary->progress.total = commentary->plan->schedule.games - saved;
    progress_update(&commentary->progress, commentary->played, status);
}

static void print_player(const MatchPlan *plan, const Spsa *spsa, bool as_json) {
    double values[MAX_PARAMETERS];
    for (int i = 0; i < spsa->count; i++)
        values[i] = spsa_tuned_value(spsa, i);
    g_autoptr(GArray) tuned = parameters_as_settings(spsa->parameters, spsa->count, values);
    const Setting *settings = (const Setting *)tuned->data;
    g_autofree char *player =
        player_text_with(plan->lineup->participants[0].text, settings, spsa->count);
    if (!as_json) {
        puts(player);
        return;
    }
    json_t *parameters = json_array();
    for (int i = 0; i < spsa->count; i++) {
        json_t *parameter = parameter_json(&spsa->parameters[i]);
        json_object_set_new(parameter, "value",
                            json_loads(settings[i].value, JSON_DECODE_ANY, NULL));
        json_array_append_new(parameters, parameter);
    }
    g_autoptr(json_t) result =
        json_pack("{ss sI sI so}", "player", player, "games", (json_int_t)spsa->pairs * 2, "seed",
                  (json_int_t)plan->schedule.seed, "parameters", parameters);
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(text, result, true);
    fputs(text->str, stdout);
}

static bool save_plots(const TuneFlags *flags, const Spsa *spsa, GError **error) {
    g_autoptr(GString) plot = g_string_new(NULL);
    plot_tuning(plot, spsa);
    g_autofree char *kept =
        flags->game.out ? g_build_filename(flags->game.out, PLOT_FILE, NULL) : NULL;
    return (!kept || save_text(kept, plot, error)) &&
           (!flags->plot || save_text(flags->plot, plot, error));
}

static void remark_on(const MatchPlan *plan, const Spsa *spsa) {
    if (spsa->squares == 0)
        cli_warn("every pair was level, so nothing moved: does this player use these parameters?");
    else
        cli_warn("%" PRId64 " games, seed %" PRIu64
                 "; the values are estimates, so test them in a match with another seed",
                 2 * spsa->pairs, plan->schedule.seed);
}

static int tune(const MatchPlan *plan, const TuneFlags *flags, Targets *targets) {
    g_auto(Spsa) spsa =
        spsa_start(targets->each, targets->count, plan->schedule.seed, (targets->batch + 1) / 2);
    TuneCommentary commentary = {plan, .progress = progress_start("games", plan->schedule.games)};
    TuneHooks hooks = {flags->game.out, flags->game.resume, catch_interruptions(), comment,
                       &commentary};
    g_autoptr(GError) error = NULL;
    TuneOutcome outcome = tune_run(plan, targets->each, &spsa, &hooks, &error);
    progress_finish(&commentary.progress);
    if (outcome == TUNE_REFUSED)
        return cli_fail(error);
    print_player(plan, &spsa, flags->game.json);
    fflush(stdout);
    if (outcome == TUNE_CUT_SHORT) {
        cli_warn("%s after %" PRId64 " of %d games%s", error ? error->message : "interrupted",
                 2 * spsa.pairs, plan->schedule.games,
                 hooks.folder ? "; add --resume to play the rest" : "");
        save_plots(flags, &spsa, NULL);
        return STATUS_FAILED;
    }
    remark_on(plan, &spsa);
    const Log *log = plan->lineup->log;
    return save_plots(flags, &spsa, &error) && (!log || log_check(log, &error)) ? STATUS_DONE
                                                                                : cli_fail(error);
}

int command_tune(int argc, char **argv) {
    TuneFlags flags = {0};
    const GOptionEntry entries[] = {
        {"param", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.param,
         "A number to tune; may be repeated", "NAME=START,MIN,MAX"},
        GAME_TEXT_FLAG("games", games, "Games in all (default: 1000)", "N"),
        TEXT_FLAG(batch, "Games between changes of value (default: 16)", "N"),
        GAME_TEXT_FLAG("out", out, "Keep the results and the plot in this folder", "DIR"),
        TEXT_FLAG(plot, "Write the plot of each value over time", "FILE.svg"),
        GAME_FLAGS,
        {0},
    };
    const Usage usage = {
        .command = "tune",
        .operands = "PLAYER",
        .summary = "Tunes a player's numbers by self-play (SPSA), and prints the tuned player.",
        .details =
            "A PLAYER is as for jackdaw match. A NAME is any of its spin options or, for one of\n"
            "ours, any parameter of the search.",
        .entries = entries,
        .takes_threads = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_auto(PreparedMatch) match;
    prepared_match_init(&match, &arguments);
    g_auto(Targets) targets = {0};
    g_autoptr(GError) error = NULL;
    if (!read_plan(&flags, &arguments, &match, &targets, &error))
        return cli_usage_error(&usage, "%s", error->message);
    const GameFlags *game = &flags.game;
    if (!check_export_path(flags.plot, &error) ||
        (game->resume && !game->seed &&
         !history_read_seed(game->out, &match.plan.schedule.seed, &error)) ||
        !game_flags_load(game, arguments.catalog, &match, &error))
        return cli_fail(error);
    return tune(&match.plan, &flags, &targets);
}
