// Whether other options give the champion better moves, on positions whose true racks are known.
// Whole games are too noisy to tell.
//
// Each variation gets the same time. Where its move differs from the champion's, both are simulated
// afresh, and deeply, against the tiles that the opponent really kept.
#include "engine/player_spec.h"
#include "study.h"

enum { JUDGE_PLIES = 6, JUDGE_ITERATIONS = 500, MOST_VARIATIONS = 8 };

typedef struct {
    const char *name;
    Strategy strategy;
    int changes;
    Mean points;
    Mean percent;
} Variation;

// The champion's move comes first.
typedef struct {
    MoveList moves;
    SimLine lines[MOST_VARIATIONS + 1];
} Verdicts;

static void keep_lines(void *context, const SimLine *lines, int count) {
    Verdicts *verdicts = context;
    for (int i = 0; i < count; i++)
        verdicts->lines[move_list_find(&verdicts->moves, &lines[i].move)] = lines[i];
}

static int choose(Study *study, const View *view, Strategy strategy, int movetime,
                  MoveList *moves) {
    Request request = request_for("champion");
    request.strategy = strategy;
    request.limits = (Limits){.has_movetime = true, .movetime_ms = movetime};
    Move move = player_think(study->player, &study->setup.knowledge, view, &request).move;
    if (move_list_find(moves, &move) < 0)
        move_list_add(moves, &move);
    return move_list_find(moves, &move);
}

static void judge(Study *study, View view, const Rack *kept, Verdicts *verdicts) {
    view.position.racks[!view.position.mover] = *kept;
    Request request = request_for("champion");
    request.mode = MODE_SIM;
    request.seed++;
    request.limits = (Limits){
        .depth = JUDGE_PLIES, .iterations = JUDGE_ITERATIONS, .only_moves = verdicts->moves};
    request.reporter = (Reporter){verdicts, .sim = keep_lines};
    player_think(study->player, &study->setup.knowledge, &view, &request);
}

static void measure(Study *study, const View *view, const Rack *kept, int movetime,
                    Variation *variations, int count) {
    Verdicts verdicts = {0};
    int chosen[MOST_VARIATIONS];
    choose(study, view, request_for("champion").strategy, movetime, &verdicts.moves);
    for (int i = 0; i < count; i++)
        chosen[i] = choose(study, view, variations[i].strategy, movetime, &verdicts.moves);
    if (verdicts.moves.count > 1)
        judge(study, *view, kept, &verdicts);
    for (int i = 0; i < count; i++) {
        const SimLine *line = &verdicts.lines[chosen[i]];
        variations[i].changes += chosen[i] != 0;
        mean_add(&variations[i].points, line->equity - verdicts.lines[0].equity);
        mean_add(&variations[i].percent, 100 * (line->win - verdicts.lines[0].win));
    }
    move_list_free(&verdicts.moves);
}

// A position from one game, at a random stage, and what the opponent kept on the turn before.
static bool find_position(Study *study, int number, int fullest_bag, View *view, Rack *kept) {
    Worker *worker = study->team->workers[0];
    SelfPlay game;
    self_play_start(&game, &study->setup.rules, (uint64_t)study->seed, number);
    int bag = RACK_SIZE + random_below(&game.random, fullest_bag);
    if (!self_play_until(&game, worker, &study->setup.knowledge, bag))
        return false;
    Rack rack = *view_rack(&game.view);
    Move move = self_play_step(&game, worker, &study->setup.knowledge);
    *kept = move_leave(&move, &rack);
    *view = game.view;
    return !self_play_is_over(&game) && view->position.bag > 0;
}

static Variation variation_of(const char *settings) {
    g_autofree char *text = g_strconcat("champion:", settings, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(PlayerSpec) spec = player_spec_parse(text, &error);
    g_auto(Options) options;
    options_init(&options);
    if (!spec || !player_spec_apply(spec, &options, &error))
        study_fail(error->message);
    return (Variation){.name = settings, .strategy = options.strategy};
}

int main(int argc, char **argv) {
    int movetime = 100;
    int fullest_bag = 80;
    g_auto(GStrv) settings = NULL;
    const GOptionEntry flags[] = {
        {"movetime", 0, 0, G_OPTION_ARG_INT, &movetime, "For each choice (default 100)", "MS"},
        {"bag", 0, 0, G_OPTION_ARG_INT, &fullest_bag, "About the fullest bag (default 80)", "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings, NULL, "OPTION=VALUE..."},
        {0}};
    Study study = study_open(argc, argv, "Measures what other options gain per move.", 1000, flags);
    int count = settings ? (int)g_strv_length(settings) : 0;
    if (count < 1 || count > MOST_VARIATIONS || fullest_bag < 1)
        study_fail("give 1 to 8 variations, such as Plies=4, and a bag of at least 1");
    Variation variations[MOST_VARIATIONS];
    for (int i = 0; i < count; i++)
        variations[i] = variation_of(settings[i]);

    for (int number = 0; variations[0].points.count < study.count; number++) {
        View view;
        Rack kept;
        if (find_position(&study, number, fullest_bag, &view, &kept))
            measure(&study, &view, &kept, movetime, variations, count);
    }
    printf("%-24s %8s %17s %17s\n", "variation", "changed", "points a move", "percent of a win");
    for (const Variation *row = variations; row < variations + count; row++)
        printf("%-24s %8d %+8.3f +- %.3f %+8.3f +- %.3f\n", row->name, row->changes,
               mean_of(&row->points), mean_margin(&row->points), mean_of(&row->percent),
               mean_margin(&row->percent));
    study_close(&study);
    return EXIT_SUCCESS;
}
