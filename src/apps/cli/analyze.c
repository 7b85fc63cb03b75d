// jackdaw analyze: the mistakes in recorded games, or the best moves of one position.
#include <limits.h>

#include "cli/analyze_batch.h"
#include "data/data_path.h"
#include "review/game_files.h"
#include "review/position.h"
#include "util/file.h"

enum {
    USUAL_SOLVING_MS = 30 * 1000,
    MAX_MOVETIME_MS = 24 * 60 * 60 * 1000,
    CLOSE_ALTERNATIVES = 10, // for one position
};

typedef struct {
    gboolean json, fresh;
    char *html, *gcg, *depth, *movetime, *player, *turn, *top, *cgp;
} AnalyzeFlags;

static bool read_limits(const AnalyzeFlags *flags, JudgeLimits *limits, GError **error) {
    *limits = DEFAULT_JUDGE_LIMITS;
    limits->alternatives = flags->turn || flags->cgp ? CLOSE_ALTERNATIVES : USUAL_ALTERNATIVES;
    if (!flag_int(flags->top, "--top", 1, MAX_ALTERNATIVES, &limits->alternatives, error))
        return false;
    if (g_strcmp0(flags->depth, "static") == 0) {
        limits->plies = 0;
        return !flags->movetime ||
               FAIL(error, ERROR_BAD_INPUT, "--depth static has no use for --movetime");
    }
    if (!flag_int(flags->depth, "--depth, if not static,", 1, MAX_PLIES, &limits->plies, error) ||
        !flag_int(flags->movetime, "--movetime", 1, MAX_MOVETIME_MS, &limits->simulating_ms, error))
        return false;
    limits->solving_ms = flags->movetime ? limits->simulating_ms : USUAL_SOLVING_MS;
    return true;
}

// NULL if there are none.
static GStrv split_names(const char *list) {
    g_autofree char *printable = text_printable(given_or(list, ""));
    g_auto(GStrv) parts = g_strsplit(printable, ",", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            g_strv_builder_add(builder, *part);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return names[0] ? g_steal_pointer(&names) : NULL;
}

static const char *misuse_of(const AnalyzeFlags *flags, const AnalyzePlan *plan, int operands) {
    if (flags->cgp)
        return operands || flags->player || flags->turn || flags->gcg
                   ? "--cgp is one position, so it takes no file, --player, --turn or --gcg"
                   : NULL;
    if (flags->player && !plan->player)
        return "--player needs a name";
    if (flags->player && flags->turn)
        return "--player reports on whole games, so it takes no --turn";
    return operands ? NULL : "name a GCG file, or a folder of them";
}

static bool analyze_position(const char *cgp, const AnalyzePlan *plan, Catalog *catalog,
                             GError **error) {
    if (plan->html && game_file_would_be_lost(plan->html, false))
        return FAIL(error, ERROR_BAD_INPUT, "%s holds a game, so it is not replaced", plan->html);
    g_autoptr(PositionReview) review =
        position_review_new(cgp, catalog, &plan->data, &plan->limits, error);
    if (!review)
        return false;
    g_autoptr(GString) text = g_string_new(NULL);
    Screen screen = screen_of(stdout);
    if (plan->is_json)
        position_write_json(text, review);
    else
        position_write_text(text, &screen, review);
    screen_print(text);
    for (guint index = 0; index < review->warnings->len; index++)
        cli_warn("warning: %s", (char *)review->warnings->pdata[index]);
    if (plan->html)
        position_write_page(text, review);
    return !plan->html || save_text(plan->html, text, error);
}

static int check_and_analyze(const AnalyzeFlags *flags, const Arguments *arguments) {
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = split_names(flags->player);
    AnalyzePlan plan = {.data = arguments->data,
                        .player = names,
                        .is_json = flags->json,
                        .is_fresh = flags->fresh,
                        .html = flags->html,
                        .gcg = flags->gcg};
    const char *misuse = misuse_of(flags, &plan, arguments->operand_count);
    if (misuse)
        return cli_usage_error(arguments->usage, "%s", misuse);
    if (!read_limits(flags, &plan.limits, &error) ||
        !flag_int(flags->turn, "--turn", 1, INT_MAX, &plan.turn, &error))
        return cli_usage_error(arguments->usage, "%s", error->message);
    if (!check_export_path(flags->html, &error) ||
        !catalog_has(arguments->catalog, &arguments->data, &error))
        return cli_fail(error);
    plan.data.network = plan.limits.plies ? ANY_NETWORK : NULL;
    if (!flags->html && !flags->gcg)
        end_when_reader_leaves();
    if (!flags->cgp)
        return analyze_batch(&plan, arguments);
    return analyze_position(flags->cgp, &plan, arguments->catalog, &error) ? STATUS_DONE
                                                                           : cli_fail(error);
}

int command_analyze(int argc, char **argv) {
    AnalyzeFlags flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(player, "One report on all of this person's games", "NAME[,ALIAS...]"),
        TEXT_FLAG(turn, "Look closely at just this turn, counted from 1", "N"),
        TEXT_FLAG(cgp, "Look closely at this position, in place of a game", "CGP"),
        TEXT_FLAG(top, "Moves to set side by side (default: 3, or 10 for one position)", "N"),
        TEXT_FLAG(depth, "No search, or the plies to simulate (default: 4)", "static|N"),
        TEXT_FLAG(movetime, "Milliseconds for each move", "MS"),
        SWITCH("fresh", fresh, "Grade again the games that an earlier run finished"),
        SWITCH("json", json, "Print a line of JSON for each game, or one for the report"),
        TEXT_FLAG(html, "Write a page with boards and a graph", "FILE"),
        TEXT_FLAG(gcg, "Write each game with a note on each turn", "FILE|DIR"),
        {0},
    };
    const Usage usage = {
        .command = "analyze",
        .operands = "GAME.gcg|DIR|-...",
        .summary = "Shows the best move of each turn, and what the move played lost.",
        .details = "Each game is judged by --lexicon, or else by the word list that it names, the\n"
                   "nearest edition of that, or the one chosen with jackdaw lexicon default.",
        .entries = entries,
        .takes_threads = true,
        .asks_default_lexicon = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    return check_and_analyze(&flags, &arguments);
}
