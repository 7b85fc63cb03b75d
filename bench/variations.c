// Whether other options give the champion better moves, on positions whose true racks are known.
// Whole games are too noisy to tell.
//
// Each variation gets the same time. Where its move differs from the champion's, both are simulated
// afresh, and deeply, against the tiles that the opponent really kept.
#include "variation.h"

enum { JUDGE_PLIES = 6, JUDGE_ITERATIONS = 500, FULLEST_BAG = 80 };

typedef struct {
    const MoveList *moves;
    Worth *worths;
} Verdicts;

static void keep_lines(void *context, const SimLine *lines, int count) {
    Verdicts *verdicts = context;
    for (const SimLine *line = lines; line < lines + count; line++)
        verdicts->worths[move_list_find(verdicts->moves, &line->move)] =
            (Worth){line->equity, 100 * line->win};
}

static void judge(Harness *harness, const View *view, const MoveList *moves, Worth *worths) {
    Request request = request_for("champion");
    request.mode = MODE_SIM;
    request.seed++;
    request.limits =
        (Limits){.depth = JUDGE_PLIES, .iterations = JUDGE_ITERATIONS, .only_moves = *moves};
    Verdicts verdicts = {moves, worths};
    request.reporter = (Reporter){&verdicts, .sim = keep_lines};
    player_think(harness->player, &harness->setup.knowledge, view, &request);
}

// A position from one game, at a random stage.
static bool find_position(Comparison *comparison, int number, SelfPlay *game) {
    Harness *harness = &comparison->harness;
    self_play_start(game, &harness->setup.rules, (uint64_t)harness->seed, number);
    int bag = RACK_SIZE + random_below(&game->random, comparison->fullest_bag);
    return self_play_until(game, harness->workers->each[0], &harness->setup.knowledge, bag) &&
           comparison_move_opponent(comparison, game);
}

int main(int argc, char **argv) {
    Comparison comparison = comparison_open(
        argc, argv, "Measures what other options gain per move.", 1000, FULLEST_BAG);
    for (int number = 0; !comparison_is_done(&comparison); number++) {
        SelfPlay game;
        if (find_position(&comparison, number, &game))
            comparison_measure(&comparison, &game, judge);
    }
    comparison_close(&comparison);
    return EXIT_SUCCESS;
}
