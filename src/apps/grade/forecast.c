#include "grade/forecast.h"

#include "search/workers.h"

enum { FEWEST_DEALS = 8 }; // however little time there is

static void add_turn(TurnForecast *sums, const Move *move) {
    sums->score += move->score;
    sums->bingo_chance += move_is_bingo(move);
}

static TurnForecast mean_of(TurnForecast sums, int count) {
    return (TurnForecast){sums.score / count, sums.bingo_chance / count};
}

// The grid has the move on it.
static void play_two_turns(Worker *worker, const Evaluator *evaluator, Grid *grid, World world,
                           Random random, Alternative *alternative) {
    const Rules *rules = &grid->rules;
    Move move = alternative->move;
    move.slots = (uint8_t)rack_slots_used(&world.racks[0], &move);
    world_play(&world, &move, &random);
    if (world_is_over(&world, rules))
        return;
    Move reply = worker_static_move(worker, grid, evaluator, &world);
    add_turn(&alternative->forecast.reply, &reply);
    world_play(&world, &reply, &random);
    if (world_is_over(&world, rules))
        return;
    Move next = worker_static_move(worker, worker_play(worker, grid, &reply), evaluator, &world);
    add_turn(&alternative->forecast.next, &next);
}

void forecast_by_dealing(const Knowledge *knowledge, const View *view, Alternative *const *moves,
                         int count, int deals, Stop stop) {
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Evaluator evaluator = table_evaluator(knowledge);
    Grid **grids = allocate((size_t)count, sizeof(Grid *));
    for (int index = 0; index < count; index++) {
        grids[index] = grid_new(workers->kernel);
        grid_load(grids[index], &view->rules, knowledge->lexicon, &view->position.board);
        grid_play(grids[index], &moves[index]->move);
        grid_refresh(grids[index]);
        moves[index]->forecast = (MoveForecast){0};
    }

    TileCounts unknown = position_unknown_tiles(&view->rules, &view->position);
    int dealt = 0;
    for (; dealt < FEWEST_DEALS || (dealt < deals && !stop_reached(&stop)); dealt++) {
        Random random = random_stream(view_hash(view), (uint64_t)dealt);
        World world;
        world_deal(&world, view, &unknown, &(Rack){0}, &random);
        for (int index = 0; index < count; index++)
            play_two_turns(workers->each[0], &evaluator, grids[index], world, random, moves[index]);
    }

    for (int index = 0; index < count; index++) {
        MoveForecast *sums = &moves[index]->forecast;
        *sums = (MoveForecast){true, mean_of(sums->reply, dealt), mean_of(sums->next, dealt)};
        free(grids[index]);
    }
    free((void *)grids);
    workers_free(workers);
}

MoveForecast forecast_of_line(const EndgameLine *line) {
    MoveForecast forecast = {.is_known = true};
    if (line->length > 1)
        add_turn(&forecast.reply, &line->moves[1]);
    if (line->length > 2)
        add_turn(&forecast.next, &line->moves[2]);
    return forecast;
}
