#include "game/game.h"
#include "gcg/write.h"
#include "support/support.h"

#define START "position cgp " EMPTY_BOARD " / 0/0 0 moves"

// A game on just the tiles given, in the order given.
typedef struct {
    Alphabet alphabet;
    Rules rules;
    Bag bag;
    Game *game;
} Deal;

static void add_tiles(Deal *deal, const char *letters) {
    for (; *letters; letters++) {
        Tile tile = rack_of((char[]){*letters, '\0'}).tiles[0];
        deal->bag.tiles[deal->bag.end++] = tile;
        deal->alphabet.counts[tile]++;
        deal->alphabet.total++;
    }
}

static void restart(Deal *deal, TimeControl control) {
    game_start(deal->game, &deal->rules, standard_setup()->knowledge.lexicon, &deal->bag, control);
}

static Deal *deal_new(ChallengeRule rule, const char *first, const char *bag, const char *second) {
    Deal *deal = g_new0(Deal, 1);
    deal->alphabet = *standard_setup()->rules.alphabet;
    memset(deal->alphabet.counts, 0, sizeof deal->alphabet.counts);
    deal->alphabet.total = 0;
    add_tiles(deal, first);
    add_tiles(deal, bag);
    add_tiles(deal, second);
    deal->rules = rules_standard(&deal->alphabet, standard_setup()->rules.layout);
    deal->rules.challenge = rule;
    deal->game = game_new();
    restart(deal, (TimeControl){0});
    return deal;
}

static void deal_free(Deal *deal) {
    game_free(deal->game);
    g_free(deal);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Deal, deal_free)

static Deal *usual_deal(ChallengeRule rule) {
    return deal_new(rule, "ACTEINS", "OOOUUULL", "QVVDEGR");
}

static Move move_of(const Game *game, const char *text) {
    const View *view = game_view(game);
    Turn turn;
    ck_assert_msg(turn_parse(&view->rules, &view->position.board, text, &turn, NULL), "%s", text);
    return turn.move;
}

static void play(Game *game, const char *moves) {
    g_auto(GStrv) texts = g_strsplit(moves, " ", -1);
    for (char **text = texts; *text; text++) {
        Move move = move_of(game, *text);
        GError *error = NULL;
        if (!game_move(game, &move, &error))
            ck_abort_msg("%s: %s", *text, error->message);
    }
}

static void assert_refused(Game *game, const char *text, const char *part_of_message) {
    Move move = move_of(game, text);
    int length = game_length(game);
    GError *error = NULL;
    ck_assert(!game_move(game, &move, &error));
    assert_error(error, ERROR_BAD_MOVE, part_of_message);
    ck_assert_int_eq(game_length(game), length);
}

static void assert_position(const Game *game, const char *expected) {
    g_autoptr(GString) line = g_string_new(NULL);
    game_write_position(line, game);
    ck_assert_str_eq(line->str, expected);
}

static void assert_events(const Game *game, const char *expected) {
    g_autoptr(GString) gcg = g_string_new(NULL);
    gcg_write(gcg, game, &(GcgLabels){.names = {"a", "b"}});
    ck_assert_str_eq(strchr(gcg->str, '>'), expected);
}

START_TEST(each_seat_draws_from_its_own_end) {
    const Alphabet *alphabet = standard_setup()->rules.alphabet;
    Bag alone = bag_shuffled(alphabet, 5);
    Bag shared = bag_shuffled(alphabet, 5);
    for (int round = 0; round < 7; round++) {
        Rack racks[3] = {0};
        bag_refill(&alone, _i, &racks[0]);
        bag_refill(&shared, !_i, &racks[1]);
        bag_refill(&shared, _i, &racks[2]);
        ck_assert(rack_equal(&racks[0], &racks[2]));
    }
    ck_assert_int_eq(bag_count(&shared), 2);
}
END_TEST

START_TEST(an_exchange_keeps_the_order_of_the_rest_and_may_go_anywhere) {
    enum { TILES = RACK_SIZE + 5, MARKED = 26 };
    uint64_t places = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Bag bag = bag_shuffled(standard_setup()->rules.alphabet, seed);
        for (bag.end = 0; bag.end < TILES; bag.end++)
            bag.tiles[bag.end] = (Tile)bag.end;
        bag_refill(&bag, _i, &(Rack){0});
        Tile next = bag.tiles[bag.first];
        bag_put_back(&bag, _i, &(Rack){{MARKED}, 1});
        for (int place = 0; place < bag_count(&bag); place++) {
            if (bag.tiles[bag.first + place] == MARKED)
                places |= bit(place);
            else
                ck_assert_int_eq(bag.tiles[bag.first + place], next++);
        }
    }
    ck_assert_uint_eq(places, bits_below(6));
}
END_TEST

START_TEST(illegal_moves_are_refused) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_VOID);
    assert_refused(deal->game, "8G.DOG", "does not hold");
    assert_refused(deal->game, "1A.CAT", "start square");
    assert_refused(deal->game, "8G.CTA", "CTA is not in open-english");
    Move gapped = move_of(deal->game, "8G.CAT");
    gapped.squares ^= bit(8) | bit(9);
    ck_assert(!game_move(deal->game, &gapped, NULL));
    play(deal->game, "8G.CAT");
    assert_refused(deal->game, "challenge", "no play that can be challenged");
    assert_refused(deal->game, "ex.Q", "too few tiles");
}
END_TEST

START_TEST(the_referee_scores_a_move_itself) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_VOID);
    Move boast = move_of(deal->game, "8G.CAT");
    boast.score = 1000;
    ck_assert(game_move(deal->game, &boast, NULL));
    ck_assert_int_eq(game_final_score(deal->game, 0), 10);
}
END_TEST

START_TEST(the_other_player_sees_an_exchange_as_a_count) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_VOID);
    assert_position(deal->game, START " rack.ACEINST");
    play(deal->game, "ex.CA");
    assert_position(deal->game, START " ex.2 rack.DEGQRVV");
    play(deal->game, "ex.QVV");
    assert_position(deal->game, START " ex.AC ex.3 rack.EINOOST");
}
END_TEST

START_TEST(going_out_gains_twice_the_other_rack) {
    g_autoptr(Deal) deal = deal_new(CHALLENGE_VOID, "RETAINS", "", "QVVDEGR");
    play(deal->game, "8H.RETAINS");
    ck_assert_int_eq(deal->game->ending, ENDING_OUT);
    ck_assert_int_eq(game_winner(deal->game), 0);
    ck_assert_int_eq(game_final_score(deal->game, 1), 0);
    assert_events(deal->game, ">a: AEINRST 8H RETAINS +66 66\n>a: (DEGQRVV) +48 114\n");
    assert_refused(deal->game, "pass", "over");
}
END_TEST

START_TEST(only_the_sixth_scoreless_turn_ends_a_game) {
    g_autoptr(Deal) deal = deal_new(CHALLENGE_VOID, "ACTEINS", "", "QVVDEGR");
    for (int game = 0; game < 2; game++) {
        restart(deal, (TimeControl){0});
        play(deal->game, "pass pass pass pass 8G.CAT");
        for (int turn = 0; turn < 6; turn++) {
            ck_assert_int_eq(deal->game->ending, ENDING_NONE);
            play(deal->game, "pass");
        }
        ck_assert_int_eq(deal->game->ending, ENDING_SCORELESS);
        ck_assert_int_eq(game_length(deal->game), 11);
    }
}
END_TEST

START_TEST(exchanges_and_phonies_are_scoreless_turns) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_SINGLE);
    play(deal->game, "ex.A pass pass pass pass 8G.VVQ");
    ck_assert_int_eq(deal->game->ending, ENDING_NONE);
    play(deal->game, "challenge");
    ck_assert_int_eq(deal->game->ending, ENDING_SCORELESS);
}
END_TEST

START_TEST(a_pass_out_costs_each_player_their_own_rack) {
    g_autoptr(Deal) deal = deal_new(CHALLENGE_VOID, "QAEINST", "", "VVAEINS");
    GameState *state = &deal->game->state;
    for (int seat = 0; seat < 2; seat++) {
        state->view.position.racks[seat] = state->racks[seat] = rack_of(seat ? "VV" : "Q");
        state->revealed[seat] = state->racks[seat];
        state->view.position.held[seat] = state->racks[seat].count;
        state->view.position.scores[seat] = 300;
    }
    play(deal->game, "pass pass pass pass pass pass");
    ck_assert_int_eq(game_final_score(deal->game, 0), 290);
    ck_assert_int_eq(game_final_score(deal->game, 1), 292);
    ck_assert_int_eq(game_winner(deal->game), 1);
    // The record counts from zero, since it holds no move that made the 300.
    assert_events(deal->game,
                  ">a: Q - +0 0\n>b: VV - +0 0\n>a: Q - +0 0\n>b: VV - +0 0\n"
                  ">a: Q - +0 0\n>b: VV - +0 0\n>a: Q (Q) -10 -10\n>b: VV (VV) -8 -8\n");
}
END_TEST

START_TEST(a_challenged_phony_comes_off) {
    g_autoptr(Deal) deal = usual_deal((ChallengeRule)_i);
    play(deal->game, "8G.CTA challenge");
    if (_i == CHALLENGE_TRIPLE) {
        ck_assert_int_eq(deal->game->ending, ENDING_CHALLENGE);
        ck_assert_int_eq(game_winner(deal->game), 1);
        return;
    }
    Rack shown = rack_of("ACT");
    assert_position(deal->game, START " phony.8G.CTA rack.DEGQRVV");
    ck_assert(rack_equal(view_other_rack(game_view(deal->game)), &shown));
    ck_assert_int_eq(bag_count(&deal->game->state.bag), 8);
    assert_refused(deal->game, "challenge", "no play that can be challenged");
    assert_events(deal->game, ">a: ACEINST 8G CTA +10 10\n>a: ACEINST -- -10 0\n");
}
END_TEST

static const struct {
    ChallengeRule rule;
    int score;
    const char *position;
    const char *ruling;
} upheld[] = {
    {CHALLENGE_SINGLE, 10, "8G.CAT.ACT.0.0 rack.DEGQRVV", ">a: EINOOOS (challenge) +0 10\n"},
    {CHALLENGE_FIVE_POINT, 15, "8G.CAT.ACT.5.0 rack.DEGQRVV", ">a: EINOOOS (challenge) +5 15\n"},
    {CHALLENGE_TEN_POINT, 20, "8G.CAT.ACT.10.0 rack.DEGQRVV", ">a: EINOOOS (challenge) +10 20\n"},
    {CHALLENGE_DOUBLE, 10, "8G.CAT.ACT.0.1 rack.EINOOOS",
     ">b: DEGQRVV - +0 0\n#note #unsuccessful-challenge\n"},
};

START_TEST(a_valid_play_survives_one_challenge) {
    g_autoptr(Deal) deal = usual_deal(upheld[_i].rule);
    g_autofree char *position = g_strconcat(START " ", upheld[_i].position, NULL);
    g_autofree char *events = g_strconcat(">a: ACEINST 8G CAT +10 10\n", upheld[_i].ruling, NULL);
    play(deal->game, "8G.CAT challenge");
    assert_position(deal->game, position);
    assert_events(deal->game, events);
    ck_assert_int_eq(game_final_score(deal->game, 0), upheld[_i].score);
    assert_refused(deal->game, "challenge", "no play that can be challenged");
}
END_TEST

START_TEST(a_wrong_triple_challenge_loses_whatever_the_score) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_TRIPLE);
    play(deal->game, "8G.CAT H7.DAG challenge");
    ck_assert_int_eq(deal->game->ending, ENDING_CHALLENGE);
    ck_assert_int_gt(game_final_score(deal->game, 0), game_final_score(deal->game, 1));
    ck_assert_int_eq(game_winner(deal->game), 1);
}
END_TEST

START_TEST(a_play_that_goes_out_can_still_be_challenged) {
    g_autoptr(Deal) deal = deal_new(CHALLENGE_FIVE_POINT, "RETAINS", "", "QVVDEGR");
    play(deal->game, "8H.RETANIS");
    ck_assert(game_awaits_last_word(deal->game));
    assert_refused(deal->game, "H8.RED", "over");
    play(deal->game, "challenge pass 8H.RETAINS challenge");
    ck_assert_int_eq(deal->game->ending, ENDING_OUT);
    ck_assert_int_eq(game_final_score(deal->game, 0), 66 + 5 + 48);

    restart(deal, (TimeControl){0});
    play(deal->game, "8H.RETANIS pass");
    assert_events(deal->game, ">a: AEINRST 8H RETANIS +66 66\n>a: (DEGQRVV) +48 114\n");
}
END_TEST

START_TEST(overtime_costs_ten_points_a_minute_begun) {
    g_autoptr(Deal) deal = deal_new(CHALLENGE_VOID, "RETAINS", "", "QVVDEGR");
    restart(deal, (TimeControl){.initial_ms = 1000, .increment_ms = 2000});
    GameClock *clock = &deal->game->clocks[1];
    game_clock_press(clock, NS_PER_SECOND);
    ck_assert_int_eq(game_clock_penalty(clock), 0);
    game_clock_press(clock, 2 * NS_PER_SECOND + 1);
    ck_assert_int_eq(game_clock_left_ms(clock), 1999);
    ck_assert_int_eq(game_clock_penalty(clock), 10);
    game_clock_press(clock, 62 * NS_PER_SECOND);
    play(deal->game, "8H.RETAINS");
    ck_assert_int_eq(game_final_score(deal->game, 1), -20);
    assert_events(deal->game, ">a: AEINRST 8H RETAINS +66 66\n>a: (DEGQRVV) +48 114\n"
                              ">b: DEGQRVV (time) -20 -20\n");
}
END_TEST

START_TEST(names_stay_text_in_a_gcg) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_VOID);
    play(deal->game, "8G.CAT H7.DAG");
    g_autoptr(GString) gcg = g_string_new(NULL);
    gcg_write(gcg, deal->game, &(GcgLabels){{"ñ\n>x", "ñ:>x"}, .note = "one\r\n>two"});
    ck_assert_str_eq(gcg->str, "#character-encoding UTF-8\n"
                               "#player1 ñ_>x_1 ñ >x\n"
                               "#player2 ñ_>x_2 ñ:>x\n"
                               "#description Played with #lexicon open-english\n"
                               "#tile-distribution english\n"
                               ">ñ_>x_1: ACEINST 8G CAT +10 10\n"
                               ">ñ_>x_2: DEGQRVV H7 D.G +5 5\n"
                               "#note one  >two\n");
}
END_TEST

// Other spellings of these endings are ones that MAGPIE refuses.
START_TEST(a_challenge_of_the_last_play_is_no_pass) {
    g_autoptr(Deal) deal = deal_new(CHALLENGE_DOUBLE, "RETAINS", "", "QVVDEGR");
    play(deal->game, "8H.RETAINS challenge");
    assert_events(deal->game, ">a: AEINRST 8H RETAINS +66 66\n>a:  (challenge) +0 66\n"
                              "#note #unsuccessful-challenge\n>a: (DEGQRVV) +48 114\n");
}
END_TEST

START_TEST(a_game_without_moves_has_no_note) {
    g_autoptr(Deal) deal = usual_deal(CHALLENGE_VOID);
    g_autoptr(GString) gcg = g_string_new(NULL);
    gcg_write(gcg, deal->game, &(GcgLabels){{"a", "b"}, .note = "a forfeits"});
    ck_assert(strstr(gcg->str, "\n#description a forfeits\n") && !strstr(gcg->str, "#note"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_challenge_of_the_last_play_is_no_pass);
    tcase_add_test(tests, a_game_without_moves_has_no_note);
    tcase_add_loop_test(tests, each_seat_draws_from_its_own_end, 0, 2);
    tcase_add_loop_test(tests, an_exchange_keeps_the_order_of_the_rest_and_may_go_anywhere, 0, 2);
    tcase_add_test(tests, illegal_moves_are_refused);
    tcase_add_test(tests, the_referee_scores_a_move_itself);
    tcase_add_test(tests, the_other_player_sees_an_exchange_as_a_count);
    tcase_add_test(tests, going_out_gains_twice_the_other_rack);
    tcase_add_test(tests, only_the_sixth_scoreless_turn_ends_a_game);
    tcase_add_test(tests, exchanges_and_phonies_are_scoreless_turns);
    tcase_add_test(tests, a_pass_out_costs_each_player_their_own_rack);
    tcase_add_loop_test(tests, a_challenged_phony_comes_off, CHALLENGE_SINGLE, CHALLENGE_RULES);
    tcase_add_loop_test(tests, a_valid_play_survives_one_challenge, 0, G_N_ELEMENTS(upheld));
    tcase_add_test(tests, a_wrong_triple_challenge_loses_whatever_the_score);
    tcase_add_test(tests, a_play_that_goes_out_can_still_be_challenged);
    tcase_add_test(tests, overtime_costs_ten_points_a_minute_begun);
    tcase_add_test(tests, names_stay_text_in_a_gcg);
}
