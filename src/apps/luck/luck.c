#include "luck/luck.h"

#include "eval/network/network.h"
#include "search/endgame/estimate.h"

// Raise it with any change to what a game is given, so that stored luck is not mixed with the new.
enum { JUDGE_VERSION = 1 };

// These spend about 20 ms on a game, and 30 with the network.
enum {
    OTHER_DRAWS = 32,
    PLAY_OUT_BAG = 9, // from here down the last tiles count for more than leaves do
    PLAY_OUTS = 16,   // for the real draw; the others have one each
    PLANNED_DRAWS = 10,
    CLOSE_FINISH = 45, // points; only such an endgame is worth planning
};

// Fitted on other games by bench/luck: the share of the judge's luck that shows in results.
static const double trust_in_tables = 0.94;
static const double trust_in_network = 1;

struct LuckJudge {
    Workers *workers;
    Grid *grid;
    Planner planner;
};

// A draw, and the position that its rack meets.
//
// The opponent's next move cannot depend on tiles that it has not seen, so the draw may be judged
// as if it came after that move. The tiles that the opponent then drew must stay unknown.
typedef struct {
    Rack kept;
    Rack rack;
    TileCounts supply; // the bag that it came from
    View view;         // with the drawer on turn
    Rack other_kept;
} DrawEvent;

typedef struct {
    LuckJudge *judge;
    SearchContext search;
    const DrawEvent *event;
    uint64_t seed;
    Random random; // afresh for each draw
} Appraisal;

LuckJudge *luck_judge_new(void) {
    LuckJudge *judge = g_new0(LuckJudge, 1);
    judge->workers = workers_new(kernel_for_this_cpu(), 1);
    judge->grid = grid_new(judge->workers->kernel);
    return judge;
}

void luck_judge_free(LuckJudge *judge) {
    workers_free(judge->workers);
    planner_free(&judge->planner);
    free(judge->grid);
    g_free(judge);
}

uint64_t luck_judge_id(const Knowledge *knowledge) {
    const Leaves *leaves = knowledge->leaves;
    const WinTable *wins = knowledge->wins;
    uint64_t id = hash_combine(knowledge->lexicon->words_hash, JUDGE_VERSION);
    if (leaves->values)
        id = hash_bytes(id, leaves->values,
                        leaves_table_length(&leaves->index) * sizeof *leaves->values);
    id =
        hash_bytes(id, wins->chances, (size_t)wins->rows * WIN_TABLE_WIDTH * sizeof *wins->chances);
    if (knowledge->network)
        id = hash_bytes(id, knowledge->network->block, sizeof(NetworkBlock));
    return id | 1;
}

static void luck_add(Luck *sum, Luck value, double weight) {
    sum->wins += weight * value.wins;
    sum->points += weight * value.points;
}

// The drawer is player 0. What neither has been dealt lies in a random order.
static World world_with(Appraisal *appraisal, const Rack *rack) {
    const DrawEvent *event = appraisal->event;
    View view = event->view;
    Position *position = &view.position;
    position->racks[position->mover] = *rack;
    position->racks[!position->mover] = event->other_kept;
    TileCounts unknown = position_unknown_tiles(&view.rules, position);
    World world;
    world_deal(&world, &view, &unknown, &(Rack){0}, &appraisal->random);
    world.leave_values[1] =
        leave_value(appraisal->search.evaluator->knowledge->leaves, &event->other_kept);
    return world;
}

static Luck value_of_estimate(EndgameEstimate estimate) {
    return (Luck){(double)estimate_win_chance(estimate) / CERTAIN, estimate.spread};
}

static Luck value_after_best_move(Appraisal *appraisal, World *world) {
    const SearchContext *search = &appraisal->search;
    Move move =
        worker_static_move(search->workers->each[0], search->grid, search->evaluator, world);
    world_play_valued(world, &move, &appraisal->random);
    Afterstate state = world_afterstate(world, &move);
    Valuation value;
    search->evaluator->value_afterstates(search->evaluator, search->grid,
                                         search->workers->each[0]->spare, &state, 1, &value);
    return (Luck){(double)value.win / CERTAIN, equity_to_points(value.lead)};
}

static Luck value_by_playing_out(Appraisal *appraisal, World *world) {
    const SearchContext *search = &appraisal->search;
    const Rules *rules = &search->view->rules;
    Worker *worker = search->workers->each[0];
    Grid *grid = search->grid;
    while (world_bag(world) > 0 && !world_is_over(world, rules)) {
        Move move = worker_static_move(worker, grid, search->evaluator, world);
        world_play(world, &move, &appraisal->random);
        grid = worker_play(worker, grid, &move);
    }
    if (world_is_over(world, rules))
        return value_of_estimate((EndgameEstimate){world_final_spread(world, rules->alphabet), 0});
    int64_t nodes = 0;
    return value_of_estimate(estimate_by_static_play(search, worker, grid, world, &nodes));
}

static Luck value_of_endgame(Appraisal *appraisal, const World *world) {
    enum { PLANNED_SCALE = 3 };
    Luck rough = value_by_playing_out(appraisal, &(World[]){*world}[0]);
    if (ABS(rough.points) > CLOSE_FINISH)
        return rough;
    int64_t nodes = 0;
    int spread = spread_by_planning(&appraisal->search, &appraisal->judge->planner,
                                    appraisal->search.grid, NULL, world, PLANNING_LIGHT, &nodes);
    return value_of_estimate((EndgameEstimate){spread, PLANNED_SCALE});
}

static Luck value_of_rack(Appraisal *appraisal, const Rack *rack) {
    World world = world_with(appraisal, rack);
    if (world_bag(&world) == 0)
        return value_of_endgame(appraisal, &world);
    return world_bag(&world) <= PLAY_OUT_BAG ? value_by_playing_out(appraisal, &world)
                                             : value_after_best_move(appraisal, &world);
}

// Deals through a shuffled bag before shuffling again, so that each tile comes up about as often.
static Luck mean_over_draws(Appraisal *appraisal, int draws) {
    const DrawEvent *event = appraisal->event;
    Tile tiles[MAX_TILES];
    int count = counts_list(&event->supply, tiles);
    int size = event->rack.count - event->kept.count;
    Luck mean = {0};
    for (int draw = 0, next = count; draw < draws; draw++) {
        if (next + size > count) {
            random_shuffle(&appraisal->random, tiles, count);
            next = 0;
        }
        Rack rack = event->kept;
        while (rack.count < event->rack.count)
            rack_add(&rack, tiles[next++]);
        luck_add(&mean, value_of_rack(appraisal, &rack), 1.0 / draws);
    }
    return mean;
}

static Luck luck_of_draw(Appraisal *appraisal, const DrawEvent *event) {
    const View *view = &event->view;
    int size = event->rack.count - event->kept.count;
    if (size == 0 || size == event->supply.total || position_is_over(&view->rules, &view->position))
        return (Luck){0};
    appraisal->event = event;
    appraisal->search.view = view;
    grid_catch_up(appraisal->search.grid, &view->rules,
                  appraisal->search.evaluator->knowledge->lexicon, &view->position.board);
    grid_refresh(appraisal->search.grid);

    int bag = view->position.bag;
    bool plays_out = bag > 0 && bag <= PLAY_OUT_BAG;
    int samples = plays_out ? PLAY_OUTS : 1;
    Luck luck = {0};
    for (int i = 0; i < samples; i++)
        luck_add(&luck, value_of_rack(appraisal, &event->rack), 1.0 / samples);
    luck_add(&luck, mean_over_draws(appraisal, bag ? OTHER_DRAWS : PLANNED_DRAWS), -1);
    return luck;
}

static Rack kept_after(const GameTurn *turn) {
    const Rack *rack = &turn->racks[turn->seat];
    return turn->turn.withdrawn ? *rack : move_leave(&turn->turn.move, rack);
}

// Moves the event on past the opponent's turn. Whether to challenge it was the drawer's choice,
// made with the new tiles in hand, so the ruling is taken from the word list instead.
static void meet_reply(DrawEvent *event, const GameTurn *reply, const Lexicon *lexicon) {
    Position *position = &event->view.position;
    GameTurn ruled = {.turn.move = reply->turn.move, .seat = reply->seat};
    ruled.racks[ruled.seat] = reply->racks[reply->seat];
    ruled.turn.withdrawn = move_is_phony(lexicon, &position->board, &ruled.turn.move);
    position->racks[reply->seat] = reply->racks[reply->seat];
    position->mover = reply->seat;
    position_apply(position, &ruled.turn);
    event->other_kept = kept_after(&ruled);
}

// The seat has just drawn, and turn `next` is to come.
static void judge_draw(Appraisal *appraisal, DrawEvent *event, const Game *game, int seat, int next,
                       Luck seats[2]) {
    if (position_is_over(&event->view.rules, &event->view.position))
        return;
    appraisal->random = random_stream(appraisal->seed, 2 * (uint64_t)next + (uint64_t)seat);
    if (next < game_length(game) && game_turn(game, next)->seat != seat)
        meet_reply(event, game_turn(game, next), game->lexicon);
    event->view.position.mover = seat;
    Luck luck = luck_of_draw(appraisal, event);
    luck_add(&seats[seat], luck,
             appraisal->search.evaluator->sees_board ? trust_in_network : trust_in_tables);
}

static View view_after_opening(const Game *game) {
    View view = game->start;
    for (int index = 0; index < game->given_turns; index++)
        position_apply(&view.position, &game_turn(game, index)->turn);
    return view;
}

// Tiles that were filled in for a gap are no draw, and those played from it are no fair sample.
bool luck_can_be_judged(const Game *game) {
    Position position = view_after_opening(game).position;
    const Rack *dealt = game_racks_before(game, game->given_turns);
    for (int seat = 0; seat < 2; seat++) {
        if (dealt[seat].count != position.held[seat] ||
            !rack_contains(&dealt[seat], &position.racks[seat]))
            return false;
    }
    Rack racks[2] = {dealt[0], dealt[1]};
    for (int index = game->given_turns; index < game_length(game); index++) {
        const GameTurn *turn = game_turn(game, index);
        if (turn->turn.tiles_hidden || !rack_equal(&turn->racks[0], &racks[0]) ||
            !rack_equal(&turn->racks[1], &racks[1]))
            return false;
        Rack kept = kept_after(turn);
        if (!rack_contains(&turn->refilled, &kept))
            return false;
        racks[turn->seat] = turn->refilled;
    }
    return true;
}

// Under the triple rule a challenge ends the game, whatever its last play drew.
static int turns_with_a_future(const Game *game) {
    return game_length(game) - (game->ending == ENDING_CHALLENGE);
}

void luck_of_game(LuckJudge *judge, const Knowledge *knowledge, const Game *game, uint64_t seed,
                  Luck seats[2]) {
    seats[0] = seats[1] = (Luck){0};
    Evaluator evaluator = best_evaluator(knowledge);
    Appraisal appraisal = {
        judge,
        {NULL, judge->grid, &evaluator, &default_search_params, .workers = judge->workers},
        .seed = seed,
    };
    View view = view_after_opening(game);
    Position *position = &view.position;

    // The first mover's rack is taken to be dealt first. Tiles that the opening gave count as kept.
    const Rack *dealt = game_racks_before(game, game->given_turns);
    for (int i = 0, seat = position->mover; i < 2; i++, seat = !seat) {
        DrawEvent event = {position->racks[seat], dealt[seat],
                           position_unknown_tiles(&view.rules, position), view,
                           position->racks[!seat]};
        judge_draw(&appraisal, &event, game, seat, game->given_turns, seats);
        position->racks[seat] = dealt[seat];
    }
    for (int index = game->given_turns; index < turns_with_a_future(game); index++) {
        const GameTurn *turn = game_turn(game, index);
        TileCounts supply = position_unknown_tiles(&view.rules, position);
        position_apply(position, &turn->turn);
        DrawEvent event = {kept_after(turn), turn->refilled, supply, view,
                           position->racks[!turn->seat]};
        judge_draw(&appraisal, &event, game, turn->seat, index + 1, seats);
        position->racks[turn->seat] = turn->refilled;
    }
}
