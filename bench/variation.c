#include "variation.h"

#include "engine/player_spec.h"

static Variation champion_with(const char *settings) {
    g_autofree char *text = g_strconcat("champion:", settings, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(PlayerSpec) spec = player_spec_parse(text, &error);
    g_auto(Options) options;
    options_init(&options);
    if (!spec || !player_spec_apply(spec, &options, &error))
        harness_fail(error->message);
    return (Variation){settings, options.strategy,
                       .has_network = !g_str_equal(options.data.network, NO_NETWORK)};
}

Comparison comparison_open(int argc, char **argv, const char *summary, int default_count,
                           int most_in_bag) {
    Comparison comparison = {.movetime = 100, .fullest_bag = most_in_bag};
    const GOptionEntry flags[] = {{"movetime", 0, 0, G_OPTION_ARG_INT, &comparison.movetime,
                                   "For each choice (default 100)", "MS"},
                                  {"bag", 0, 0, G_OPTION_ARG_INT, &comparison.fullest_bag,
                                   "Only bags of about N or fewer", "N"},
                                  {"static-opponent", 0, 0, G_OPTION_ARG_NONE,
                                   &comparison.is_opponent_static,
                                   "The move before is greedy's, not instinct's", NULL},
                                  {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                   &comparison.names, NULL, "OPTION=VALUE..."},
                                  {0}};
    comparison.harness = harness_open(argc, argv, summary, default_count, flags);
    comparison.count = comparison.names ? (int)g_strv_length(comparison.names) : 0;
    if (comparison.count < 1 || comparison.count > MOST_VARIATIONS)
        harness_fail("give 1 to 8 variations, such as Plies=4");
    if (comparison.fullest_bag < 1)
        harness_fail("--bag must be at least 1");
    for (int i = 0; i < comparison.count; i++)
        comparison.variations[i] = champion_with(comparison.names[i]);
    return comparison;
}

// Returns the move's place in the list, to which it is added if it is new.
static int choose(Comparison *comparison, const View *view, const Variation *variation,
                  MoveList *moves) {
    Request request = request_for("champion");
    request.strategy = variation->strategy;
    Knowledge knowledge = comparison->harness.setup.knowledge;
    knowledge.network = variation->has_network ? knowledge.network : NULL;
    request.limits = (Limits){.has_movetime = true, .movetime_ms = comparison->movetime};
    Move move = player_think(comparison->harness.player, &knowledge, view, &request).move;
    if (move_list_find(moves, &move) < 0)
        move_list_add(moves, &move);
    return move_list_find(moves, &move);
}

bool comparison_move_opponent(Comparison *comparison, SelfPlay *game) {
    Harness *harness = &comparison->harness;
    Request request = request_for(comparison->is_opponent_static ? "greedy" : "instinct");
    Move move =
        player_think(harness->player, &harness->setup.knowledge, &game->view, &request).move;
    self_play_move(game, &move);
    return !self_play_is_over(game) && game->view.position.bag > 0;
}

void comparison_measure(Comparison *comparison, const SelfPlay *game, Judge *judge) {
    const View *view = &game->view;
    View truth = *view;
    int opponent = !view->position.mover;
    truth.position.racks[opponent] = game->world.leaves[opponent];
    MoveList moves = {0};
    int chosen[MOST_VARIATIONS] = {0};
    Variation champion = {.strategy = request_for("champion").strategy, .has_network = true};
    choose(comparison, view, &champion, &moves);
    for (int i = 0; i < comparison->count; i++)
        chosen[i] = choose(comparison, view, &comparison->variations[i], &moves);
    Worth worths[MOST_VARIATIONS + 1] = {0};
    if (moves.count > 1)
        judge(&comparison->harness, &truth, &moves, worths);
    for (int i = 0; i < comparison->count; i++) {
        Variation *row = &comparison->variations[i];
        row->changes += chosen[i] != 0;
        mean_add(&row->points, worths[chosen[i]].points - worths[0].points);
        mean_add(&row->percent, worths[chosen[i]].percent - worths[0].percent);
    }
    move_list_free(&moves);
}

void comparison_close(Comparison *comparison) {
    printf("%-24s %8s %17s %17s\n", "variation", "changed", "points a move", "percent of a win");
    for (const Variation *row = comparison->variations;
         row < comparison->variations + comparison->count; row++)
        printf("%-24s %8d %+8.3f +- %.3f %+8.3f +- %.3f\n", row->name, row->changes,
               mean_of(&row->points), mean_margin(&row->points), mean_of(&row->percent),
               mean_margin(&row->percent));
    g_strfreev(comparison->names);
    harness_close(&comparison->harness);
}
