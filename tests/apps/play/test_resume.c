// Rebuilding a game from its record, and taking turns back.
#include "gcg/resume.h"
#include "gcg/write.h"
#include "player/player.h"
#include "support/support.h"

#define PLAYERS "#player1 a Ann\n#player2 b Bo\n"

static Move restless_move(Player *player, const Game *game, Random *random) {
    const View *view = game_view(game);
    int whim = random_below(random, 12);
    Rack some = rack_subset(view_rack(view), 6);
    if (whim < 2 && view_may_challenge(view))
        return (Move){.kind = MOVE_CHALLENGE};
    if (game_awaits_last_word(game))
        return move_pass();
    if (whim == 2)
        return exchange_limit(&view->rules, view->position.bag) ? move_exchange(&some)
                                                                : move_pass();
    Move move =
        player_think(player, &standard_setup()->knowledge, view, &(Request){.threads = 1}).move;
    if (whim < 6 && move.kind == MOVE_PLAY && view->rules.challenge != CHALLENGE_VOID)
        random_shuffle(random, move.tiles, move.count);
    return move;
}

// Returns the state from which each entry was played.
static GArray *play_out(Game *game, ChallengeRule rule, uint64_t seed) {
    Rules rules = standard_setup()->rules;
    rules.challenge = rule;
    GArray *states = g_array_new(FALSE, FALSE, sizeof(GameState));
    Random random = {seed};
    Player *player = player_new();
    Bag bag = bag_shuffled(rules.alphabet, seed);
    game_start(game, &rules, standard_setup()->knowledge.lexicon, &bag, (TimeControl){0});
    while (!game->ending) {
        GameState state = game->state;
        Move move = restless_move(player, game, &random);
        ck_assert(game_move(game, &move, NULL));
        if ((int)states->len < game_length(game))
            g_array_append_val(states, state);
    }
    player_free(player);
    return states;
}

static char *record_of(const Game *game) {
    GString *text = g_string_new(NULL);
    gcg_write(text, game, &(GcgLabels){.names = {"a", "b"}});
    return g_string_free(text, FALSE);
}

static Game *resume(const char *text, const Rules *rules) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GcgRecord) record = gcg_read(text, rules, &error);
    Game *game = game_new();
    if (!record ||
        !game_resume(game, rules, standard_setup()->knowledge.lexicon, record, 99, &error))
        ck_abort_msg("%s in:\n%s", error->message, text);
    return game;
}

static bool holds_every_tile(const GameState *state) {
    TileCounts rest = board_remaining(&state->view.position.board, state->view.rules.alphabet);
    counts_remove_rack(&rest, &state->racks[0]);
    counts_remove_rack(&rest, &state->racks[1]);
    for (int i = state->bag.first; i < state->bag.end; i++)
        counts_add(&rest, state->bag.tiles[i], -1);
    return memcmp(&rest, &(TileCounts){0}, sizeof rest) == 0;
}

static bool same_state(const GameState *a, const GameState *b) {
    return view_hash(&a->view) == view_hash(&b->view) && rack_equal(&a->racks[0], &b->racks[0]) &&
           rack_equal(&a->racks[1], &b->racks[1]) && bag_count(&a->bag) == bag_count(&b->bag) &&
           memcmp(&a->bag.tiles[a->bag.first], &b->bag.tiles[b->bag.first],
                  (size_t)bag_count(&a->bag)) == 0;
}

START_TEST(a_resumed_game_writes_the_same_record) {
    g_autoptr(Game) game = game_new();
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_array_unref(play_out(game, (ChallengeRule)_i, seed));
        g_autofree char *written = record_of(game);
        g_autoptr(Game) resumed = resume(written, &game_view(game)->rules);
        g_autofree char *rewritten = record_of(resumed);
        ck_assert_str_eq(rewritten, written);
        ck_assert_int_eq(resumed->ending, game->ending);
        for (int length = game_length(game) - 1; length >= 0; length--) {
            game_undo(resumed, length);
            if (!holds_every_tile(&resumed->state))
                ck_abort_msg("tiles are lost at turn %d of:\n%s", length, written);
        }
    }
}
END_TEST

START_TEST(undoing_brings_back_the_racks_and_the_bag) {
    g_autoptr(Game) game = game_new();
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(GArray) states = play_out(game, (ChallengeRule)_i, seed);
        for (int length = game_length(game) - 1; length >= 0; length--) {
            game_undo(game, length);
            if (game->ending ||
                !same_state(&game->state, &g_array_index(states, GameState, length)))
                ck_abort_msg("turn %d of game %d differs", length, (int)seed);
        }
    }
}
END_TEST

START_TEST(tiles_that_the_record_lacks_are_dealt) {
    g_autoptr(Game) game = resume(PLAYERS ">b: ACT 8G CAT +10 10\n"
                                          ">a: -4 +0 0\n"
                                          ">b: JQSXZ?? 8G ...S +6 16\n",
                                  &standard_setup()->rules);
    Rack kept = rack_of("JQXZ??");
    ck_assert(holds_every_tile(&game->state));
    ck_assert(rack_contains(&game->state.racks[0], &kept));
    ck_assert_int_eq(game_mover(game), 1);
    ck_assert_int_eq(view_rack(game_view(game))->count, RACK_SIZE);
    ck_assert_int_eq(game_turn(game, 1)->turn.move.count, 4);
    ck_assert_int_eq(game_final_score(game, 0), 16);
}
END_TEST

START_TEST(the_last_play_of_a_record_can_be_challenged) {
    Rules rules = standard_setup()->rules;
    rules.challenge = CHALLENGE_SINGLE;
    g_autoptr(Game) game = resume(PLAYERS ">a: ACEEETZ 8G CTA +10 10\n", &rules);
    ck_assert(game_move(game, &(Move){.kind = MOVE_CHALLENGE}, NULL));
    Rack before = rack_of("ACEEETZ");
    ck_assert(rack_equal(&game->state.racks[0], &before));
    ck_assert_int_eq(game_view(game)->position.board.tile_count, 0);
}
END_TEST

START_TEST(the_last_racks_outlast_a_failed_challenge) {
    Rules rules = standard_setup()->rules;
    rules.challenge = CHALLENGE_FIVE_POINT;
    g_autoptr(Game) game =
        resume(PLAYERS ">b: ACEEETZ 8G CAT +10 10\n#rack1 VVWWKJQ\n#rack2 EEEZ??X\n", &rules);
    ck_assert(game_move(game, &(Move){.kind = MOVE_CHALLENGE}, NULL));
    Rack racks[2] = {rack_of("EEEZ??X"), rack_of("VVWWKJQ")};
    ck_assert_mem_eq(game->state.racks, racks, sizeof racks);
    ck_assert(holds_every_tile(&game->state));
    ck_assert_int_eq(game_final_score(game, 0), 15);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_resumed_game_writes_the_same_record, 0, CHALLENGE_RULES);
    tcase_add_loop_test(tests, undoing_brings_back_the_racks_and_the_bag, 0, CHALLENGE_RULES);
    tcase_add_test(tests, tiles_that_the_record_lacks_are_dealt);
    tcase_add_test(tests, the_last_play_of_a_record_can_be_challenged);
    tcase_add_test(tests, the_last_racks_outlast_a_failed_challenge);
}
