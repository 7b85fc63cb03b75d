#include "search/inference/inference.h"

#include <math.h>

#include "search/instinct.h"

typedef struct {
    Inference *inference;
    const SearchContext *search;
    Grid *before; // the board that the opponent saw
    int bag_before;
    Rack shown; // the tiles that the move used, if they were seen
    int capacity;
    struct { // a cache line of its own
        _Alignas(CACHE_LINE) atomic_int next;
    };
} Weighing;

static int leave_size(const View *view) {
    return RACK_SIZE - view->last_turn.move.count;
}

const char *inference_obstacle(const View *view) {
    const Turn *last = &view->last_turn;
    if (view->position.bag == 0)
        return "the bag is empty, so there is nothing to infer";
    if (!view->has_last_turn || last->move.kind == MOVE_PASS || last->withdrawn ||
        last->costs_a_turn)
        return "the opponent's last turn must be known, and be a play or an exchange";
    if (view_other_rack(view)->count > leave_size(view))
        return "more of the other rack is known than the last move kept";
    return NULL;
}

static void add_guess(void *context, const Rack *tiles, double ways) {
    Weighing *weighing = context;
    Inference *inference = weighing->inference;
    if (inference->count < weighing->capacity) {
        InferLine guess = {inference->known, ways};
        for (int slot = 0; slot < tiles->count; slot++)
            rack_add(&guess.leave, tiles->tiles[slot]);
        inference->lines[inference->count] = guess;
    }
    inference->count++;
}

// How many different collections of `size` tiles there are.
static double count_collections(const TileCounts *supply, int size) {
    double ways[RACK_SIZE + 1] = {1};
    for (int tile = 0; tile < MAX_KINDS; tile++)
        for (int total = size; total > 0; total--)
            for (int copies = 1; copies <= min_int(total, supply->counts[tile]); copies++)
                ways[total] += ways[total - copies];
    return ways[size];
}

// An exchange of unseen tiles leaves the whole rack to be guessed.
static void list_guesses(Weighing *weighing) {
    const View *view = weighing->search->view;
    TileCounts supply = position_unknown_tiles(&view->rules, &view->position);
    if (view->last_turn.move.kind == MOVE_EXCHANGE)
        for (int slot = 0; slot < weighing->shown.count; slot++)
            counts_add(&supply, weighing->shown.tiles[slot],
                       -(supply.counts[weighing->shown.tiles[slot]] > 0));
    int size =
        min_int(RACK_SIZE - weighing->shown.count - weighing->inference->known.count, supply.total);
    Random random = random_stream(weighing->search->seed, view_hash(view));
    InferLine *lines = weighing->inference->lines;
    if (count_collections(&supply, size) <= weighing->capacity) {
        multiset_each(&supply, size, add_guess, weighing);
        // In a random order, so that a search cut short has still seen a fair sample.
        for (int last = weighing->inference->count - 1; last > 0; last--) {
            InferLine *chosen = &lines[random_below(&random, last + 1)];
            InferLine line = *chosen;
            *chosen = lines[last];
            lines[last] = line;
        }
        return;
    }
    Tile tiles[MAX_TILES];
    int total = counts_list(&supply, tiles);
    while (weighing->inference->count < weighing->capacity) {
        Rack drawn = random_rack(&random, tiles, total, size);
        add_guess(weighing, &drawn, 1);
    }
}

// The best exchange of as many tiles as were seen to go, which keeps those known to have stayed.
static Move likeliest_exchange(const Weighing *weighing, const Hand *hand) {
    Move best = {.equity = INT32_MIN};
    for (SlotSet slots = 1; slots <= rack_slots(&hand->rack); slots++) {
        if (count_bits(slots) != weighing->search->view->last_turn.move.count ||
            hand->bonus[slots] <= best.equity)
            continue;
        Rack kept = rack_subset(&hand->rack, rack_slots(&hand->rack) & ~slots);
        if (rack_contains(&kept, &weighing->inference->known))
            best = hand_exchange(hand, slots);
    }
    return best;
}

// Of a move that loses this much static equity. One who looks ahead strays further as the bag runs
// out, and so picks any one move less often. Taking them for static would then mislead us.
static double likelihood(const Weighing *weighing, double loss) {
    const SearchParams *params = weighing->search->params;
    double usual = params->inference_tolerance;
    double tolerance = hypot(usual, instinct_late_error(params, weighing->bag_before));
    return params->static_odds * exp(-loss / params->static_tolerance) +
           usual / tolerance * exp(-loss / tolerance) + params->least_likelihood;
}

static void weigh_guess(const Weighing *weighing, Worker *worker, InferLine *guess) {
    Rack rack = guess->leave;
    for (int slot = 0; slot < weighing->shown.count; slot++)
        rack_add(&rack, weighing->shown.tiles[slot]);
    Hand *hand = &worker->hand;
    const SearchContext *search = weighing->search;
    search->evaluator->value_leaves(
        search->evaluator, hand, &rack,
        exchange_limit(&weighing->search->view->rules, weighing->bag_before));
    hand_prepare(worker->generator, weighing->before, hand);

    Move seen = weighing->search->view->last_turn.move;
    if (weighing->search->view->last_turn.tiles_hidden)
        seen = likeliest_exchange(weighing, hand);
    else
        seen.equity = seen.score * EQUITY_PER_POINT + hand->bonus[rack_slots_used(&rack, &seen)];
    Move best = generate_best(worker->generator, weighing->before, hand);
    guess->leave = move_leave(&seen, &rack);
    guess->probability *=
        likelihood(weighing, fmax(0, equity_to_points(best.equity - seen.equity)));
}

// Guesses are taken in order and always finished, so those weighed are a prefix. They are too quick
// for many threads to take them singly.
static void weigh_guesses(void *context, int thread) {
    enum { AT_ONCE = 8 };
    Weighing *weighing = context;
    Inference *inference = weighing->inference;
    while (!stop_reached(&weighing->search->stop) || weighing->next == 0) {
        int first = atomic_fetch_add(&weighing->next, AT_ONCE);
        if (first >= inference->count)
            return;
        for (int guess = first; guess < min_int(first + AT_ONCE, inference->count); guess++)
            weigh_guess(weighing, weighing->search->workers->each[thread],
                        &inference->lines[guess]);
    }
}

static int compare_leaves(const void *first, const void *second) {
    const InferLine *a = first;
    const InferLine *b = second;
    return memcmp(&a->leave, &b->leave, sizeof a->leave);
}

static int compare_probabilities(const void *first, const void *second) {
    const InferLine *a = first;
    const InferLine *b = second;
    if (a->probability != b->probability)
        return a->probability > b->probability ? -1 : 1;
    return compare_leaves(a, b);
}

static void merge_and_normalise(Inference *inference) {
    InferLine *lines = inference->lines;
    qsort(lines, (size_t)inference->count, sizeof *lines, compare_leaves);
    int distinct = 0;
    double total = 0;
    for (int i = 0; i < inference->count; i++) {
        total += lines[i].probability;
        if (distinct > 0 && compare_leaves(&lines[distinct - 1], &lines[i]) == 0)
            lines[distinct - 1].probability += lines[i].probability;
        else
            lines[distinct++] = lines[i];
    }
    inference->count = distinct;
    qsort(lines, (size_t)distinct, sizeof *lines, compare_probabilities);
    for (int i = 0; i < distinct; i++) {
        lines[i].probability /= total;
        inference->cumulative[i] = lines[i].probability + (i ? inference->cumulative[i - 1] : 0);
    }
}

int64_t infer(const SearchContext *search, Inference *inference, int racks) {
    const View *view = search->view;
    assert(racks > 0 && !inference_obstacle(view));
    const Move *move = &view->last_turn.move;
    inference_free(inference);
    *inference = (Inference){
        .lines = allocate((size_t)racks, sizeof(InferLine)),
        .cumulative = allocate((size_t)racks, sizeof(double)),
        .known = *view_other_rack(view),
    };
    Weighing weighing = {
        .inference = inference,
        .search = search,
        .before = search->workers->each[0]->grid,
        .bag_before = view->position.bag + (move->kind == MOVE_PLAY ? move->count : 0),
        .capacity = racks,
    };
    if (!view->last_turn.tiles_hidden)
        weighing.shown = move_tiles(move);
    Board before = view->position.board;
    board_take_back(&before, move);
    grid_load(weighing.before, &view->rules, search->grid->lexicon, &before);
    grid_refresh(weighing.before);

    list_guesses(&weighing);
    pool_run(search->workers->pool, weigh_guesses, &weighing);
    int tried = inference->count = min_int(inference->count, weighing.next);
    merge_and_normalise(inference);
    return tried;
}

void inference_free(Inference *inference) {
    free(inference->lines);
    free(inference->cumulative);
}

Rack inference_draw(const Inference *inference, Random *random) {
    double point = random_fraction(random);
    int low = 0;
    for (int high = inference->count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (inference->cumulative[middle] > point)
            high = middle;
        else
            low = middle + 1;
    }
    return rack_without(&inference->lines[low].leave, &inference->known);
}
