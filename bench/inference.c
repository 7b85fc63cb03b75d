// Whether inference leads to better moves, on positions whose true racks are known.
//
// The champion moves with and without it, in the same time. Where the two differ, both moves are
// simulated afresh against the tiles that the opponent really kept.
#include "search/infer.h"
#include "study.h"

enum { JUDGE_ITERATIONS = 1000, FULLEST_BAG = 80, EMPTIEST_BAG = 8 };

typedef struct {
    Move first;
    double points; // by which the first move beats the other
    double percent;
} Judgement;

static void judge_lines(void *context, const SimLine *lines, int count) {
    Judgement *judgement = context;
    double sign = move_equal(&lines[0].move, &judgement->first) ? 1 : -1;
    judgement->points = sign * (lines[0].equity - lines[count - 1].equity);
    judgement->percent = sign * 100 * (lines[0].win - lines[count - 1].win);
}

static Judgement compare_choices(Study *study, View view, const Rack *kept, int movetime) {
    const Knowledge *knowledge = &study->setup.knowledge;
    Request request = request_for("champion");
    request.limits = (Limits){.has_movetime = true, .movetime_ms = movetime};
    Move moves[2];
    for (int i = 0; i < 2; i++) {
        request.strategy.inference = i == 0;
        moves[i] = player_think(study->player, knowledge, &view, &request).move;
    }
    Judgement judgement = {.first = moves[0]};
    if (move_equal(&moves[0], &moves[1]))
        return judgement;
    view.position.racks[!view.position.mover] = *kept;
    request.mode = MODE_SIM;
    request.seed++;
    request.limits = (Limits){.iterations = JUDGE_ITERATIONS, .only_moves = {moves, 2, 2}};
    request.reporter = (Reporter){&judgement, .sim = judge_lines};
    player_think(study->player, knowledge, &view, &request);
    return judgement;
}

int main(int argc, char **argv) {
    int movetime = 300;
    const GOptionEntry flags[] = {
        {"movetime", 0, 0, G_OPTION_ARG_INT, &movetime, "For each choice (default 300)", "MS"},
        {0}};
    Study study = study_open(argc, argv, "Measures what inference gains per move.", 1000, flags);
    Mean points = {0};
    Mean percent = {0};
    int changed = 0;
    for (int number = 0; points.count < study.count; number++) {
        Worker *worker = study.team->workers[0];
        SelfPlay game;
        self_play_start(&game, &study.setup.rules, (uint64_t)study.seed, number);
        int bag = EMPTIEST_BAG + RACK_SIZE + random_below(&game.random, FULLEST_BAG - EMPTIEST_BAG);
        if (!self_play_until(&game, worker, &study.setup.knowledge, bag))
            continue;
        Rack rack = *view_rack(&game.view);
        Move move = self_play_step(&game, worker, &study.setup.knowledge);
        Rack kept = move_leave(&move, &rack);
        if (self_play_is_over(&game) || inference_obstacle(&game.view) || kept.count == 0)
            continue;
        Judgement judgement = compare_choices(&study, game.view, &kept, movetime);
        changed += judgement.points != 0;
        mean_add(&points, judgement.points);
        mean_add(&percent, judgement.percent);
    }
    printf("%d positions, %d moves changed; gain per move %+.3f +- %.3f points, %+.3f +- %.3f "
           "percent of a win\n",
           points.count, changed, mean_of(&points), mean_margin(&points), mean_of(&percent),
           mean_margin(&percent));
    study_close(&study);
    return EXIT_SUCCESS;
}
