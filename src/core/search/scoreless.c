#include "search/scoreless.h"

enum { MOST_POINTS = 127 }; // dearer racks count as this

// By the number of tiles drawn and their points: the chance of those points.
typedef struct {
    double chances[RACK_SIZE + 1][MOST_POINTS + 1];
    double mean; // of one tile
} DrawnPoints;

static void count_drawn_points(DrawnPoints *drawn, const Alphabet *alphabet,
                               const TileCounts *pool) {
    *drawn = (DrawnPoints){.chances[0][0] = 1};
    Tile tiles[MAX_TILES];
    int total = counts_list(pool, tiles);
    int reach[RACK_SIZE + 1] = {0};
    for (int seen = 1; seen <= total; seen++) {
        int points = alphabet->points[tiles[seen - 1]];
        drawn->mean += (double)points / total;
        for (int count = min_int(seen, RACK_SIZE); count > 0; count--) {
            for (int sum = 0; sum <= reach[count - 1]; sum++)
                drawn->chances[count][min_int(sum + points, MOST_POINTS)] +=
                    drawn->chances[count - 1][sum];
            reach[count] = clamp_int(reach[count - 1] + points, reach[count], MOST_POINTS);
        }
    }
    double ways = 1;
    for (int count = 1; count <= min_int(total, RACK_SIZE); count++) {
        ways = ways * (total - count + 1) / count;
        for (int sum = 0; sum <= reach[count]; sum++)
            drawn->chances[count][sum] /= ways;
    }
}

// The two draws are taken as independent, which is exact for a pass and near enough otherwise.
static double chance_of_losing(const double *ours, const double *theirs, int lead) {
    double chance = 0;
    for (int own = 0; own <= MOST_POINTS; own++)
        for (int other = 0; ours[own] > 0 && other <= min_int(own - lead, MOST_POINTS); other++)
            chance += ours[own] * theirs[other] * (other == own - lead ? 0.5 : 1);
    return chance;
}

static SlotSet with_next_dearest(const Alphabet *alphabet, const Rack *rack, SlotSet slots) {
    int dearest = lowest_bit(rack_slots(rack) & ~slots);
    FOR_EACH_BIT (slot, rack_slots(rack) & ~slots)
        if (alphabet->points[rack->tiles[slot]] > alphabet->points[rack->tiles[dearest]])
            dearest = slot;
    return slots | (SlotSet)bit(dearest);
}

Finish best_finish(const Rules *rules, const Outlook *outlook) {
    const Alphabet *alphabet = rules->alphabet;
    const Rack *rack = &outlook->rack;
    DrawnPoints drawn;
    count_drawn_points(&drawn, alphabet, &outlook->unknown);
    int theirs = RACK_SIZE - outlook->revealed.count;
    int most = min_int(exchange_limit(rules, outlook->bag), rack->count);
    Finish best = {.win = -1};
    for (SlotSet slots = 0;; slots = with_next_dearest(alphabet, rack, slots)) {
        Rack out = rack_subset(rack, slots);
        int ours = RACK_SIZE - rack->count + out.count;
        int lead = outlook->spread + rack_points(&outlook->revealed, alphabet) -
                   rack_points(rack, alphabet) + rack_points(&out, alphabet);
        Finish finish = {slots ? move_exchange(&out) : move_pass(),
                         1 - chance_of_losing(drawn.chances[ours], drawn.chances[theirs], lead),
                         lead + (theirs - ours) * drawn.mean};
        finish.move.slots = (uint8_t)slots;
        if (finish.win > best.win || (finish.win == best.win && finish.spread > best.spread))
            best = finish;
        if (out.count == most)
            return best;
    }
}

Move best_static_play(Worker *worker, Grid *grid, Hand *hand) {
    hand->exchange_limit = 0;
    hand_prepare(worker->generator, grid, hand);
    return generate_best(worker->generator, grid, hand);
}

// Keeps a chosen play, since it may have been chosen by more than static equity.
static Move play_instead(const SearchContext *search, Worker *worker, Grid *grid, const Rack *rack,
                         Move chosen) {
    if (chosen.kind == MOVE_PLAY)
        return chosen;
    search->evaluator->value_leaves(search->evaluator, &worker->hand, rack, 0);
    return best_static_play(worker, grid, &worker->hand);
}

// Of a play or an exchange, if the game goes on.
static Valuation value_of(const SearchContext *search, Worker *worker, const Grid *grid,
                          const Outlook *outlook, const Move *move) {
    const Evaluator *evaluator = search->evaluator;
    Rack leave = move_leave(move, &outlook->rack);
    Afterstate state = {move, leave,
                        (outlook->spread + move->score) * EQUITY_PER_POINT +
                            leave_value(evaluator->knowledge->leaves, &leave),
                        max_int(0, outlook->bag - (move->kind == MOVE_PLAY ? move->count : 0))};
    Valuation value;
    evaluator->value_afterstates(evaluator, grid, worker->spare, &state, 1, &value);
    return value;
}

static Move finish_or_play(const SearchContext *search, Worker *worker, Grid *grid,
                           const Outlook *outlook, Move chosen) {
    Finish finish = best_finish(&grid->rules, outlook);
    Move play = play_instead(search, worker, grid, &outlook->rack, chosen);
    if (finish.win == 1 || play.kind != MOVE_PLAY)
        return finish.move;
    Valuation value = value_of(search, worker, grid, outlook, &play);
    return finish.win * CERTAIN > value.win + 1 ? finish.move : play;
}

Move heed_last_turn(const SearchContext *search, Worker *worker, Grid *grid, const World *world,
                    Move chosen) {
    if (!is_last_scoreless_turn(&grid->rules, world->scoreless_turns))
        return chosen;
    Outlook outlook = outlook_in(world, &(Rack){0});
    return finish_or_play(search, worker, grid, &outlook, chosen);
}

// The mover's chance after an exchange that is otherwise worth `usual`, if the opponent may then
// end the game.
static double chance_if_they_may_finish(const SearchContext *search, const Outlook *outlook,
                                        const Move *exchange, double usual) {
    enum { DEALS = 64 };
    Random random = random_stream(search->seed, view_hash(search->view));
    double sum = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        World world;
        world_deal(&world, search->view, &outlook->unknown, &(Rack){0}, &random);
        world_play(&world, exchange, &random);
        Outlook theirs = outlook_in(&world, &(Rack){0});
        double left = 1 - best_finish(&search->view->rules, &theirs).win;
        sum += left < usual ? left : usual;
    }
    return sum / DEALS;
}

// With an empty bag the count is known, and only a pass leads to it.
static Move heed_in_endgame(const View *view, Move chosen) {
    const Alphabet *alphabet = view->rules.alphabet;
    int theirs = rack_points(view_other_rack(view), alphabet);
    int spread = position_spread(&view->position);
    int passed_out = spread + theirs - rack_points(view_rack(view), alphabet);
    bool wins_by_going_out =
        chosen.count == view_rack(view)->count && spread + chosen.score + 2 * theirs > 0;
    return passed_out > 0 && !wins_by_going_out ? move_pass() : chosen;
}

Move heed_scoreless_turns(const SearchContext *search, Move chosen) {
    const View *view = search->view;
    const Position *position = &view->position;
    Worker *worker = search->workers->each[0];
    bool is_last = is_last_scoreless_turn(&view->rules, position->scoreless_turns);
    if (position->bag == 0)
        return is_last && position_rack_known(position, position->mover)
                   ? heed_in_endgame(view, chosen)
                   : chosen;
    if (!is_last && (chosen.kind != MOVE_EXCHANGE ||
                     !is_last_scoreless_turn(&view->rules, position->scoreless_turns + 1)))
        return chosen;
    Outlook outlook = outlook_of(view);
    if (is_last)
        return finish_or_play(search, worker, search->grid, &outlook, chosen);

    Move play = play_instead(search, worker, search->grid, &outlook.rack, chosen);
    if (play.kind != MOVE_PLAY)
        return chosen;
    double usual = (double)value_of(search, worker, search->grid, &outlook, &chosen).win / CERTAIN;
    double chance = chance_if_they_may_finish(search, &outlook, &chosen, usual);
    return chance < usual &&
                   chance * CERTAIN < value_of(search, worker, search->grid, &outlook, &play).win
               ? play
               : chosen;
}
