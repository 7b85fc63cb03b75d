// The search against a passing opponent must agree with trying every order of every play.
#include "search/endgame/lasttiles.h"
#include "search/endgame/solver.h"
#include "support/thinking.h"
#include "support/toy.h"

static MoveList plays_of(const Grid *grid, const Rack *rack) {
    RackIndex index;
    rack_index_init(&index, rack);
    MoveList plays = {0};
    generate_plays(grid, &index, rack_slots(rack), NULL, &plays);
    return plays;
}

static int plain_solitaire(const Grid *grid, const Rack *rack, int their_points);

static int plain_solitaire_after(const Grid *grid, const Rack *rack, const Move *play,
                                 int their_points) {
    Rack leave = move_leave(play, rack);
    if (leave.count == 0)
        return 2 * their_points;
    static Grid by_tiles_left[RACK_SIZE];
    Grid *after = &by_tiles_left[leave.count];
    grid_branch(after, grid);
    grid_play(after, play);
    return plain_solitaire(after, &leave, their_points);
}

static int plain_solitaire(const Grid *grid, const Rack *rack, int their_points) {
    int best = their_points - rack_points(rack, grid->rules.alphabet);
    MoveList plays = plays_of(grid, rack);
    for (const Move *play = plays.moves; play < plays.moves + plays.count; play++)
        best = max_int(best, play->score + plain_solitaire_after(grid, rack, play, their_points));
    move_list_free(&plays);
    return best;
}

// Returns how many plays were ruled out by their own exact value, which is the closest call.
static int assert_last_tiles_bounded(const Grid *grid, const EndgameSide *side) {
    MoveList plays = plays_of(grid, &side->rack);
    LastTiles last;
    last_tiles_begin(&last, grid, side, &plays);
    int tight = 0;
    for (const Move *play = plays.moves; play < plays.moves + plays.count; play++) {
        SlotSet leave = rack_slots(&side->rack) & ~play->slots;
        if (!leave || count_bits(leave) > 2)
            continue;
        int gain = plain_solitaire_after(grid, &side->rack, play, 0);
        if (!last_tiles_may_exceed(&last, play, leave, gain - 1))
            ck_abort_msg("the last tiles gain %d, which is more than their bound", gain);
        tight += !last_tiles_may_exceed(&last, play, leave, gain);
    }
    move_list_free(&plays);
    return tight;
}

// The table is kept from one question to the next, as in a proof.
static int assert_solved(const View *view, const Lexicon *lexicon, Rack rack, int seed) {
    Solver *solver = allocate(1, sizeof *solver);
    TranspositionTable *table = allocate(1, sizeof *table);
    Grid *grid = grid_new(kernel_for_this_cpu());
    grid_load(grid, &view->rules, lexicon, &view->position.board);
    EndgameStart start = endgame_start_of(view, grid);
    start.racks[0] = rack;
    int value = plain_solitaire(grid, &rack, rack_points(&start.racks[1], view->rules.alphabet));
    tt_reset(table, 1 << 16);
    solver_begin(solver, &default_search_params, &start, table);
    for (int step = -2; step < 2; step++) {
        int floor = seed % 2 ? value + step : value - 1 - step;
        uint16_t first;
        ck_assert_int_eq(solitaire_exceeds(&solver->solitaire, floor, &first), floor < value);
    }
    int tight = assert_last_tiles_bounded(grid, &solver->state.sides[0]);
    solver_free(solver);
    tt_free(table);
    free(solver);
    free(table);
    free(grid);
    return tight;
}

static Rack some_of(Rack rack, int count, Random *random) {
    while (rack.count > count)
        rack_remove(&rack, rack.tiles[random_below(random, rack.count)]);
    return rack;
}

// On so small a board nearly all plays meet, and many join two others.
START_TEST(it_equals_trying_every_order_on_toy_boards) {
    int tight = 0;
    for (int seed = 0, positions = 0; positions < 150; seed++) {
        Toy toy;
        bool is_wordy = seed % 4; // then most words are valid, as the bounds suppose
        toy_init(&toy, seed, 16, is_wordy ? 150 : 30);
        OpenGame game;
        open_game_start(&game, &toy.rules, seed);
        if (!toy_play_down_to(&toy, &game, is_wordy ? 12 : 10))
            continue;
        Rack rack = some_of(*view_rack(&game.view), is_wordy ? 3 : 5, &game.random);
        tight += assert_solved(&game.view, toy.knowledge.lexicon, rack, seed);
        positions++;
    }
    ck_assert_int_gt(tight, 500);
}
END_TEST

START_TEST(it_equals_trying_every_order_on_real_boards) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    Random random = {1};
    int tight = 0;
    for (int row = 0; row < 16; row++) {
        View view = view_of(*(char **)rows->pdata[row]);
        Rack rack = some_of(*view_rack(&view), 4, &random);
        if (rack.count > 1 && rack.tiles[1] == BLANK)
            continue;
        bool is_large = row % 4 == 0 && rack.tiles[0] != BLANK;
        tight += assert_solved(&view, standard_setup()->knowledge.lexicon,
                               some_of(rack, is_large ? 4 : 3, &random), row);
    }
    ck_assert_int_gt(tight, 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, it_equals_trying_every_order_on_toy_boards);
    tcase_add_test(tests, it_equals_trying_every_order_on_real_boards);
}
