#include "check/positions.h"

enum { BAGS_TO_TRY = 100, MIDGAME_TURNS = 8 };

TestGame test_game_new(const Setup *setup) {
    return (TestGame){setup, game_new(), player_new()};
}

void test_game_clear(TestGame *test) {
    game_free(test->game);
    player_free(test->partner);
}

void test_game_play_on(TestGame *test) {
    const Request request = {
        .strategy = {.midgame = MIDGAME_STATIC,
                     .endgame = ENDGAME_STATIC,
                     .params = default_search_params},
        .threads = 1,
    };
    const View *view = game_view(test->game);
    Move move = player_think(test->partner, &test->setup->knowledge, view, &request).move;
    game_move(test->game, &move, NULL);
}

static bool exchange_and_pass(Game *game) {
    for (int turn = 0; turn < 4; turn++) {
        Rack tiles = rack_subset(view_rack(game_view(game)), (SlotSet)bits_below(turn + 2));
        Move move = turn < 2 ? move_exchange(&tiles) : move_pass();
        if (!game_move(game, &move, NULL))
            return false;
    }
    return true;
}

// Opens with the rack's last tiles, in the hope that they spell nothing.
static bool lay_down_a_phony(Game *game) {
    enum { LENGTH = 4 };
    const View *view = game_view(game);
    int middle = view->rules.layout->size / 2;
    Move play = {.kind = MOVE_PLAY, .lane = (uint8_t)row_lane(middle), .count = LENGTH};
    for (int i = 0; i < LENGTH; i++) {
        play.squares |= bit(middle + i);
        play.tiles[i] = view_rack(view)->tiles[RACK_SIZE - 1 - i];
    }
    return game_move(game, &play, NULL);
}

static bool draw_both_rulings(TestGame *test) {
    const Move challenge = {.kind = MOVE_CHALLENGE};
    Game *game = test->game;
    if (!lay_down_a_phony(game) || !game_move(game, &challenge, NULL) ||
        !game_turn(game, 0)->turn.withdrawn)
        return false;
    test_game_play_on(test);
    return game_move(game, &challenge, NULL);
}

static bool last_play_has_blank(const View *view) {
    Rack used = move_tiles(&view->last_turn.move);
    return view->has_last_turn && view->last_turn.move.kind == MOVE_PLAY &&
           rack_count_of(&used, BLANK) > 0;
}

static bool is_reached(const Game *game, TestPosition position) {
    const View *view = game_view(game);
    int bag = view->position.bag;
    switch (position) {
    case AT_SECOND_MOVE:
    case AT_EXCHANGES:
        return view->position.board.tile_count > 0;
    case AT_MIDGAME:
        return game_length(game) >= MIDGAME_TURNS;
    case AT_BLANK_ON_RACK:
        return rack_count_of(view_rack(view), BLANK) > 0;
    case AT_BLANK_ON_BOARD:
        return last_play_has_blank(view);
    case AT_LOW_BAG:
        return bag > 0 && exchange_limit(&view->rules, bag) == 0;
    case AT_ENDGAME:
        return bag == 0 && view_rack(view)->count < RACK_SIZE;
    case AT_LAST_WORD:
        return game_awaits_last_word(game);
    default:
        return true;
    }
}

static bool try_bag(TestGame *test, TestPosition position, uint64_t seed) {
    Rules rules = test->setup->rules;
    if (position == AT_RULINGS || position == AT_LAST_WORD)
        rules.challenge = CHALLENGE_FIVE_POINT;
    Bag bag = bag_shuffled(rules.alphabet, seed);
    Game *game = test->game;
    game_start(game, &rules, test->setup->knowledge.lexicon, &bag, (TimeControl){0});
    while (!game->ending && !is_reached(game, position))
        test_game_play_on(test);
    if (game->ending)
        return false;
    if (position == AT_EXCHANGES)
        return exchange_and_pass(game);
    return position != AT_RULINGS || draw_both_rulings(test);
}

bool test_game_reach(TestGame *test, TestPosition position) {
    for (int bag = 0; bag < BAGS_TO_TRY; bag++)
        if (try_bag(test, position, hash_combine(position, (uint64_t)bag)))
            return true;
    return false;
}
