// A grade's alternatives, and the forecast of the two turns after each.
#include "grade/forecast.h"
#include "grade/turn.h"
#include "support/thinking.h"

static Grade grade_of(const View *view, const char *move, JudgeLimits limits) {
    Player *judge = player_new();
    Turn turn = turn_of(view, move);
    Grade grade = judge_turn(judge, &standard_setup()->knowledge, view, &turn, &limits);
    player_free(judge);
    return grade;
}

START_TEST(alternatives_agree_with_the_verdict_and_leave_it_alone) {
    View view = view_of(EMPTY_BOARD " AEGIOUW/ 0/0 0");
    Grade bare = grade_of(&view, "8G.WE", (JudgeLimits){2, 8, 20, .measuring_iterations = 20});
    Grade grade = grade_of(&view, "8G.WE", (JudgeLimits){2, 8, 20, 20, .alternatives = 5});
    ck_assert_int_eq(grade.alternative_count, 5);
    ck_assert(move_equal(&grade.alternatives[0].move, &bare.best) && !grade.was_best);
    ck_assert_double_eq(grade.points_lost, bare.points_lost);
    ck_assert_double_eq(grade.alternatives[0].points - grade.played.points, grade.points_lost);
    ck_assert_double_eq_tol(grade.alternatives[0].win_chance - grade.win_chance,
                            grade.win_chance_lost, 1e-9);
    for (int index = 0; index < grade.alternative_count; index++) {
        ck_assert_double_gt(grade.alternatives[index].forecast.reply.score, 15);
        for (int other = 0; other < index; other++)
            ck_assert(
                !move_equal(&grade.alternatives[index].move, &grade.alternatives[other].move));
    }
}
END_TEST

// The search keeps the move played to the end, long after it has dropped better ones.
START_TEST(the_move_played_is_an_alternative_only_if_it_deserves_to_be) {
    View view = view_of(EMPTY_BOARD " AEGNQUV/ 0/0 0");
    const JudgeLimits limits = {1, 8, 60, 20, .alternatives = 3};
    Grade poor = grade_of(&view, "8H.AN", limits);
    ck_assert_int_eq(poor.alternative_count, 3);
    ck_assert(!grade_lists_played(&poor));
    g_autofree char *runner_up = text_of_move(&view, &poor.alternatives[1].move);
    Grade good = grade_of(&view, runner_up, limits);
    ck_assert_int_eq(good.alternative_count, 3);
    ck_assert(grade_lists_played(&good));
}
END_TEST

// By solving what each one leaves.
START_TEST(an_endgames_alternatives_have_their_true_values) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    View view = view_of(((char **)rows->pdata[_i])[0]);
    JudgeLimits limits = DEFAULT_JUDGE_LIMITS;
    limits.alternatives = 3;
    Grade grade = grade_of(&view, "pass", limits);
    ck_assert_int_eq(grade.alternative_count, 3);
    for (int index = 0; index < grade.alternative_count; index++) {
        const Alternative *alternative = &grade.alternatives[index];
        Move move = alternative->move;
        Request request = request_of("champion", MODE_ENDGAME);
        request.limits.only_moves = (MoveList){&move, 1, 1};
        ck_assert(alternative->is_proven);
        ck_assert_double_eq(alternative->points, think(&view, request)->endgame[0].spread);
    }
}
END_TEST

static Move static_move(const View *view) {
    return think(view, request_of("greedy", MODE_GEN))->decision.move;
}

// With an empty bag there is one deal, so the forecast is simply what static play does.
START_TEST(a_forecast_is_of_static_play) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    View view = view_of(((char **)rows->pdata[_i])[0]);
    Alternative passing = {.move = move_pass()};
    forecast_by_dealing(&standard_setup()->knowledge, &view, (Alternative *[]){&passing}, 1, 10,
                        (Stop){0});
    apply_moves(&view, "pass");
    Move reply = static_move(&view);
    ck_assert_double_eq(passing.forecast.reply.score, reply.score);
    ck_assert_double_eq(passing.forecast.reply.bingo_chance, move_is_bingo(&reply));
    view_apply(&view, &(Turn){.move = reply});
    bool is_over = position_is_over(&view.rules, &view.position);
    ck_assert_double_eq(passing.forecast.next.score, is_over ? 0 : static_move(&view).score);
}
END_TEST

START_TEST(a_forecast_sees_a_good_leave_and_an_open_board) {
    View view = view_of(EMPTY_BOARD " ?EIQRSV/ 0/0 0");
    Alternative keeps = {.move = turn_of(&view, "ex.QV").move};
    Alternative spends = {.move = turn_of(&view, "8H.RISEn").move};
    forecast_by_dealing(&standard_setup()->knowledge, &view, (Alternative *[]){&keeps, &spends}, 2,
                        100, (Stop){0});
    ck_assert_double_gt(keeps.forecast.next.score, spends.forecast.next.score + 20);
    ck_assert_double_gt(keeps.forecast.next.bingo_chance, 0.6);
    ck_assert_double_gt(spends.forecast.reply.score, keeps.forecast.reply.score + 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, alternatives_agree_with_the_verdict_and_leave_it_alone);
    tcase_add_test(tests, the_move_played_is_an_alternative_only_if_it_deserves_to_be);
    tcase_add_loop_test(tests, an_endgames_alternatives_have_their_true_values, 0, 3);
    tcase_add_loop_test(tests, a_forecast_is_of_static_play, 0, 6);
    tcase_add_test(tests, a_forecast_sees_a_good_leave_and_an_open_board);
}
