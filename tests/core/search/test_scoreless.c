#include "search/scoreless.h"
#include "support/thinking.h"

#define CAT_BOARD "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"

static const char *const players[] = {"greedy", "instinct", "maven", "champion"};

// With no network, so that nothing here rests on its weights.
static Move choice_of(const char *player, const View *view) {
    Knowledge knowledge = standard_setup()->knowledge;
    knowledge.network = NULL;
    Request request = request_of(player, MODE_AUTO);
    request.strategy.iterations = 150;
    return think_with(&knowledge, view, request)->decision.move;
}

static double chance_by_dealing(const View *view, const Move *move) {
    enum { DEALS = 20000 };
    TileCounts unknown = position_unknown_tiles(&view->rules, &view->position);
    Random random = {1};
    double wins = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        World world;
        world_deal(&world, view, &unknown, &(Rack){0}, &random);
        world_play(&world, move, &random);
        wins += win_chance_at_end(world_final_spread(&world, view->rules.alphabet));
    }
    return wins / CERTAIN / DEALS;
}

START_TEST(a_finish_is_worth_what_dealing_gives) {
    const char *const positions[] = {
        EMPTY_BOARD " AEINRSZ/ 0/0 5",
        EMPTY_BOARD " FGKMVVW/ 0/3 5",
        CAT_BOARD " ?BEINRS/QU 0/12 5",
        CAT_BOARD " ADEHNRS/ 0/0 5 etl 90;",
    };
    View view = view_of(positions[_i]);
    Outlook outlook = outlook_of(&view);
    Finish finish = best_finish(&view.rules, &outlook);
    ck_assert(finish.win > 0.1 && finish.win < 1);
    ck_assert_double_eq_tol(finish.win, chance_by_dealing(&view, &finish.move), 0.015);
}
END_TEST

START_TEST(a_player_ends_the_game_when_that_is_its_best_chance) {
    View view = view_of(EMPTY_BOARD " AEINRSZ/ 0/0 5");
    Move move = choice_of(players[_i], &view);
    assert_move(&view, &move, "ex.Z");
    view = view_of(CAT_BOARD " AEINRST/ 200/0 5");
    ck_assert_int_ne(choice_of(players[_i], &view).kind, MOVE_PLAY);
    ck_assert_int_eq(choice_of("plodder", &view).kind, MOVE_PLAY);
}
END_TEST

// The rack calls for an exchange, which ends the game or lets the opponent do so.
START_TEST(a_player_who_trails_keeps_the_game_going) {
    View view = view_of(CAT_BOARD " IIIUUVV/ 0/30 0");
    ck_assert_int_eq(choice_of("greedy", &view).kind, MOVE_EXCHANGE);
    for (int behind = 4; behind <= 5; behind++) {
        view.position.scoreless_turns = behind;
        ck_assert_int_eq(choice_of(players[_i], &view).kind, MOVE_PLAY);
    }
}
END_TEST

START_TEST(a_leader_still_exchanges_with_four_behind) {
    View view = view_of(CAT_BOARD " IIIUUVV/ 60/0 4");
    ck_assert_int_eq(choice_of(players[_i], &view).kind, MOVE_EXCHANGE);
}
END_TEST

// Any play lets the opponent out with the lead, and the count wins.
START_TEST(every_endgame_policy_but_the_top_score_passes_for_the_win) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    int positions = 0;
    for (guint i = 0; i < rows->len && positions < 8; i++) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        Position *position = &view.position;
        int count = rack_points(view_other_rack(&view), view.rules.alphabet) -
                    rack_points(view_rack(&view), view.rules.alphabet);
        if (atoi(row[1]) > count - 3)
            continue;
        position->scores[position->mover] = position->scores[!position->mover] + 1 - count;
        position->scoreless_turns = 5;
        Request request = request_of("greedy", MODE_AUTO);
        request.strategy.endgame = (Endgame)_i;
        ck_assert_int_eq(think(&view, request)->decision.move.kind, MOVE_PASS);
        positions++;
    }
    ck_assert_int_gt(positions, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_finish_is_worth_what_dealing_gives, 0, 4);
    tcase_add_loop_test(tests, a_player_ends_the_game_when_that_is_its_best_chance, 0, 4);
    tcase_add_loop_test(tests, a_player_who_trails_keeps_the_game_going, 0, 4);
    tcase_add_loop_test(tests, a_leader_still_exchanges_with_four_behind, 0, 4);
    tcase_add_loop_test(tests, every_endgame_policy_but_the_top_score_passes_for_the_win,
                        ENDGAME_STATIC, ENDGAME_POLICIES);
}
