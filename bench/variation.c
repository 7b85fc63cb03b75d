#include "variation.h"

#include "engine/player_spec.h"

static Strategy champion_with(const char *settings) {
    g_autofree char *text = g_strconcat("champion:", settings, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(PlayerSpec) spec = player_spec_parse(text, &error);
    g_auto(Options) options;
    options_init(&options);
    if (!spec || !player_spec_apply(spec, &options, &error))
        study_fail(error->message);
    return options.strategy;
}

Trial trial_open(int argc, char **argv, const char *summary, int default_count, int most_in_bag) {
    Trial trial = {.movetime = 100, .fullest_bag = most_in_bag};
    const GOptionEntry flags[] = {
        {"movetime", 0, 0, G_OPTION_ARG_INT, &trial.movetime, "For each choice (default 100)",
         "MS"},
        {"bag", 0, 0, G_OPTION_ARG_INT, &trial.fullest_bag, "Only bags of about N or fewer", "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &trial.names, NULL,
         "OPTION=VALUE..."},
        {0}};
    trial.study = study_open(argc, argv, summary, default_count, flags);
    trial.count = trial.names ? (int)g_strv_length(trial.names) : 0;
    if (trial.count < 1 || trial.count > MOST_VARIATIONS)
        study_fail("give 1 to 8 variations, such as Plies=4");
    if (trial.fullest_bag < 1)
        study_fail("--bag must be at least 1");
    for (int i = 0; i < trial.count; i++)
        trial.variations[i] =
            (Variation){trial.names[i], .strategy = champion_with(trial.names[i])};
    return trial;
}

// Returns the move's place in the list, to which it is added if it is new.
static int choose(Trial *trial, const View *view, Strategy strategy, MoveList *moves) {
    Request request = request_for("champion");
    request.strategy = strategy;
    request.limits = (Limits){.has_movetime = true, .movetime_ms = trial->movetime};
    Move move =
        player_think(trial->study.player, &trial->study.setup.knowledge, view, &request).move;
    if (move_list_find(moves, &move) < 0)
        move_list_add(moves, &move);
    return move_list_find(moves, &move);
}

void trial_measure(Trial *trial, const View *view, const View *truth, Judge *judge) {
    MoveList moves = {0};
    int chosen[MOST_VARIATIONS] = {0};
    choose(trial, view, request_for("champion").strategy, &moves);
    for (int i = 0; i < trial->count; i++)
        chosen[i] = choose(trial, view, trial->variations[i].strategy, &moves);
    Worth worths[MOST_VARIATIONS + 1] = {0};
    if (moves.count > 1)
        judge(&trial->study, truth, &moves, worths);
    for (int i = 0; i < trial->count; i++) {
        Variation *row = &trial->variations[i];
        row->changes += chosen[i] != 0;
        mean_add(&row->points, worths[chosen[i]].points - worths[0].points);
        mean_add(&row->percent, worths[chosen[i]].percent - worths[0].percent);
    }
    move_list_free(&moves);
}

void trial_close(Trial *trial) {
    printf("%-24s %8s %17s %17s\n", "variation", "changed", "points a move", "percent of a win");
    for (const Variation *row = trial->variations; row < trial->variations + trial->count; row++)
        printf("%-24s %8d %+8.3f +- %.3f %+8.3f +- %.3f\n", row->name, row->changes,
               mean_of(&row->points), mean_margin(&row->points), mean_of(&row->percent),
               mean_margin(&row->percent));
    g_strfreev(trial->names);
    study_close(&trial->study);
}
