// jackdaw train: its flags, and learning leave values and win chances, which it writes after every
// generation.
#include <signal.h>

#include "cli/train.h"
#include "formats/network_file.h"
#include "formats/training.h"
#include "train/trainer.h"
#include "util/file.h"

enum { DEFAULT_GENERATIONS = 8, DEFAULT_GAMES = 120000, DEFAULT_SEED = 1, MAX_GENERATIONS = 100 };

typedef struct {
    const TrainFlags *flags;
    const Setup *setup;
    Progress progress;
    GError *error;
} TrainingRun;

static atomic_bool interrupted;

static void interrupt(int signal_number) {
    (void)signal_number;
    atomic_store(&interrupted, true);
}

static void show_progress(void *context, int generation, int64_t games_played) {
    TrainingRun *run = context;
    char status[sizeof "generation 100 of 100"];
    g_snprintf(status, sizeof status, "generation %d of %d", generation, run->flags->generations);
    progress_update(&run->progress, games_played, status);
}

static bool save_generation(void *context, int generation, const Model *model) {
    TrainingRun *run = context;
    const TrainFlags *flags = run->flags;
    g_autofree char *remark = g_strdup_printf(
        "Generation %d of: jackdaw train --board %s --seed %" G_GINT64_FORMAT
        " --generations %d --games %" G_GINT64_FORMAT,
        generation, run->setup->rules.layout->name, flags->seed, flags->generations, flags->games);
    g_autoptr(GString) text = g_string_new(NULL);
    training_write(text, model, run->setup->knowledge.lexicon->name, remark);
    progress_finish(&run->progress);
    if (!file_replace(flags->out, text->str, &run->error))
        return false;
    fprintf(stderr, "Generation %d of %d done after %" G_GINT64_FORMAT " s.\n", generation,
            flags->generations, (clock_now() - run->progress.started) / NS_PER_SECOND);
    return true;
}

// By default the file goes where the engine will find it for this lexicon.
static bool choose_output(TrainFlags *flags, Catalog *catalog, const Setup *setup, GError **error) {
    if (!flags->out) {
        g_autofree char *folder = data_user_folder();
        g_autofree char *name = catalog_training_name(catalog, setup);
        g_mkdir_with_parents(folder, 0755);
        flags->out =
            g_strconcat(folder, "/", name, flags->network ? NETWORK_EXTENSION : ".train", NULL);
    }
    if (!check_writable(flags->out, error))
        return false;
    return flags->force || flags->resume || !g_file_test(flags->out, G_FILE_TEST_EXISTS) ||
           FAIL(error, ERROR_BAD_INPUT, "%s exists; --force replaces it%s", flags->out,
                flags->network ? ", and --resume trains it on" : "");
}

static bool train_leaves_into_file(const TrainFlags *flags, const Setup *setup, GError **error) {
    TrainingRun run = {flags, setup, .error = NULL};
    TrainingPlan plan = {
        .generations = flags->generations,
        .games = flags->games,
        .seed = (uint64_t)flags->seed,
        .threads = flags->threads,
        .stop = flags->stop,
        .context = &run,
        .progress = show_progress,
        .finished = save_generation,
    };
    run.progress = progress_start("Training", training_total_games(&plan));
    int finished = train(&setup->rules, setup->knowledge.lexicon, &plan);
    progress_finish(&run.progress);

    if (run.error) {
        g_propagate_error(error, run.error);
        return false;
    }
    if (finished == 0)
        return FAIL(error, ERROR_BAD_INPUT,
                    "interrupted in the first generation; nothing was written");
    if (finished < plan.generations)
        return FAIL(error, ERROR_BAD_INPUT, "interrupted; %s holds generation %d", flags->out,
                    finished);
    return true;
}

static bool run_training(const Arguments *arguments, TrainFlags *flags, GError **error) {
    Choices choices = arguments->data;
    if (!flags->network) // which corrects the leaves in use, and so needs them
        choices.leaves = choices.wins = UNTRAINED;
    Setup setup;
    if (!catalog_load(arguments->catalog, &choices, &setup, error) ||
        !(flags->network || training_supports(setup.rules.alphabet, error)) ||
        !choose_output(flags, arguments->catalog, &setup, error))
        return false;
    flags->threads = threads_or_cores(arguments->threads);
    flags->stop.flag = &interrupted;
    struct sigaction action = {.sa_handler = interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (!(flags->network ? train_network_into_file : train_leaves_into_file)(flags, &setup, error))
        return false;
    printf("%s\n", flags->out);
    return true;
}

int command_train(int argc, char **argv) {
    TrainFlags flags = {
        .generations = DEFAULT_GENERATIONS, .games = DEFAULT_GAMES, .seed = DEFAULT_SEED};
    const GOptionEntry entries[] = {
        SWITCH("network", network, "Train a network, not leaves and win chances"),
        TEXT_FLAG(out, "Where to write (default: LEXICON.train or .net in your data folder)",
                  "FILE"),
        SWITCH("force", force, "Replace that file if it exists"),
        SWITCH("resume", resume, "Go on from the network's last finished generation"),
        TEXT_FLAG(from, "Train this network on, for instance for another word list", "FILE.net"),
        SWITCH("own-play", own_play, "Teach a network by its own moves, not static ones; slower"),
        {"generations", 0, 0, G_OPTION_ARG_INT, &flags.generations, "How many (default 8)", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT64, &flags.games,
         "Games in the last generation, or in all for a network (default 120000)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &flags.seed, "Seeds the games (default 1)", "S"},
        {0},
    };
    const Usage usage = {
        .command = "train",
        .summary =
            "Learns leave values and win chances for a lexicon from self-play, or a network.\n"
            "An interrupt keeps the last finished generation.",
        .entries = entries,
        .takes_threads = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    if (flags.generations < 1 || flags.generations > MAX_GENERATIONS)
        return cli_usage_error(&usage, "--generations must be from 1 to %d", MAX_GENERATIONS);
    if (flags.games < 1 || flags.games > G_MAXINT / 2)
        return cli_usage_error(&usage, "--games must be from 1 to %d", G_MAXINT / 2);
    if (flags.resume && (!flags.network || flags.force))
        return cli_usage_error(&usage, "--resume needs --network, and excludes --force");
    if ((flags.from || flags.own_play) && !flags.network)
        return cli_usage_error(&usage, "%s needs --network", flags.from ? "--from" : "--own-play");
    if (flags.network && flags.games < flags.generations)
        return cli_usage_error(&usage, "--games must be at least --generations");
    return run_training(&arguments, &flags, &error) ? STATUS_DONE : cli_fail(error);
}
