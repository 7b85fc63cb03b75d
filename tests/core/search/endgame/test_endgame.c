#include "support/naive.h"
#include "support/thinking.h"
#include "support/toy.h"

static const Lexicon *default_lexicon(void) {
    return standard_setup()->knowledge.lexicon;
}

static View full_endgame(int row) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    return view_of(*(char **)rows->pdata[row]);
}

START_TEST(reference_values_are_proven_and_their_lines_replay) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    Request request = request_of("champion", MODE_ENDGAME);
    request.threads = 1 + _i;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        const EndgameLine *line = &think(&view, request)->endgame[0];
        ck_assert_msg(line->exact && line->spread == atoi(row[1]), "%+d in %s", line->spread,
                      row[0]);
        assert_line_replays(default_lexicon(), &view, line);
    }
}
END_TEST

static int naive_value_of(const Toy *toy, const View *view, const Move *move) {
    Position after = view->position;
    position_apply(&after, &(Turn){.move = *move});
    return move->score - naive_endgame(&view->rules, toy->knowledge.lexicon, &after);
}

// The toy games have tiles worth nothing and few words, so passes and plays for 0 often win.
START_TEST(the_solver_equals_plain_negamax) {
    int positions = 0;
    int best_is_pass = 0;
    int best_scores_nothing = 0;
    for (int seed = 0; positions < 120 || !best_is_pass || !best_scores_nothing; seed++) {
        ck_assert_int_lt(seed, 5000);
        Toy toy;
        toy_init(&toy, seed, 16, 30);
        OpenGame game;
        open_game_start(&game, &toy.rules, seed);
        if (!toy_play_down_to(&toy, &game, 5))
            continue;
        View *view = &game.view;
        // Six passes between every two plays is too many for the oracle, except with few tiles.
        bool is_tiny = view->position.held[0] + view->position.held[1] <= 3;
        view->rules.scoreless_limit = is_tiny ? 6 : 1 + seed % 3;
        view->position.scoreless_turns = random_below(&game.random, view->rules.scoreless_limit);
        Request request = request_of("champion", MODE_ENDGAME);
        request.limits.top = 1 + seed % 4;
        const Answer *answer = think_with(&toy.knowledge, view, request);
        ck_assert_int_eq(answer->endgame[0].spread,
                         naive_endgame(&view->rules, toy.knowledge.lexicon, &view->position));
        for (const EndgameLine *line = answer->endgame; line < answer->endgame + answer->count;
             line++) {
            ck_assert(line->exact);
            ck_assert_int_eq(line->spread, naive_value_of(&toy, view, &line->moves[0]));
            assert_line_replays(toy.knowledge.lexicon, view, line);
        }
        positions++;
        const Move *best = &answer->decision.move;
        best_is_pass += best->kind == MOVE_PASS && answer->count > 1;
        best_scores_nothing += best->kind == MOVE_PLAY && best->score == 0;
    }
}
END_TEST

START_TEST(the_solver_equals_plain_negamax_on_real_boards) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    int positions = 0;
    for (guint i = 0; i < rows->len; i++) {
        View view = view_of(*(char **)rows->pdata[i]);
        if (view.position.held[0] + view.position.held[1] > 4 ||
            view_rack(&view)->tiles[0] == BLANK || view_other_rack(&view)->tiles[0] == BLANK)
            continue;
        view.rules.scoreless_limit = 2;
        int value = think(&view, request_of("champion", MODE_ENDGAME))->endgame[0].spread;
        ck_assert_int_eq(value, naive_endgame(&view.rules, default_lexicon(), &view.position));
        positions++;
    }
    ck_assert_int_gt(positions, 3);
}
END_TEST

START_TEST(an_estimate_says_so_and_its_lines_still_add_up) {
    View view = full_endgame(2);
    Request request = request_of("champion", MODE_ENDGAME);
    request.limits = (Limits){.depth = 2, .top = 8};
    request.threads = 1 + _i;
    Answer first = *think(&view, request);
    ck_assert_int_eq(first.count, 8);
    for (int i = 0; i < first.count; i++) {
        ck_assert(!first.endgame[i].exact && first.endgame[i].depth == 2);
        ck_assert(i == 0 || first.endgame[i].spread <= first.endgame[i - 1].spread);
        assert_line_replays(default_lexicon(), &view, &first.endgame[i]);
    }
    ck_assert_int_eq(think(&view, request)->decision.nodes, first.decision.nodes);
}
END_TEST

START_TEST(threads_prove_the_same_value_by_the_same_first_move) {
    for (int row = 3; row < 5; row++) {
        View view = full_endgame(row);
        Request request = request_of("champion", MODE_ENDGAME);
        EndgameLine alone = think(&view, request)->endgame[0];
        request.threads = 3;
        const EndgameLine *shared = &think(&view, request)->endgame[0];
        ck_assert(alone.exact && shared->exact && shared->spread == alone.spread);
        ck_assert(move_equal(&shared->moves[0], &alone.moves[0]));
        assert_line_replays(default_lexicon(), &view, shared);
    }
}
END_TEST

// One line wanted means that no other move gets an exact value. Two lines take the plain way.
START_TEST(a_proof_that_is_often_put_off_finds_the_same_move) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    for (guint i = (guint)_i; i < rows->len; i += 8) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        Request request = request_of("champion", MODE_ENDGAME);
        request.limits.top = 2;
        Move best = think(&view, request)->decision.move;
        request.limits.top = 1;
        request.threads = 1 + _i;
        SearchParams *params = &request.strategy.params;
        params->first_patience = params->ply_nodes = params->proof_share = 1;
        params->descent_height = i % 16 < 8 ? 0 : 100;
        const EndgameLine *line = &think(&view, request)->endgame[0];
        ck_assert_msg(line->exact && line->spread == atoi(row[1]), "%s", row[0]);
        ck_assert_msg(move_equal(&line->moves[0], &best), "%s", row[0]);
    }
}
END_TEST

START_TEST(stopped_at_once_it_still_has_a_line) {
    View view = full_endgame(0);
    atomic_bool stop = true;
    Request request = request_of("champion", MODE_ENDGAME);
    request.stop = &stop;
    const Answer *answer = think(&view, request);
    ck_assert(answer->count == 1 && !answer->endgame[0].exact);
    ck_assert(move_equal(&answer->decision.move, &answer->endgame[0].moves[0]));
    assert_line_replays(default_lexicon(), &view, &answer->endgame[0]);
}
END_TEST

START_TEST(firstwin_stops_early_at_a_move_that_wins) {
    View view = full_endgame(21);
    Request request = request_of("champion", MODE_ENDGAME);
    int64_t nodes_to_prove = think(&view, request)->decision.nodes;
    request.limits.first_win = true;
    Decision first_win = think(&view, request)->decision;
    ck_assert_int_lt(first_win.nodes, nodes_to_prove);
    request.limits = (Limits){.only_moves = {&first_win.move, 1, 1}};
    ck_assert_int_gt(position_spread(&view.position) + think(&view, request)->endgame[0].spread, 0);
}
END_TEST

START_TEST(searchmoves_are_all_that_is_searched) {
    View view = full_endgame(3);
    Request request = request_of("champion", MODE_ENDGAME);
    request.limits = (Limits){.top = 5, .only_moves = moves_of(&view, "pass")};
    const Answer *answer = think(&view, request);
    ck_assert(answer->count == 1 && answer->endgame[0].exact);
    assert_move(&view, &answer->decision.move, "pass");
    move_list_free(&request.limits.only_moves);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, reference_values_are_proven_and_their_lines_replay, 0, 2);
    tcase_add_loop_test(tests, an_estimate_says_so_and_its_lines_still_add_up, 0, 2);
    tcase_add_test(tests, the_solver_equals_plain_negamax);
    tcase_add_test(tests, the_solver_equals_plain_negamax_on_real_boards);
    tcase_add_test(tests, threads_prove_the_same_value_by_the_same_first_move);
    tcase_add_loop_test(tests, a_proof_that_is_often_put_off_finds_the_same_move, 0, 2);
    tcase_add_test(tests, stopped_at_once_it_still_has_a_line);
    tcase_add_test(tests, firstwin_stops_early_at_a_move_that_wins);
    tcase_add_test(tests, searchmoves_are_all_that_is_searched);
}
