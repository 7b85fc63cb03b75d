#include "search/preendgame/proof.h"

typedef struct {
    Outcome least;
    Outcome most;
} OutcomeRange;

static const OutcomeRange any_outcome = {OUTCOME_LOSS, OUTCOME_WIN};

static bool is_spent(Playout *playout) {
    bool spent = playout->nodes >= playout->last_node || stop_reached(&playout->search->stop);
    playout->was_cut_short |= spent;
    return spent;
}

static Solver *begin_endgame(Playout *playout, const Scene *scene, const World *world) {
    Inheritance inheritance = playout_inheritance(playout, scene);
    Solver *solver = playout->solver;
    EndgameStart start = endgame_start_in(world, scene->grid, &inheritance);
    solver_begin(solver, playout->search->params, &start, playout->table);
    solver->stop = playout->search->stop;
    solver->node_limit = playout->endgame_nodes;
    return solver;
}

static void finish_endgame(Playout *playout) {
    playout->nodes += playout->solver->state.nodes;
    playout->was_cut_short |= playout->solver->stopped;
}

// "Is it a win?" and "is it a loss?" are each far cheaper to answer than "by how much?".
static OutcomeRange solve_outcome(Playout *playout, const Scene *scene, const World *world,
                                  bool expects_win) {
    Solver *solver = begin_endgame(playout, scene, world);
    int lead = world->mover ? -world->spread : world->spread;
    OutcomeRange range = any_outcome; // the mover's
    for (bool asks_win = expects_win != world->mover; range.least < range.most;
         asks_win = !asks_win) {
        int alpha = asks_win ? -lead : -lead - 1;
        SearchResult result =
            solver_search(solver, (Window){alpha, alpha + 1}, playout->depth, NULL);
        if (solver->stopped || !result.proven)
            break;
        *(result.value > alpha ? &range.least : &range.most) = outcome_of(lead + result.value);
    }
    finish_endgame(playout);
    return world->mover ? (OutcomeRange){OUTCOME_WIN - range.most, OUTCOME_WIN - range.least}
                        : range;
}

static bool wins_tie(const Move *a, const Move *b) {
    Move plain[] = {*a, *b};
    plain[0].equity = plain[1].equity = 0;
    return move_compare(&plain[0], &plain[1]) < 0;
}

// The order of moves changes no result, so it may go by the hidden tiles of one world. Those that
// leave tiles in the bag go last, being by far the dearest to settle.
static void order_moves(Playout *playout, const Scene *scene, const World *world, MoveList *moves) {
    enum { FAR = 1 << 24 };
    const SearchParams *params = playout->search->params;
    const Evaluator *evaluator = playout->search->evaluator;
    Hand *hand = &playout->worker->hand;
    evaluator->value_leaves(evaluator, hand, &world->racks[world->mover], 0);
    int bag = world_bag(world);
    for (Move *move = moves->moves; move < moves->moves + moves->count; move++)
        move->equity = move->score * EQUITY_PER_POINT + hand->bonus[move->slots] -
                       (move->count < bag ? FAR : 0);
    move_list_keep_best(moves, moves->count);
    MoveList screened = {moves->moves, 0, moves->count};
    int most = min_int(moves->count, params->screened_replies);
    // On the first attempts, a move that seems to win will do.
    bool is_thorough = playout->endgame_nodes > 4 * (int64_t)params->first_proof_nodes;
    int64_t last_node = (playout->nodes + playout->last_node) / 2;
    while (screened.count < most && moves->moves[screened.count].count >= bag &&
           playout->nodes < last_node && !stop_reached(&playout->search->stop)) {
        Move *move = &moves->moves[screened.count++];
        Scene after = scene_after(playout, scene, move, bag);
        World next = *world;
        world_play(&next, move, NULL);
        int spread = (int)playout_estimate(playout, &after, next, FIRST_PLANNED_LOOK).spread;
        move->equity = world->mover ? -spread : spread;
        if (!is_thorough && move->equity > params->safe_margin)
            break;
    }
    move_list_keep_best(&screened, screened.count);
}

// The mover's moves, less those tried already, likeliest first.
static MoveList list_moves(Playout *playout, const Scene *scene, const World *world,
                           const MoveList *tried) {
    enum { LISTING_NODES = 30 };
    const Rack *rack = &world->racks[world->mover];
    RackIndex index;
    rack_index_init(&index, rack);
    MoveList moves = {0};
    recall_plays(playout->cache, scene->grid, rack, &index, rack_slots(rack), NULL, &moves);
    move_list_add(&moves, &(Move){.kind = MOVE_PASS});
    playout->nodes += LISTING_NODES;
    for (int i = 0; i < tried->count; i++) {
        int place = move_list_find(&moves, &tried->moves[i]);
        assert(place >= 0);
        moves.moves[place] = moves.moves[--moves.count];
    }
    order_moves(playout, scene, world, &moves);
    return moves;
}

// The best of one player's moves so far. Sums are of outcomes for that player.
typedef struct {
    int full; // the sum for winning every draw
    bool has_best;
    Move best; // of the moves whose sums are known
    int sum;
    int least;    // that some move is proven to reach
    int most;     // that any move so far might
    bool is_open; // some move might yet be better than `best`
} Choice;

static bool cannot_be_chosen(const Choice *choice, const Move *move, int most) {
    return choice->has_best &&
           (most < choice->sum ||
            (most == choice->sum && (most == 0 || !wins_tie(move, &choice->best))));
}

// Returns true if the move is the new best.
static bool offer(Choice *choice, const Move *move, int least, int most) {
    choice->least = max_int(choice->least, least);
    choice->most = max_int(choice->most, most);
    if (cannot_be_chosen(choice, move, most))
        return false;
    choice->is_open |= least < most;
    if (least < most)
        return false;
    choice->has_best = true;
    choice->best = *move;
    choice->sum = least;
    return true;
}

static bool is_perfect(const Choice *choice) {
    return choice->least == choice->full;
}

static void offer_own_move(Playout *playout, const Trial *trial, SplitList *list, Choice *choice) {
    int per_split = choice->full / list->weight;
    int least = 0;
    int most = choice->full;
    for (int i = 0; i < list->count && !cannot_be_chosen(choice, trial->move, most); i++) {
        Split split = list->splits[i];
        Proof proof = prove_split(playout, trial, &split, !choice->has_best);
        least += split.weight * proof.least;
        most -= split.weight * (per_split - proof.most);
        if (proof.most < per_split) { // it is likely to sink the next move too
            memmove(list->splits + 1, list->splits, (size_t)i * sizeof split);
            list->splits[0] = split;
        }
    }
    offer(choice, trial->move, least, most);
}

// Returns false if player 0's choice could not be settled.
static bool choose_own_move(Playout *playout, const Scene *scene, const World *world,
                            const Outlook *outlook, KnownMove *known) {
    SplitList list = splits_of(outlook, 0);
    Choice choice = {.full = list.weight * orders_of_bag(outlook->bag) * OUTCOME_WIN};
    MoveList moves = list_moves(playout, scene, world, &(MoveList){0});
    int tried = 0;
    for (; tried < moves.count && !is_perfect(&choice) && !is_spent(playout); tried++) {
        const Move *move = &moves.moves[tried];
        Trial trial = {outlook, move, scene_after(playout, scene, move, outlook->bag)};
        offer_own_move(playout, &trial, &list, &choice);
    }
    known->move = choice.best;
    known->outcome = is_perfect(&choice) ? OUTCOME_WIN : choice.sum == 0 ? OUTCOME_LOSS : -1;
    bool is_settled = is_perfect(&choice) || (tried == moves.count && !choice.is_open);
    move_list_free(&moves);
    free(list.splits);
    return is_settled;
}

// Player 0 is on turn again with tiles in the bag.
static OutcomeRange outcome_of_own_choice(Playout *playout, const Scene *scene, const World *world,
                                          const Rack *revealed) {
    Outlook outlook = outlook_in(world, revealed);
    const Rack racks[] = {outlook.rack, outlook.revealed};
    KnownMove choice = {.key = hash_bytes(scene->hash, racks, sizeof racks)};
    choice.key = hash_combine(hash_combine(choice.key, (uint64_t)outlook.spread),
                              (uint64_t)outlook.scoreless_turns);
    KnownMove *known = &playout->choices[choice.key % KNOWN_MOVES];
    if (known->key == choice.key)
        choice = *known;
    else if (choose_own_move(playout, scene, world, &outlook, &choice))
        *known = choice;
    else
        return any_outcome;
    if (choice.outcome >= 0)
        return (OutcomeRange){choice.outcome, choice.outcome};

    Trial trial = {&outlook, &choice.move, scene_after(playout, scene, &choice.move, outlook.bag)};
    Split split = split_in(world);
    Proof proof = prove_split(playout, &trial, &split, true);
    if (proof.least < proof.most)
        return any_outcome;
    Draw draws[MAX_DRAWS];
    int count = draws_of(&split, &choice.move, draws);
    Outcome outcome = proof_outcome(&proof, draw_number(world, &choice.move, draws, count));
    return (OutcomeRange){outcome, outcome};
}

// If the world's bag has tiles, player 0 is on turn.
static OutcomeRange outcome_in(Playout *playout, const Scene *scene, const World *world,
                               const Rack *revealed, bool expects_win) {
    const Rules *rules = &scene->grid->rules;
    if (world_is_over(world, rules)) {
        Outcome outcome = outcome_of(world_final_spread(world, rules->alphabet));
        return (OutcomeRange){outcome, outcome};
    }
    if (is_spent(playout))
        return any_outcome;
    return world_bag(world) == 0 ? solve_outcome(playout, scene, world, expects_win)
                                 : outcome_of_own_choice(playout, scene, world, revealed);
}

// The worlds that one split leads to, between which the opponent cannot tell.
typedef struct {
    const Trial *trial;
    const Split *split;
    Draw draws[MAX_DRAWS];
    int count;
    int full;
} Worlds;

static World world_of(const Worlds *worlds, int draw) {
    const Trial *trial = worlds->trial;
    return world_after(trial->outlook, worlds->split, &worlds->draws[draw], trial->move);
}

static void add_outcome(Proof *proof, const Worlds *worlds, int draw, OutcomeRange range) {
    proof->least += worlds->draws[draw].weight * (int)range.least;
    proof->most -= worlds->draws[draw].weight * (OUTCOME_WIN - (int)range.most);
    proof->outcomes |= (uint64_t)range.least << 2 * draw;
}

// `outcomes` gets player 0's, if this is the opponent's best reply so far.
static void offer_reply(Playout *playout, const Worlds *worlds, const Move *reply, Choice *choice,
                        uint64_t *outcomes) {
    const Trial *trial = worlds->trial;
    Scene scene =
        scene_after(playout, &trial->scene, reply, trial->outlook->bag - trial->move->count);
    Rack played = move_tiles(reply);
    Rack revealed = rack_without(&trial->outlook->revealed, &played);
    Proof proof = {.most = worlds->full};
    for (int draw = 0;
         draw < worlds->count && !cannot_be_chosen(choice, reply, worlds->full - proof.least);
         draw++) {
        World world = world_of(worlds, draw);
        world_play(&world, reply, NULL);
        add_outcome(&proof, worlds, draw,
                    outcome_in(playout, &scene, &world, &revealed, choice->has_best));
    }
    if (offer(choice, reply, worlds->full - proof.most, worlds->full - proof.least))
        *outcomes = proof.outcomes;
}

static Proof prove_against_replies(Playout *playout, const Worlds *worlds) {
    const Scene *scene = &worlds->trial->scene;
    const Rack *rack = &worlds->split->other_rack;
    World first = world_of(worlds, 0);
    Choice choice = {.full = worlds->full};
    uint64_t outcomes = 0;

    // Step 1. What this rack did to another move will often do, above all if it kept the same
    // tiles.
    uint64_t key = hash_bytes(0, rack, sizeof *rack);
    Move *usual[] = {
        &playout->refutations[hash_combine(key, worlds->trial->move->slots) % KNOWN_REFUTATIONS],
        &playout->refutations[key % KNOWN_REFUTATIONS]};
    Move room[COUNT_OF(usual)];
    MoveList offered = {room, 0, COUNT_OF(room)};
    RackIndex index;
    rack_index_init(&index, rack);
    for (int i = 0; i < COUNT_OF(usual) && !is_perfect(&choice); i++) {
        Move reply = *usual[i];
        if (reply.count >= world_bag(&first) &&
            refit_play(scene->grid, &index, rack_slots(rack), &reply) &&
            move_list_find(&offered, &reply) < 0)
            offer_reply(playout, worlds, move_list_add(&offered, &reply), &choice, &outcomes);
    }

    // Step 2. All the others, unless one wins every draw.
    bool goes_on = !is_perfect(&choice) && !is_spent(playout);
    MoveList replies = goes_on ? list_moves(playout, scene, &first, &offered) : (MoveList){0};
    int tried = 0;
    for (; tried < replies.count && !is_perfect(&choice) && !is_spent(playout); tried++)
        offer_reply(playout, worlds, &replies.moves[tried], &choice, &outcomes);
    if (choice.sum > 0)
        *usual[0] = *usual[1] = choice.best;

    Proof proof = {choice.full - choice.most, choice.full - choice.least, outcomes};
    if (is_perfect(&choice))
        proof = (Proof){0};
    else if (!goes_on || tried < replies.count)
        proof.least = 0;
    else if (choice.is_open) // even if the sum is known, the draws that make it up are not
        proof.least = min_int(proof.least, proof.most - 1);
    move_list_free(&replies);
    return proof;
}

Proof prove_split(Playout *playout, const Trial *trial, const Split *split, bool expects_win) {
    const Rules *rules = &trial->scene.grid->rules;
    Worlds worlds = {trial, split, .full = orders_of_bag(split->bag.count) * OUTCOME_WIN};
    worlds.count = draws_of(split, trial->move, worlds.draws);
    Proof proof = {.most = worlds.full};
    World first = world_of(&worlds, 0);
    if (world_bag(&first) > 0 && !world_is_over(&first, rules)) {
        bool is_searchable =
            split->bag.count <= MAX_ENUMERATED_BAG && exchange_limit(rules, split->bag.count) == 0;
        return is_searchable && !is_spent(playout) ? prove_against_replies(playout, &worlds)
                                                   : proof;
    }
    for (int draw = 0; draw < worlds.count; draw++) {
        World world = world_of(&worlds, draw);
        add_outcome(&proof, &worlds, draw,
                    outcome_in(playout, &trial->scene, &world, NULL, expects_win));
    }
    return proof;
}

bool prove_spread(Playout *playout, const Trial *trial, const Split *split, int *spread) {
    const Rules *rules = &trial->scene.grid->rules;
    Draw draws[MAX_DRAWS];
    int count = draws_of(split, trial->move, draws);
    World world = world_after(trial->outlook, split, &draws[0], trial->move);
    if (world_is_over(&world, rules)) {
        *spread = world_final_spread(&world, rules->alphabet);
        return count == 1 || trial->move->kind == MOVE_PASS;
    }
    if (world_bag(&world) > 0)
        return false;
    Solver *solver = begin_endgame(playout, &trial->scene, &world);
    SearchResult result =
        playout->depth < UNLIMITED_DEPTH
            ? solver_search(solver, (Window){-UNBOUNDED, UNBOUNDED}, playout->depth, NULL)
            : (SearchResult){solver_converge(solver, NULL, world.spread - *spread), true};
    finish_endgame(playout);
    if (!solver->stopped)
        *spread = world.spread - result.value;
    return result.proven && !solver->stopped;
}
