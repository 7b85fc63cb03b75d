// What an endgame takes over from other positions must be what it would have found for itself.
#include "search/endgame/solver.h"
#include "support/naive.h"
#include "support/thinking.h"
#include "support/toy.h"

static bool is_the_same(const Move *a, const Move *b) {
    return move_equal(a, b) && a->score == b->score && a->slots == b->slots;
}

static void assert_recalled(PlayCache *cache, const Grid *grid, const Rack *rack, SlotSet slots,
                            const Footprint *footprint) {
    RackIndex index;
    rack_index_init(&index, rack);
    MoveList generated = {0};
    MoveList recalled = {0};
    generate_plays(grid, &index, slots, footprint, &generated);
    recall_plays(cache, grid, rack, &index, slots, footprint, &recalled);
    bool agrees = recalled.count == generated.count;
    for (int i = 0; agrees && i < generated.count; i++)
        agrees = is_the_same(&recalled.moves[i], &generated.moves[i]);
    ck_assert(agrees);
    move_list_free(&generated);
    move_list_free(&recalled);
}

// Each board is a move or two from the last, as in a search. The blank's plays overrun the cache.
START_TEST(cached_plays_are_the_generated_ones_in_order) {
    View view = self_play_view(1, 0);
    const Rack racks[] = {rack_of("AEEIRST"), rack_of("EEIRSTU"), rack_of("?AEEIRS")};
    Grid *root = grid_new(kernel_for_this_cpu());
    Grid *grid = grid_new(root->kernel);
    grid_load(root, &view.rules, standard_setup()->knowledge.lexicon, &view.position.board);
    RackIndex index;
    rack_index_init(&index, &racks[2]);
    MoveList moves = {0};
    generate_plays(root, &index, rack_slots(&racks[2]), NULL, &moves);
    PlayCache *cache = play_cache_new();
    Random random = {1};
    for (int trial = 0; trial < 1500; trial++) {
        const Move *move = &moves.moves[random_below(&random, moves.count)];
        Footprint footprint = {0};
        footprint_add(&footprint, &root->board, view.rules.layout->size, move);
        grid_branch(grid, root);
        grid_play(grid, move);
        const Rack *rack = &racks[random_below(&random, COUNT_OF(racks))];
        SlotSet slots = rack_slots(rack) & ~(1U << random_below(&random, 8)) &
                        ~(1U << random_below(&random, 8));
        assert_recalled(cache, grid, rack, rack_lowest_slots(rack, slots),
                        trial % 3 ? &footprint : NULL);
    }
    play_cache_empty(cache);
    grid_load(root, &view.rules, lexicon_of(view.rules.alphabet, "AT RE IS"), &view.position.board);
    assert_recalled(cache, root, &racks[0], rack_slots(&racks[0]), NULL);
    free(cache);
    move_list_free(&moves);
    free(grid);
    free(root);
}
END_TEST

// Returns how many of the plays fit.
static int assert_refitted(const Toy *toy, const View *view, const MoveList *plays) {
    Grid *grid = grid_new(kernel_for_this_cpu());
    grid_load(grid, &view->rules, toy->knowledge.lexicon, &view->position.board);
    const Rack *rack = view_rack(view);
    RackIndex index;
    rack_index_init(&index, rack);
    MoveList legal = {0};
    naive_plays(&view->rules, toy->knowledge.lexicon, &grid->board, rack, &legal);
    int fitted = 0;
    for (int i = 0; i < plays->count; i++) {
        Move play = plays->moves[i];
        bool fits = refit_play(grid, &index, rack_slots(rack), &play);
        int place = move_list_find(&legal, &play);
        if (fits ? place < 0 || play.score != legal.moves[place].score ||
                       play.slots != rack_slots_used(rack, &play)
                 : place >= 0)
            ck_abort_msg("play %d is refitted wrongly", i);
        fitted += fits;
    }
    move_list_free(&legal);
    free(grid);
    return fitted;
}

START_TEST(a_play_from_another_position_fits_only_where_it_is_legal) {
    int fitted = 0;
    int offered = 0;
    for (int seed = 0; seed < 10; seed++) {
        Toy toy;
        toy_init(&toy, seed, 24, 30);
        MoveList seen = {0};
        MoveList plays = {0};
        for (int number = 0; number < 8; number++) {
            OpenGame game;
            open_game_start(&game, &toy.rules, number);
            if (!toy_play_down_to(&toy, &game, 24 - number))
                continue;
            fitted += assert_refitted(&toy, &game.view, &seen);
            offered += seen.count;
            naive_plays(&toy.rules, toy.knowledge.lexicon, &game.view.position.board,
                        view_rack(&game.view), &plays);
            for (int i = 0; i < plays.count; i++)
                move_list_add(&seen, &plays.moves[i]);
        }
        move_list_free(&seen);
        move_list_free(&plays);
    }
    ck_assert(fitted > 100 && offered - fitted > 100);
}
END_TEST

// One solver meets every position, so it brings refutations from other boards and other words.
START_TEST(proofs_by_old_refutations_equal_plain_negamax) {
    SearchParams params = default_search_params;
    Solver *solver = allocate(1, sizeof *solver);
    TranspositionTable *table = allocate(1, sizeof *table);
    for (int seed = 0, positions = 0; positions < 60; seed++) {
        Toy toy;
        toy_init(&toy, seed, 16, 30);
        OpenGame game;
        open_game_start(&game, &toy.rules, seed);
        if (!toy_play_down_to(&toy, &game, 6))
            continue;
        View *view = &game.view;
        view->rules.scoreless_limit = 2;
        view->position.scoreless_turns = 0;
        Grid *grid = grid_new(kernel_for_this_cpu());
        grid_load(grid, &view->rules, toy.knowledge.lexicon, &view->position.board);
        EndgameStart start = endgame_start_of(view, grid);
        int value = naive_endgame(&view->rules, toy.knowledge.lexicon, &view->position);
        for (int alpha = value - 3; alpha < value + 3; alpha++) {
            params.quick_proof_nodes = alpha % 2 ? 1 : 32; // with 1, many are given up
            tt_reset(table, 1 << 16);
            solver_begin(solver, &params, &start, table);
            SearchResult result =
                solver_search(solver, (Window){alpha, alpha + 1}, UNLIMITED_DEPTH, NULL);
            ck_assert(result.proven && !solver->stopped);
            ck_assert(result.value > alpha ? result.value <= value : result.value >= value);
        }
        free(grid);
        positions++;
    }
    solver_free(solver);
    tt_free(table);
    free(solver);
    free(table);
}
END_TEST

START_TEST(a_confined_table_leaves_the_rest_of_its_memory_alone) {
    enum { BYTES = 1 << 16, POSITIONS = 64, ENTRY_BYTES = 16 };
    TranspositionTable *table = allocate(1, sizeof *table);
    tt_reset(table, BYTES);
    tt_confine(table, POSITIONS);
    for (uint64_t number = 1; number < 1000; number++) {
        tt_write(table, scramble(number), 3, (TTEntry){.lower = 5, .upper = 9});
        ck_assert_int_eq(tt_read(table, scramble(number)).upper, 9);
    }
    int touched = 0;
    for (int byte = POSITIONS * ENTRY_BYTES + 2 * CACHE_LINE; byte < BYTES; byte++)
        touched += ((const char *)table->memory)[byte] != 0;
    ck_assert_int_eq(touched, 0);
    tt_reset(table, BYTES);
    ck_assert_uint_ge(table->bucket_count, BYTES / CACHE_LINE);
    tt_free(table);
    free(table);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_confined_table_leaves_the_rest_of_its_memory_alone);
    tcase_add_test(tests, cached_plays_are_the_generated_ones_in_order);
    tcase_add_test(tests, a_play_from_another_position_fits_only_where_it_is_legal);
    tcase_add_test(tests, proofs_by_old_refutations_equal_plain_negamax);
}
