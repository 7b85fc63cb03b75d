#include "train/samples.h"

#include <math.h>

#include "eval/equity.h"
#include "train/self_play.h"

// Drawing two tiles and keeping the one with fewer copies brings up rare racks more often. The
// fit does not mind: it asks what a rack is worth, not how likely it is.
static Rack draw_rack(const Alphabet *alphabet, Tile *tiles, int count, bool favour_rare,
                      Random *random) {
    Rack rack = {0};
    while (rack.count < RACK_SIZE) {
        int chosen = random_below(random, count);
        int rival = favour_rare && random_below(random, 2) ? random_below(random, count) : chosen;
        if (alphabet->counts[tiles[rival]] < alphabet->counts[tiles[chosen]])
            chosen = rival;
        Tile tile = tiles[chosen];
        rack_add(&rack, tile);
        tiles[chosen] = tiles[--count];
        tiles[count] = tile;
    }
    return rack;
}

static void try_racks(Samples *samples, Worker *worker, int bag, Random *random) {
    const Alphabet *alphabet = samples->rules->alphabet;
    TileCounts remaining = board_remaining(&worker->grid->board, alphabet);
    Tile tiles[MAX_TILES];
    int count = counts_list(&remaining, tiles);
    uint32_t numbers[RACKS_PER_BOARD];
    double surprises[RACKS_PER_BOARD];
    double total = 0;
    for (int i = 0; i < RACKS_PER_BOARD; i++) {
        Rack rack = draw_rack(alphabet, tiles, count, i % 3 == 0, random);
        numbers[i] = multiset_number(&samples->model->index, &rack);
        __builtin_prefetch(&samples->racks[numbers[i]]);
        hand_value_leaves(&worker->hand, samples->knowledge.leaves, &rack,
                          exchange_limit(samples->rules, bag));
        hand_prepare(worker->generator, worker->grid, &worker->hand);
        Move best = generate_best(worker->generator, worker->grid, &worker->hand);
        surprises[i] = best.equity -
                       EQUITY_PER_POINT * model_rack_value(samples->model, samples->traits, &rack);
        total += surprises[i];
    }
    // What the other racks make of this board says how rich it is, which is not the rack's doing.
    for (int i = 0; i < RACKS_PER_BOARD; i++) {
        double others = (total - surprises[i]) / (RACKS_PER_BOARD - 1);
        RackTally *tally = &samples->racks[numbers[i]];
        atomic_fetch_add_explicit(&tally->surprise, llround(surprises[i] - others),
                                  memory_order_relaxed);
        atomic_fetch_add_explicit(&tally->count, 1, memory_order_relaxed);
    }
}

static WinTally *win_tally(const Samples *samples, const World *world) {
    int lead = (int)lround(equity_to_points(world_lead(world)));
    return &samples->wins[world_unseen(world) * WIN_TABLE_WIDTH + WIN_TABLE_REACH +
                          clamp_int(lead, -WIN_TABLE_REACH, WIN_TABLE_REACH)];
}

void samples_add_game(Samples *samples, Worker *worker, int64_t number) {
    const Rules *rules = samples->rules;
    SelfPlay game;
    self_play_start(&game, rules, samples->seed, number);
    const World *world = &game.world;

    WinTally *turns[MAX_TILES];
    int turn_count = 0;
    for (; !self_play_is_over(&game); turn_count++) {
        if (turn_count < MAX_TILES)
            turns[turn_count] = win_tally(samples, world);
        // Near the end a leave is seldom drawn up to a full rack and played from.
        const Board *board = &game.view.position.board;
        if (world_bag(world) >= RACK_SIZE && board->tile_count > 0) {
            grid_catch_up(worker->grid, rules, samples->knowledge.lexicon, board);
            try_racks(samples, worker, world_bag(world), &game.random);
        }
        self_play_step(&game, worker, &samples->knowledge);
    }

    int half_wins = 2 * win_chance_at_end(world_final_spread(world, rules->alphabet)) / CERTAIN;
    for (int turn = 0; turn < min_int(turn_count, MAX_TILES); turn++) {
        atomic_fetch_add_explicit(&turns[turn]->half_wins, turn % 2 ? 2 - half_wins : half_wins,
                                  memory_order_relaxed);
        atomic_fetch_add_explicit(&turns[turn]->games, 1, memory_order_relaxed);
    }
}
