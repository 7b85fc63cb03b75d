#include "player/timeman.h"
#include "support/thinking.h"

static MoveKind answer_to(const char *player, const char *cgp, const char *moves,
                          const char *rack) {
    View view = view_of(cgp);
    apply_moves(&view, moves);
    Rack tiles = rack_of(rack);
    ck_assert_int_eq(position_set_rack(&view.rules, &view.position, &tiles), FAULT_NONE);
    Request request = request_of(player, MODE_AUTO);
    request.strategy.iterations = 2;
    return think(&view, request)->decision.move.kind;
}

START_TEST(every_player_challenges_phonies_and_nothing_else) {
    const char *open = EMPTY_BOARD " / 0/0 0 cr double;";
    for (const NamedPlayer *player = named_players; player->name; player++) {
        ck_assert_int_eq(answer_to(player->name, open, "8G.CATZ", "AEIRS"), MOVE_CHALLENGE);
        ck_assert_int_eq(answer_to(player->name, open, "8G.CAT 7G.AS", "AEIRS"), MOVE_CHALLENGE);
        ck_assert_int_ne(answer_to(player->name, open, "8G.CAT", "AEIRS"), MOVE_CHALLENGE);
        ck_assert_int_ne(answer_to(player->name, open, "8G.CATZ pass", "AEIRS"), MOVE_CHALLENGE);
        ck_assert_int_ne(answer_to(player->name, EMPTY_BOARD " / 0/0 0", "8G.CATZ", "AEIRS"),
                         MOVE_CHALLENGE);
    }
}
END_TEST

START_TEST(a_play_that_goes_out_can_still_be_challenged) {
    const char *cgp = "3CUZ1g6I/5AQUAE2LAB/2WHIP1A4AME/7R2BEMIX/5LOATHY1IT1/7N4GO1/7TODDLES1/"
                      "3FUNNER3RID/3I3E5SO/1JUNK9O/3G10C/2VENT2TEPOY1E/3R4ALISoNS/3E3RIFTE3/"
                      "3DOWIE7 RV/AAGO 405/438 0 cr single;";
    ck_assert_int_eq(answer_to("greedy", cgp, "1B.RVCUZ", "AAGO"), MOVE_CHALLENGE);
}
END_TEST

START_TEST(plodder_plays_the_top_score) {
    g_autoptr(GPtrArray) rows = read_vectors("movegen.tsv");
    for (guint i = 0; i < rows->len; i += 7) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        ck_assert_int_eq(think(&view, request_of("plodder", MODE_AUTO))->decision.move.score,
                         atoi(row[3]));
    }
}
END_TEST

// Each turn takes all that it is allowed, and a little more.
START_TEST(a_clock_is_mostly_used_and_never_runs_out) {
    enum { OVERRUN_MS = 20, ENDGAME_TURNS = 8 };
    const int64_t clocks[] = {10 * 1000, 60 * 1000, 25 * 60 * 1000};
    for (int tiles_per_round = 2; tiles_per_round <= 14; tiles_per_round++) {
        Limits limits = {.has_clock = true, .clock_ms = clocks[_i]};
        for (int bag = 86; bag > -ENDGAME_TURNS * tiles_per_round; bag -= tiles_per_round) {
            int64_t deadline = budget_deadline(&limits, &(Position){.bag = max_int(bag, 0)}, 1);
            limits.clock_ms -= deadline / NS_PER_MS + (deadline > 1 ? OVERRUN_MS : 1);
            ck_assert_int_gt(limits.clock_ms, 0);
        }
        ck_assert_int_lt(limits.clock_ms, clocks[_i] / 10);
    }
}
END_TEST

START_TEST(the_tighter_of_two_time_limits_holds) {
    Limits limits = {
        .has_clock = true, .clock_ms = 600000, .has_movetime = true, .movetime_ms = 100};
    ck_assert_int_le(budget_deadline(&limits, &(Position){0}, 1), 100 * NS_PER_MS);
    limits.clock_ms = -5;
    ck_assert_int_eq(budget_deadline(&limits, &(Position){0}, 1), 1);
    ck_assert_int_eq(budget_deadline(&(Limits){0}, &(Position){0}, 1), 0);
}
END_TEST

// Every phase of a game, with no time at all and with the smallest budget.
START_TEST(every_player_finishes_a_game_with_legal_moves) {
    const Setup *setup = standard_setup();
    atomic_bool stop = _i;
    for (const NamedPlayer *player = named_players; player->name; player++) {
        if (strategy_is_limited(&player->strategy))
            continue; // test_skill.c plays their games
        Request request = request_of(player->name, MODE_AUTO);
        request.strategy.iterations = 3;
        request.strategy.candidates = 3;
        request.stop = &stop;
        OpenGame game;
        for (open_game_start(&game, &setup->rules, 7); !open_game_is_over(&game);) {
            View view = open_game_view(&game);
            request.strategy.inference = view.position.bag % 4 == 0;
            request.strategy.params.inference_racks = 200;
            request.strategy.params.fewest_inference_racks = 1;
            Move move = think(&view, request)->decision.move;
            Word phonies[MAX_WORDS_PER_PLAY];
            ck_assert_int_eq(
                position_check(&view.rules, &game.view.position, &(Turn){.move = move}),
                FAULT_NONE);
            ck_assert(
                move.kind != MOVE_PLAY ||
                !lexicon_phonies(setup->knowledge.lexicon, &view.position.board, &move, phonies));
            open_game_play(&game, &move);
        }
    }
}
END_TEST

START_TEST(a_player_that_infers_deals_from_what_was_kept) {
    View view = view_of(EMPTY_BOARD " / 0/0 0");
    apply_moves(&view, "ex.1");
    Rack rack = rack_of("AEGILOT");
    ck_assert_int_eq(position_set_rack(&view.rules, &view.position, &rack), FAULT_NONE);
    Request request = request_of("maven", MODE_SIM);
    request.limits = (Limits){.iterations = 200, .only_moves = moves_of(&view, "8G.GO")};
    request.strategy.params.inference_racks = 2000;
    double against_any_rack = think(&view, request)->sim[0].equity;
    request.strategy.inference = true;
    // Whoever keeps six tiles is close to a bingo.
    ck_assert_double_lt(think(&view, request)->sim[0].equity, against_any_rack - 8);
    move_list_free(&request.limits.only_moves);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_player_that_infers_deals_from_what_was_kept);
    tcase_add_loop_test(tests, a_clock_is_mostly_used_and_never_runs_out, 0, 3);
    tcase_add_loop_test(tests, every_player_finishes_a_game_with_legal_moves, 0, 2);
    tcase_add_test(tests, every_player_challenges_phonies_and_nothing_else);
    tcase_add_test(tests, a_play_that_goes_out_can_still_be_challenged);
    tcase_add_test(tests, plodder_plays_the_top_score);
    tcase_add_test(tests, the_tighter_of_two_time_limits_holds);
}
