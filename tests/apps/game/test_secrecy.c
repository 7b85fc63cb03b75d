// Seeded properties of what a player is shown.
#include "engine/player_spec.h"
#include "game/game.h"
#include "protocol/position.h"
#include "support/support.h"

static Request request_of(const char *player) {
    g_autoptr(PlayerSpec) spec = player_spec_parse(player, NULL);
    g_auto(Options) options;
    options_init(&options);
    ck_assert(spec && player_spec_apply(spec, &options, NULL));
    return options_request(&options);
}

static Move think(Player *player, const Game *game, const Request *request) {
    return player_think(player, &standard_setup()->knowledge, game_view(game), request).move;
}

static Game *game_of(const Rules *rules, uint64_t seed) {
    Game *game = game_new();
    Bag bag = bag_shuffled(rules->alphabet, seed);
    game_start(game, rules, standard_setup()->knowledge.lexicon, &bag, (TimeControl){0});
    return game;
}

static void play(Game *game, const Move *move) {
    GError *error = NULL;
    if (!game_move(game, move, &error))
        ck_abort_msg("%s", error->message);
}

static Move exchange_first(const Game *game, int count) {
    Rack tiles = rack_subset(view_rack(game_view(game)), (SlotSet)bits_below(count));
    return move_exchange(&tiles);
}

// A static player that often exchanges and, where the rules allow, misspells and challenges.
static Move wayward_move(Player *player, const Game *game, Random *random) {
    const View *view = game_view(game);
    if (view_may_challenge(view) && random_below(random, 3) == 0)
        return (Move){.kind = MOVE_CHALLENGE};
    if (game_awaits_last_word(game))
        return move_pass();
    if (exchange_limit(&view->rules, view->position.bag) && random_below(random, 4) == 0)
        return exchange_first(game, 1 + random_below(random, RACK_SIZE));
    Request request = request_of("plodder");
    Move move = think(player, game, &request);
    if (view->rules.challenge != CHALLENGE_VOID && move.kind == MOVE_PLAY &&
        random_below(random, 3) == 0)
        random_shuffle(random, move.tiles, move.count);
    return move;
}

static char *position_line(const Game *game) {
    GString *line = g_string_new(NULL);
    game_write_position(line, game);
    return g_string_free(line, FALSE);
}

static bool same_turn(const Turn *a, const Turn *b) {
    return move_compare(&a->move, &b->move) == 0 && a->move.slots == b->move.slots &&
           rack_equal(&a->rack, &b->rack) && a->tiles_hidden == b->tiles_hidden &&
           a->withdrawn == b->withdrawn && a->upheld == b->upheld &&
           a->costs_a_turn == b->costs_a_turn && a->bonus == b->bonus;
}

static bool same_view(const View *a, const View *b) {
    const Position *first = &a->position;
    const Position *second = &b->position;
    for (int seat = 0; seat < 2; seat++)
        if (first->held[seat] != second->held[seat] || first->scores[seat] != second->scores[seat])
            return false;
    return view_hash(a) == view_hash(b) && first->mover == second->mover &&
           first->bag == second->bag && first->scoreless_turns == second->scoreless_turns &&
           a->has_last_turn == b->has_last_turn && same_turn(&a->last_turn, &b->last_turn);
}

static void assert_line_gives_view(const Game *game) {
    g_autofree char *line = position_line(game);
    g_autoptr(Command) command = command_parse(line, strlen(line));
    GError *error = NULL;
    g_autoptr(PositionText) text = position_text_parse(command, &error);
    View view;
    if (!text || !position_text_to_view(text, &game_view(game)->rules, &(View){0}, &view, &error))
        ck_abort_msg("%s in %s", error->message, line);
    if (!same_view(&view, game_view(game)))
        ck_abort_msg("the views differ after %s", line);
}

START_TEST(the_view_is_the_one_that_an_engine_builds_from_the_line) {
    Rules rules = standard_setup()->rules;
    rules.challenge = (ChallengeRule)_i;
    Player *player = player_new();
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(Game) game = game_of(&rules, seed);
        Random random = random_stream(seed, 0);
        g_auto(PositionLines) lines = {0};
        while (!game->ending) {
            assert_line_gives_view(game);
            g_autofree char *afresh = position_line(game);
            const char *kept = position_lines_update(&lines, game);
            if (!g_str_equal(kept, afresh))
                ck_abort_msg("%s\nis not\n%s", kept, afresh);
            Move move = wayward_move(player, game, &random);
            play(game, &move);
        }
        ck_assert_int_eq(bag_count(&game->state.bag), game_view(game)->position.bag);
    }
    player_free(player);
}
END_TEST

// Deals afresh all that `watcher` cannot see, except that the other rack holds `kept` and the
// watcher's next draws are `drawn`.
static void redeal(GameState *state, int watcher, const Rack *kept, const Rack *drawn,
                   Random *random) {
    TileCounts hidden = board_remaining(&state->view.position.board, state->view.rules.alphabet);
    counts_remove_rack(&hidden, &state->racks[watcher]);
    counts_remove_rack(&hidden, kept);
    counts_remove_rack(&hidden, drawn);
    Tile tiles[MAX_TILES];
    int count = counts_list(&hidden, tiles);
    random_shuffle(random, tiles, count);

    Rack *other = &state->racks[!watcher];
    for (*other = *kept; other->count < state->view.position.held[!watcher];)
        rack_add(other, tiles[--count]);
    if (state->view.position.mover != watcher)
        state->view.position.racks[!watcher] = *other;
    memcpy(tiles + count, drawn->tiles, drawn->count);
    Bag *bag = &state->bag;
    for (int i = 0; i < bag_count(bag); i++)
        bag->tiles[watcher == 1 ? bag->first + i : bag->end - 1 - i] = tiles[i];
}

// Repeats the other game's last turn as far as the watcher can tell, and no further.
static void mirror_turn(Game *twin, const Game *game, int watcher, Random *random) {
    const GameTurn *entry = game_turn(game, game_length(game) - 1);
    Move move = entry->turn.move;
    Rack kept = {0};
    Rack drawn = {0};
    if (entry->seat == watcher) {
        Rack leave = move_leave(&move, &entry->racks[watcher]);
        drawn = rack_without(&entry->refilled, &leave);
    } else if (move.kind == MOVE_PLAY) {
        kept = move_tiles(&move);
    }
    redeal(&twin->state, watcher, &kept, &drawn, random);
    if (entry->seat != watcher && move.kind == MOVE_EXCHANGE)
        move = exchange_first(twin, move.count);
    move.equity = random_below(random, 1000);
    play(twin, &move);
}

static const char *const watchers[] = {"plodder", "greedy:Endgame=static",
                                       "maven:Iterations=20,Candidates=4"};

static Move watch_both(Player *players[2], const Game *game, const Game *twin,
                       const Request *request) {
    g_autofree char *line = position_line(game);
    g_autofree char *twins_line = position_line(twin);
    ck_assert_str_eq(line, twins_line);
    ck_assert(same_view(game_view(game), game_view(twin)));
    Move move = think(players[0], game, request);
    Move twins_move = think(players[1], twin, request);
    ck_assert_msg(move_equal(&move, &twins_move), "the moves differ after %s", line);
    return move;
}

// Each Player also thinks for the opponent in its game, as in a match, and so has seen that rack.
START_TEST(hidden_tiles_change_neither_the_lines_nor_the_move) {
    Request request = request_of(watchers[_i]);
    Request opponent = request_of("plodder");
    Player *players[2] = {player_new(), player_new()};
    int differences = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        g_autoptr(Game) game = game_of(&standard_setup()->rules, seed);
        g_autoptr(Game) twin = game_of(&standard_setup()->rules, seed);
        Random random = random_stream(seed, 0);
        int watcher = (int)(seed % 2);
        while (!game->ending) {
            differences += !rack_equal(&game->state.racks[!watcher], &twin->state.racks[!watcher]);
            if (game_mover(game) != watcher)
                think(players[1], twin, &opponent);
            Move move = game_mover(game) == watcher ? watch_both(players, game, twin, &request)
                                                    : wayward_move(players[0], game, &random);
            play(game, &move);
            mirror_turn(twin, game, watcher, &random);
        }
    }
    ck_assert_int_gt(differences, 20);
    player_free(players[0]);
    player_free(players[1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_view_is_the_one_that_an_engine_builds_from_the_line, 0,
                        CHALLENGE_RULES);
    tcase_add_loop_test(tests, hidden_tiles_change_neither_the_lines_nor_the_move, 0,
                        G_N_ELEMENTS(watchers));
}
