// jackdaw analyze: the mistakes in recorded games.
#include <errno.h>

#include "cli/cli.h"
#include "cli/progress.h"
#include "data/data_path.h"
#include "review/game_files.h"
#include "review/site.h"
#include "util/file.h"

enum { USUAL_SOLVING_MS = 30 * 1000, MAX_MOVETIME_MS = 24 * 60 * 60 * 1000 };

typedef struct {
    gboolean json;
    char *html, *gcg, *depth, *movetime;
} AnalyzeFlags;

typedef struct {
    const AnalyzeFlags *flags;
    const Arguments *arguments;
    JudgeLimits limits;
    GPtrArray *files;
    GPtrArray *copies; // where --gcg puts each
    JudgePool *judges;
    ReviewSite *site; // NULL without --html
    GArray *players;
    Progress progress;
    guint next_file;
    int games;
    int status;
} Batch;

static void batch_clear(Batch *batch) {
    g_ptr_array_unref(batch->files);
    g_ptr_array_unref(batch->copies);
    judge_pool_free(batch->judges);
    if (batch->site)
        review_site_free(batch->site);
    g_array_unref(batch->players);
}

static bool read_limits(const AnalyzeFlags *flags, JudgeLimits *limits, GError **error) {
    *limits = DEFAULT_JUDGE_LIMITS;
    limits->alternatives = USUAL_ALTERNATIVES;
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

static void fail(Batch *batch, GError *error) {
    batch->status = cli_fail(error);
    g_error_free(error);
}

static bool check_no_game_is_lost(const Batch *batch, GError **error) {
    char *html = batch->flags->html;
    g_autoptr(GPtrArray) outputs = g_ptr_array_new();
    g_ptr_array_extend(outputs, batch->copies, NULL, NULL);
    if (html)
        g_ptr_array_add(outputs, html);
    const char *game = game_files_find_among(batch->files, outputs);
    if (game)
        return FAIL(error, ERROR_BAD_INPUT, "%s is one of the games, so it is not replaced", game);
    for (guint index = 0; index < outputs->len; index++) {
        const char *path = outputs->pdata[index];
        if (game_file_would_be_lost(path, path != html))
            return FAIL(error, ERROR_BAD_INPUT, "%s holds a game, so it is not replaced", path);
    }
    return true;
}

// A --gcg path is a folder, unless it is for one game and no such folder exists.
static bool plan_outputs(Batch *batch, GError **error) {
    const AnalyzeFlags *flags = batch->flags;
    bool is_folder = flags->gcg && (batch->files->len > 1 || g_str_has_suffix(flags->gcg, "/") ||
                                    g_file_test(flags->gcg, G_FILE_TEST_IS_DIR));
    batch->copies = is_folder ? game_files_copies(batch->files, flags->gcg)
                              : g_ptr_array_new_with_free_func(g_free);
    if (flags->gcg && !is_folder)
        g_ptr_array_add(batch->copies, g_strdup(flags->gcg));
    if (!check_no_game_is_lost(batch, error))
        return false;
    if (is_folder && g_mkdir_with_parents(flags->gcg, 0777) != 0)
        return FAIL(error, ERROR_BAD_INPUT, "cannot make the folder %s: %s", flags->gcg,
                    g_strerror(errno));
    for (guint index = 0; index < batch->copies->len; index++)
        if (!check_writable(batch->copies->pdata[index], error))
            return false;
    return !flags->html ||
           (batch->site = review_site_new(flags->html, (int)batch->files->len, error));
}

// The bar counts the turns of one game, or the games of several.
static void show_progress(void *context, int turns_done) {
    Batch *batch = context;
    g_autofree char *status = g_strdup_printf("turn %d", turns_done);
    if (batch->files->len == 1)
        progress_update(&batch->progress, turns_done, NULL);
    else
        progress_update(&batch->progress, batch->next_file, status);
}

static void print_review(const Batch *batch, const Review *review) {
    g_autoptr(GString) text = g_string_new(batch->games && !batch->flags->json ? "\n" : "");
    Screen screen = screen_of(stdout);
    if (batch->flags->json)
        review_write_json(text, review);
    else
        review_write_text(text, &screen, review);
    screen_print(text);
    for (guint index = 0; index < review->warnings->len; index++)
        cli_warn("%s: warning: %s", review->file, (char *)review->warnings->pdata[index]);
    if (review->damage)
        cli_warn("%s: %s", review->file, review->damage->message);
}

static bool analyze_next(Batch *batch, GError **error) {
    Choices chosen = batch->arguments->data;
    chosen.network = batch->limits.plies ? ANY_NETWORK : NULL;
    g_autoptr(Review) review = review_open(batch->files->pdata[batch->next_file],
                                           batch->arguments->catalog, &chosen, error);
    if (!review)
        return false;
    if (batch->files->len == 1)
        batch->progress = progress_start("analysing", review_length(review));
    review_grade(review, batch->judges, &batch->limits);
    progress_finish(&batch->progress);
    print_review(batch, review);
    batch->games++;
    if (review->damage)
        batch->status = STATUS_FAILED;
    totals_add_game(batch->players, review);
    if (batch->site && !review_site_add(batch->site, review, error))
        return false;
    if (!batch->flags->gcg)
        return true;
    g_autoptr(GString) text = g_string_new(NULL);
    review_write_gcg(text, review);
    return save_text(batch->copies->pdata[batch->next_file], text, error);
}

static bool sum_up(const Batch *batch, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    Screen screen = screen_of(stdout);
    if (batch->games > 1 && !batch->flags->json) {
        g_string_printf(text, "\nAll %d games, with the score and the two losses per game\n\n",
                        batch->games);
        totals_write_text(text, &screen, batch->players);
        screen_print(text);
    }
    return !batch->site || review_site_finish(batch->site, batch->players, error);
}

static void run(Batch *batch) {
    GError *error = NULL;
    if (!plan_outputs(batch, &error)) {
        fail(batch, error);
        return;
    }
    batch->progress = progress_start("analysing", batch->files->len);
    progress_finish(&batch->progress);
    for (; batch->next_file < batch->files->len; batch->next_file++)
        if (!analyze_next(batch, &error))
            fail(batch, g_steal_pointer(&error));
    if (!sum_up(batch, &error))
        fail(batch, error);
}

static int analyze(const AnalyzeFlags *flags, const Arguments *arguments,
                   const JudgeLimits *limits) {

    Batch batch = {flags, arguments, *limits, .files = g_ptr_array_new_with_free_func(g_free)};
    for (char **operand = arguments->operands; *operand; operand++) {
        GError *error = NULL;
        if (!game_files_add(batch.files, *operand, &error))
            fail(&batch, error);
    }
    batch.judges = judge_pool_new(threads_or_cores(arguments->threads), show_progress, &batch);
    batch.players = totals_new();
    run(&batch);
    batch_clear(&batch);
    return batch.status;
}

static int check_and_analyze(const AnalyzeFlags *flags, const Arguments *arguments) {
    g_autoptr(GError) error = NULL;
    JudgeLimits limits;
    if (arguments->operand_count == 0)
        return cli_usage_error(arguments->usage, "name a GCG file, or a folder of them");
    if (!read_limits(flags, &limits, &error))
        return cli_usage_error(arguments->usage, "%s", error->message);
    if (!check_export_path(flags->html, &error) ||
        !catalog_has(arguments->catalog, &arguments->data, &error))
        return cli_fail(error);
    if (!flags->html && !flags->gcg)
        end_when_reader_leaves();
    return analyze(flags, arguments, &limits);
}

int command_analyze(int argc, char **argv) {
    AnalyzeFlags flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(depth, "No search, or the plies to simulate (default: 4)", "static|N"),
        TEXT_FLAG(movetime, "Milliseconds for each move", "MS"),
        SWITCH("json", json, "Print a line of JSON for each game"),
        TEXT_FLAG(html, "Write a page with boards and a graph", "FILE"),
        TEXT_FLAG(gcg, "Write each game with a note on each turn", "FILE|DIR"),
        {0},
    };
    const Usage usage = {
        .command = "analyze",
        .operands = "GAME.gcg|DIR|-...",
        .summary = "Shows the best move of each turn, and what the move played lost.",
        .details = "Each game is judged by the word list that it names, unless --lexicon is given.",
        .entries = entries,
        .takes_threads = true,
        .asks_default_lexicon = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    return check_and_analyze(&flags, &arguments);
}
