#include "harness.h"

#include <math.h>
#include <time.h>

void harness_fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

Harness harness_open(int argc, char **argv, const char *summary, int default_count,
                     const GOptionEntry *own_flags) {
    Harness harness = {.count = default_count, .seed = 1, .catalog = catalog_new()};
    g_autofree char *lexicon = NULL;
    const GOptionEntry flags[] = {
        {"count", 0, 0, G_OPTION_ARG_INT, &harness.count, "How much to measure", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &harness.seed, "Seeds the games", "S"},
        {"lexicon", 0, 0, G_OPTION_ARG_FILENAME, &lexicon, "The word list", "NAME|FILE"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, flags, NULL);
    if (own_flags)
        g_option_context_add_main_entries(context, own_flags, NULL);
    g_autoptr(GError) error = NULL;
    catalog_set_data_path(harness.catalog, BUILT_DATA);
    if (g_option_context_parse(context, &argc, &argv, &error)) {
        Choices choices = {.lexicon =
                               lexicon ? catalog_name_lexicon(harness.catalog, lexicon) : NULL,
                           .network = ANY_NETWORK};
        catalog_load(harness.catalog, &choices, &harness.setup, &error);
    }
    if (error)
        harness_fail(error->message);
    harness.workers = workers_new(kernel_for_this_cpu(), 1);
    harness.player = player_new();
    return harness;
}

void harness_close(Harness *harness) {
    player_free(harness->player);
    workers_free(harness->workers);
    catalog_free(harness->catalog);
}

Request request_for(const char *player_name) {
    const NamedPlayer *player = named_players;
    while (!g_str_equal(player->name, player_name))
        player++;
    return (Request){
        .strategy = player->strategy, .threads = 1, .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB};
}

void mean_add(Mean *mean, double value) {
    mean->sum += value;
    mean->squares += value * value;
    mean->count++;
}

double mean_of(const Mean *mean) {
    return mean->count ? mean->sum / mean->count : 0;
}

double mean_margin(const Mean *mean) {
    double scatter = mean->squares - mean->sum * mean_of(mean);
    return mean->count > 1 ? 1.96 * sqrt(fmax(0, scatter) / mean->count / (mean->count - 1)) : 0;
}

double cpu_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

bool is_close(const Knowledge *knowledge, const SelfPlay *game) {
    int chance = win_chance(knowledge->wins, world_lead(&game->world), world_unseen(&game->world));
    return chance > CERTAIN / 10 && chance < CERTAIN - CERTAIN / 10;
}

bool find_close_position(Harness *harness, int number, int fullest_bag, View *view) {
    const Knowledge *knowledge = &harness->setup.knowledge;
    SelfPlay game;
    self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
    if (!self_play_until(&game, harness->workers->each[0], knowledge, fullest_bag))
        return false;
    *view = game.view;
    return view->position.bag > 0 && is_close(knowledge, &game);
}
