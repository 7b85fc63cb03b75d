#include "cli/analyze_batch.h"

#include <errno.h>

#include "cli/progress.h"
#include "review/game_files.h"
#include "review/site.h"
#include "review/store.h"
#include "season/names.h"
#include "season/output.h"
#include "util/file.h"

enum { NOBODY = -1 };

typedef struct {
    const AnalyzePlan *plan;
    Catalog *catalog;
    GPtrArray *files;
    GPtrArray *copies; // where --gcg puts each
    JudgePool *judges;
    ReviewStore *store; // NULL if the work is too slight to keep
    bool cannot_keep;
    ReviewSite *site; // NULL without --html
    GArray *players;
    Season *season;        // NULL without --player
    NameCounts *strangers; // in the games that the player had no part in
    Progress progress;
    guint next_file;
    int games;
    int fetched; // of those, from the store
    int left_out;
    int status;
} Batch;

static void batch_clear(Batch *batch) {
    g_ptr_array_unref(batch->files);
    g_ptr_array_unref(batch->copies);
    judge_pool_free(batch->judges);
    if (batch->store)
        review_store_free(batch->store);
    if (batch->site)
        review_site_free(batch->site);
    g_array_unref(batch->players);
    if (batch->season)
        season_free(batch->season);
    g_hash_table_unref(batch->strangers);
}

static void fail(Batch *batch, GError *error) {
    batch->status = cli_fail(error);
    g_error_free(error);
}

static bool check_no_game_is_lost(const Batch *batch, GError **error) {
    char *html = batch->plan->html;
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
    const AnalyzePlan *plan = batch->plan;
    bool is_folder = plan->gcg && (batch->files->len > 1 || g_str_has_suffix(plan->gcg, "/") ||
                                   g_file_test(plan->gcg, G_FILE_TEST_IS_DIR));
    batch->copies = is_folder ? game_files_copies(batch->files, plan->gcg)
                              : g_ptr_array_new_with_free_func(g_free);
    if (plan->gcg && !is_folder)
        g_ptr_array_add(batch->copies, g_strdup(plan->gcg));
    if (!check_no_game_is_lost(batch, error))
        return false;
    if (is_folder && g_mkdir_with_parents(plan->gcg, 0777) != 0)
        return FAIL(error, ERROR_BAD_INPUT, "cannot make the folder %s: %s", plan->gcg,
                    g_strerror(errno));
    for (guint index = 0; index < batch->copies->len; index++)
        if (!check_writable(batch->copies->pdata[index], error))
            return false;
    return !plan->html || (batch->site = review_site_new(plan->html, (int)batch->files->len,
                                                         plan->player != NULL, error));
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
    g_autoptr(GString) text = g_string_new(batch->games && !batch->plan->is_json ? "\n" : "");
    Screen screen = screen_of(stdout);
    if (batch->plan->is_json)
        review_write_json(text, review);
    else
        review_write_text(text, &screen, review);
    screen_print(text);
}

static void print_warnings(const Review *review) {
    for (guint index = 0; index < review->warnings->len; index++)
        cli_warn("%s: warning: %s", review->file, (char *)review->warnings->pdata[index]);
    if (review->damage)
        cli_warn("%s: %s", review->file, review->damage->message);
}

static void grade(Batch *batch, Review *review) {
    if (batch->store && !batch->plan->is_fresh && review_store_fetch(batch->store, review)) {
        batch->fetched++;
        return;
    }
    if (batch->files->len == 1)
        batch->progress = progress_start("analysing", review_length(review));
    review_grade(review, batch->judges);
    progress_finish(&batch->progress);
    if (!batch->store)
        return;
    review_judge_draws(review);
    g_autoptr(GError) error = NULL;
    if (!batch->cannot_keep && !review_store_keep(batch->store, review, &error)) {
        cli_warn("warning: these grades are not kept for another run: %s", error->message);
        batch->cannot_keep = true;
    }
}

static int find_player(Batch *batch, const Review *review) {
    bool is_first = goes_by(review->record, 0, batch->plan->player);
    bool is_second = goes_by(review->record, 1, batch->plan->player);
    if (is_first != is_second)
        return is_second;
    if (is_first)
        cli_warn("%s: warning: --player fits both players, so the game is left out", review->file);
    batch->left_out++;
    name_counts_add(batch->strangers, review->record);
    return NOBODY;
}

static bool write_copy(const Batch *batch, Review *review, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    review_write_gcg(text, review);
    return save_text(batch->copies->pdata[batch->next_file], text, error);
}

static bool analyze_next(Batch *batch, GError **error) {
    const AnalyzePlan *plan = batch->plan;
    g_autoptr(Review) review = review_open(batch->files->pdata[batch->next_file], batch->catalog,
                                           &plan->data, &plan->limits, error);
    if (!review || (plan->turn && !review_focus(review, plan->turn, error)))
        return false;
    int player = batch->season ? find_player(batch, review) : NOBODY;
    if (batch->season && player == NOBODY)
        return true;
    grade(batch, review);
    if (!batch->season)
        print_review(batch, review);
    print_warnings(review);
    batch->games++;
    if (review->damage)
        batch->status = STATUS_FAILED;
    bool is_saved = !batch->site || review_site_add(batch->site, review, error);
    g_autofree char *address = batch->site ? review_site_last_address(batch->site) : NULL;
    if (batch->season)
        season_add(batch->season, review, player, address);
    else
        totals_add_game(batch->players, review);
    return is_saved && (!plan->gcg || write_copy(batch, review, error));
}

static bool sum_up_games(const Batch *batch, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    Screen screen = screen_of(stdout);
    if (batch->games > 1 && !batch->plan->is_json && !batch->plan->turn) {
        g_string_printf(text, "\nAll %d games, with the score and the two losses per game\n\n",
                        batch->games);
        totals_write_text(text, &screen, batch->players);
        screen_print(text);
    }
    return !batch->site || review_site_finish(batch->site, batch->players, error);
}

static bool sum_up_season(const Batch *batch, GError **error) {
    const AnalyzePlan *plan = batch->plan;
    g_autofree char *wanted = g_strjoinv(" or ", plan->player);
    g_autofree char *found = name_counts_describe(batch->strangers);
    if (batch->games == 0)
        return batch->left_out == 0 ||
               FAIL(error, ERROR_BAD_INPUT, "no game is %s's; the players are %s", wanted, found);
    if (batch->left_out > 0)
        cli_warn("warning: left out %d of the games, as not %s's; their players are %s",
                 batch->left_out, wanted, found);
    g_autoptr(GString) page = g_string_new(NULL);
    if (plan->html)
        season_write_page(page, batch->season);
    bool is_saved = !plan->html || save_text(plan->html, page, error);
    g_autoptr(GString) text = g_string_new(NULL);
    Screen screen = screen_of(stdout);
    if (plan->is_json)
        season_write_json(text, batch->season);
    else
        season_write_text(text, &screen, batch->season);
    screen_print(text);
    return is_saved;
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
    if (batch->fetched > 0)
        cli_warn("%d of %d had been graded before; --fresh grades them again", batch->fetched,
                 batch->games);
    if (!(batch->season ? sum_up_season : sum_up_games)(batch, &error))
        fail(batch, error);
}

int analyze_batch(const AnalyzePlan *plan, const Arguments *arguments) {
    Batch batch = {plan, arguments->catalog, .files = g_ptr_array_new_with_free_func(g_free),
                   .players = totals_new(), .strangers = name_counts_new()};
    for (char **operand = arguments->operands; *operand; operand++) {
        GError *error = NULL;
        if (!game_files_add(batch.files, *operand, &error))
            fail(&batch, error);
    }
    if (plan->player) {
        game_files_sort_neighbours(batch.files);
        batch.season = season_new();
    }
    g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "jackdaw", "analyses", NULL);
    if (plan->player || (plan->limits.plies && !plan->turn))
        batch.store = review_store_new(cache, (int64_t)MOST_STORED_MB << 20);
    batch.judges = judge_pool_new(threads_or_cores(arguments->threads), show_progress, &batch);
    run(&batch);
    batch_clear(&batch);
    return batch.status;
}
