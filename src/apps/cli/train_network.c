// jackdaw train --network: its progress, its files, and resuming from them.
#include "cli/train.h"
#include "formats/equipment.h"
#include "formats/network_file.h"
#include "train/network/trainer.h"
#include "util/file.h"

typedef struct {
    const TrainFlags *flags;
    char *checkpoint;
    NetworkOrigin origin;
    int64_t games_before;
    int64_t generations_saved;
    Progress progress;
    GError *error;
} NetworkTrainingRun;

static void show_progress(void *context, int generation, int64_t games_played) {
    NetworkTrainingRun *run = context;
    g_autofree char *status =
        g_strdup_printf("generation %d of %d", generation, run->flags->generations);
    progress_update(&run->progress, games_played - run->games_before, status);
}

static bool save_block(NetworkTrainingRun *run, const char *path, NetworkFileKind kind,
                       const void *block) {
    g_autoptr(GBytes) file = network_file_new(kind, &run->origin, block);
    return file_replace_bytes(path, file, &run->error);
}

// The checkpoint goes last, so that it never claims a generation whose network was not written.
static bool save_generation(void *context, const NetworkTraining *training,
                            const NetworkBlock *network, const GenerationReport *report) {
    NetworkTrainingRun *run = context;
    progress_finish(&run->progress);
    run->origin.games = training->games;
    if (!save_block(run, run->flags->out, NETWORK_FILE, network) ||
        !save_block(run, run->checkpoint, CHECKPOINT_FILE, training))
        return false;
    run->generations_saved = training->generation;
    fprintf(stderr,
            "Generation %d of %d done after %" G_GINT64_FORMAT
            " s: held-out error %.2f points (static %.2f), "
            "%+.2f points a move over static play, won %.1f%% of %d games against the last.\n",
            (int)training->generation, run->flags->generations,
            (clock_now() - run->progress.started) / NS_PER_SECOND, report->error,
            report->static_error, report->gain, 100 * report->win_rate, report->match_games);
    return true;
}

// The block lasts as long as `file`.
static const void *map_block(const char *path, NetworkFileKind kind, const Rules *rules,
                             GBytes **file, NetworkOrigin *origin, GError **error) {
    *file = file_map(path, error);
    if (!*file)
        return NULL;
    const void *block = network_file_open(kind, *file, rules, origin, error);
    if (!block)
        error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return block;
}

static bool read_checkpoint(NetworkTrainingRun *run, const Rules *rules, NetworkTraining *training,
                            GError **error) {
    const TrainFlags *flags = run->flags;
    g_autoptr(GBytes) file = NULL;
    NetworkOrigin origin;
    const NetworkTraining *saved =
        map_block(run->checkpoint, CHECKPOINT_FILE, rules, &file, &origin, error);
    if (!saved)
        return false;
    if (origin.words_hash != run->origin.words_hash)
        return FAIL(error, ERROR_BAD_INPUT, "%s is from training with another word list",
                    run->checkpoint);
    if (origin.seed != run->origin.seed)
        return FAIL(error, ERROR_BAD_INPUT, "%s is from training with --seed %" G_GINT64_FORMAT,
                    run->checkpoint, (gint64)origin.seed);
    bool has_games_left = saved->games < flags->games;
    if (has_games_left != (saved->generation < flags->generations))
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s has had %" G_GINT64_FORMAT
                    " games in %d generations: to train on, give more of both",
                    run->checkpoint, saved->games, (int)saved->generation);
    *training = *saved;
    return true;
}

static bool adopt_network(const TrainFlags *flags, const Rules *rules, NetworkTraining *training,
                          GError **error) {
    g_autoptr(GBytes) file = NULL;
    NetworkOrigin origin;
    const NetworkBlock *block = map_block(flags->from, NETWORK_FILE, rules, &file, &origin, error);
    if (!block)
        return false;
    if (origin.games < 0 || flags->games - flags->generations < origin.games)
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s has had %" G_GINT64_FORMAT " games, which --games counts: give more",
                    flags->from, origin.games);
    network_training_adopt(training, block, origin.games);
    return true;
}

bool train_network_into_file(const TrainFlags *flags, const Setup *setup, GError **error) {
    const Rules *rules = &setup->rules;
    g_autofree char *checkpoint = g_strconcat(flags->out, ".checkpoint", NULL);
    NetworkTrainingRun run = {
        flags,
        checkpoint,
        .origin = {alphabet_hash(rules->alphabet), layout_hash(rules->layout),
                   setup->knowledge.lexicon->words_hash, (uint64_t)flags->seed, 0},
    };
    if (rules->alphabet->total <= 2 * RACK_SIZE)
        return FAIL(error, ERROR_BAD_INPUT,
                    "the %s tiles leave none in the bag, so there is nothing to learn",
                    rules->alphabet->name);
    bool has_work =
        g_file_test(checkpoint, G_FILE_TEST_EXISTS) || g_file_test(flags->out, G_FILE_TEST_EXISTS);
    g_autofree NetworkTraining *training = network_training_new(run.origin.seed);
    if (flags->resume && has_work ? !read_checkpoint(&run, rules, training, error)
                                  : flags->from && !adopt_network(flags, rules, training, error))
        return false;
    run.games_before = training->games;
    run.generations_saved = training->generation;
    run.progress = progress_start("Training", flags->games - training->games);
    NetworkPlan plan = {flags->games,   flags->generations, run.origin.seed,
                        flags->threads, flags->stop,        &run,
                        show_progress,  save_generation,    flags->own_play};
    bool finished = train_network(training, rules, &setup->knowledge, &plan);
    progress_finish(&run.progress);

    if (run.error) {
        g_propagate_error(error, run.error);
        return false;
    }
    if (!finished && run.generations_saved == 0)
        return FAIL(error, ERROR_BAD_INPUT,
                    "interrupted in the first generation; nothing was written");
    return finished || FAIL(error, ERROR_BAD_INPUT,
                            "interrupted; %s holds generation %d, and --resume goes on from there",
                            flags->out, (int)run.generations_saved);
}
