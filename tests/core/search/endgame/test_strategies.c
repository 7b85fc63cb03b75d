#include "support/thinking.h"

static const Answer *answer_of(const View *view, Endgame endgame) {
    Request request = request_of("greedy", MODE_AUTO);
    request.strategy.endgame = endgame;
    return think(view, request);
}

START_TEST(qstick_blocks_the_only_place_for_the_q) {
    static const char *const board[] = {
        "...F...ADIT....", "...R..EYEFOLDS.", "OUZO........E..", "..OM........V..",
        "..O.C.....L.I..", "..P.H.RANKERS..", "..HEAME...m.A..", ".lADRONE.BOWLER",
        "..G.I.....NYS..", ".JA.N.....IT...", "VIN.G....WEE...", "OB......PARD...",
        "CESTUI..IT.....", "A.......UT.....", "LUXATING.......",
    };
    View view = view_of_diagram(board, "EI/Q 421/621 0");
    assert_move(&view, &answer_of(&view, ENDGAME_STATIC)->decision.move, "12I.PARDIE");
    const Answer *answer = answer_of(&view, ENDGAME_QSTICK);
    assert_move(&view, &answer->decision.move, "11E.GI");
    ck_assert_str_eq(answer->note, "opponent's Q has one place, F12: blocking it");
    ck_assert_int_eq(answer->endgame[0].spread, 33);
}
END_TEST

START_TEST(qstick_sheds_the_q_before_the_bag_runs_out) {
    static const char *const board[] = {
        "ViLIPEND...ZEBU", "...DOF.O.....E.", "......EMBRUInG.", ".....I.I.....L.",
        "...INCENTER..A.", ".....Y.I.....M.", "A.....FE.....O.", "V..JOLLS.....RE",
        "I.NOW.O.......N", "DAUR..A.......C", ".ASSERTS......A", ".......W......G",
        ".......A......E", ".......P.......", ".......T.......",
    };
    View view = view_of_diagram(board, "HKNOQTT/ 332/519 0");
    assert_move(&view, &answer_of(&view, ENDGAME_SLOWPLAY)->decision.move, "4A.HONK");
    const Answer *answer = answer_of(&view, ENDGAME_QSTICK);
    assert_move(&view, &answer->decision.move, "14F.QOPH");
    ck_assert_str_eq(answer->note, "my Q has two places with 8 in the bag: shedding it");

    Request request = request_of("maven", MODE_AUTO);
    request.strategy.midgame = MIDGAME_STATIC;
    request.strategy.shed = false;
    assert_move(&view, &think(&view, request)->decision.move, "4A.HONK");
}
END_TEST

START_TEST(a_stuck_opponent_is_played_out_a_tile_at_a_time) {
    static const char *const board[] = {
        "B.J....BIELDInG", "EAU....A.FIEF..", "ELD....N.......", ".T.C..MARMOT..K",
        ".E.W...l..HEAPY", ".ZIT.V.I......A", "AA.C.O.S..O...N", "D.PHILTER.U...G",
        "IO......ENTIRES", "ES...WINN.G....", "UT.DRONY..O....", ".LO............",
        "VEX............", "AR.............", "ES.............",
    };
    View view = view_of_diagram(board, "AORU/Q 363/513 0");
    assert_move(&view, &answer_of(&view, ENDGAME_STATIC)->decision.move, "L11.URAO");
    ck_assert_str_eq(answer_of(&view, ENDGAME_QSTICK)->note,
                     "opponent's Q has no place: collecting +65 over four plays");
    const Answer *answer = answer_of(&view, ENDGAME_SLOWPLAY);
    ck_assert_str_eq(answer->note,
                     "opponent is stuck with Q: playing four tiles in four turns for 45");
    const EndgameLine *plan = &answer->endgame[0];
    ck_assert_int_eq(plan->spread, 65);
    for (int i = 0; i < plan->length; i++)
        ck_assert_int_eq(plan->moves[i].count, i % 2 ? 0 : 1);
}
END_TEST

START_TEST(a_hurried_champion_plays_the_line_that_it_reports) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    for (guint i = 0; i < rows->len; i++) {
        View view = view_of(((char **)rows->pdata[i])[0]);
        Request request = request_of("champion", MODE_AUTO);
        request.limits = (Limits){.has_movetime = true, .movetime_ms = (int)i % 10};
        const Answer *answer = think(&view, request);
        ck_assert(move_equal(&answer->decision.move, &answer->endgame[0].moves[0]));
        assert_line_replays(standard_setup()->knowledge.lexicon, &view, &answer->endgame[0]);
    }
}
END_TEST

static int value_of(const View *view, Move move) {
    Request request = request_of("champion", MODE_ENDGAME);
    request.limits.only_moves = (MoveList){&move, 1, 1};
    return think(view, request)->endgame[0].spread;
}

START_TEST(each_strategy_loses_under_half_of_what_static_play_does) {
    Endgame strategy = _i ? ENDGAME_QSTICK : ENDGAME_SLOWPLAY;
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    int loss = 0;
    int static_loss = 0;
    int straight_out = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        Answer answer = *answer_of(&view, strategy);
        ck_assert(*answer.note && !answer.endgame[0].exact);
        assert_line_replays(standard_setup()->knowledge.lexicon, &view, &answer.endgame[0]);
        straight_out += answer.endgame[0].length == 1;
        loss += atoi(row[1]) - value_of(&view, answer.decision.move);
        static_loss +=
            atoi(row[1]) - value_of(&view, answer_of(&view, ENDGAME_STATIC)->decision.move);
    }
    ck_assert_int_lt(2 * loss, static_loss);
    ck_assert_int_gt(straight_out, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_strategy_loses_under_half_of_what_static_play_does, 0, 2);
    tcase_add_test(tests, a_hurried_champion_plays_the_line_that_it_reports);
    tcase_add_test(tests, qstick_blocks_the_only_place_for_the_q);
    tcase_add_test(tests, qstick_sheds_the_q_before_the_bag_runs_out);
    tcase_add_test(tests, a_stuck_opponent_is_played_out_a_tile_at_a_time);
}
