#include "base/clock.h"
#include "protocol/message.h"
#include "protocol/results.h"
#include "support/support.h"

static View opening(void) {
    return view_of(EMPTY_BOARD " ?ACSTVV/ 0/0 0");
}

static Move move_of(const View *view, const char *text) {
    return turn_of(view, text).move;
}

START_TEST(gen_lines_give_the_leave_and_never_minus_zero) {
    View view = opening();
    Move moves[] = {move_of(&view, "8G.CAt"), move_of(&view, "ex.VTVSCA?"), move_pass()};
    moves[0].equity = -5 * EQUITY_PER_POINT / 2;
    moves[1].equity = -1;
    g_autoptr(GString) out = g_string_new(NULL);
    write_gen_lines(out, &view, moves, 3);
    ck_assert_str_eq(out->str, "info gen move 8G.CAt score 8 eq -2.5 leave STVV rank 1\n"
                               "info gen move ex.?ACSTVV score 0 eq 0.0 leave - rank 2\n"
                               "info gen move pass score 0 eq 0.0 leave ?ACSTVV rank 3\n");
}
END_TEST

START_TEST(sim_lines_give_percentages) {
    View view = opening();
    const SimLine lines[] = {
        {move_of(&view, "8G.CAT"), 0.612, 0.009, 74.08, 1.1, 400},
        {move_of(&view, "ex.VV"), 1, 0, -3, 0, 1},
    };
    g_autoptr(GString) out = g_string_new(NULL);
    write_sim_lines(out, &view, lines, 2);
    ck_assert_str_eq(out->str,
                     "info sim move 8G.CAT wp 61.2 wpse 0.9 eq 74.1 eqse 1.1 iters 400 rank 1\n"
                     "info sim move ex.VV wp 99.9 wpse 0.0 eq -3.0 eqse 0.0 iters 1 rank 2\n");
}
END_TEST

START_TEST(a_variation_is_spelled_on_the_board_that_it_builds) {
    View view = opening();
    View later = view;
    apply_moves(&later, "8G.CAT pass");
    const EndgameLine lines[] = {
        {5, 11, true, 3, {move_of(&view, "8G.CAT"), move_pass(), move_of(&later, "8G.CATS")}},
        {2, -4, false, 1, {move_of(&view, "8H.VAT")}},
    };
    g_autoptr(GString) out = g_string_new(NULL);
    write_endgame_lines(out, &view, lines, 2);
    ck_assert_str_eq(out->str,
                     "info endgame depth 5 score spread +11 exact 1 rank 1 pv 8G.CAT pass 8G.CATS\n"
                     "info endgame depth 2 score spread -4 exact 0 rank 2 pv 8H.VAT\n");
}
END_TEST

START_TEST(peg_lines_group_the_draws_by_outcome) {
    enum { A = 1, B, C };
    View view = opening();
    const PegDraw draws[] = {
        {{A, B}, 2, OUTCOME_WIN},
        {{B, BLANK}, 2, OUTCOME_LOSS},
        {{B, B}, 2, OUTCOME_TIE},
        {{C, A}, 2, OUTCOME_WIN},
    };
    const PegLine lines[] = {
        {move_of(&view, "8G.CAT"), 0.625, 0.625, 0.625, 3.75, true, true, true, draws, 4, 0},
        {move_pass(), 0, 0, 1 / 3.0, -0.2, false, false, false, &draws[1], 1, 3},
        {move_pass(), 1, 2 / 3.0, 1, 9, false, false, false, draws, 1, 3},
    };
    g_autoptr(GString) out = g_string_new(NULL);
    write_peg_lines(out, &view, lines, 3);
    ck_assert_str_eq(out->str,
                     "info peg move 8G.CAT w:AB|CA d:BB l:B? spread +4 wp 62.5 exact 1"
                     " wpmin 62.5 wpmax 62.5 unproven 0 spreadexact 1 provenbest 1 rank 1\n"
                     "info peg move pass w: d: l:B? spread +0 wp 0.1 exact 0"
                     " wpmin 0.0 wpmax 33.4 unproven 3 spreadexact 0 provenbest 0 rank 2\n"
                     "info peg move pass w:AB d: l: spread +9 wp 99.9 exact 0"
                     " wpmin 66.6 wpmax 100.0 unproven 3 spreadexact 0 provenbest 0 rank 3\n");
}
END_TEST

START_TEST(infer_lines_give_fractions) {
    View view = opening();
    const InferLine lines[] = {{rack_of("SE?"), 0.75}, {rack_of(""), 0.000125}};
    g_autoptr(GString) out = g_string_new(NULL);
    write_infer_lines(out, &view, lines, 2);
    ck_assert_str_eq(out->str, "info infer leave ?ES prob 0.750000 rank 1\n"
                               "info infer leave - prob 0.000125 rank 2\n");
}
END_TEST

START_TEST(effort_survives_a_search_that_took_no_time) {
    g_autoptr(GString) out = g_string_new(NULL);
    write_effort(out, 125 * NS_PER_MS, 50000);
    write_effort(out, 0, 0);
    ck_assert_str_eq(out->str, "info time 125 nodes 50000 nps 400000\ninfo time 0 nodes 0 nps 0\n");
}
END_TEST

START_TEST(free_text_cannot_break_a_line) {
    g_autoptr(GString) out = g_string_new(NULL);
    write_note(out, "a\nbestmove\r\033[2J \xC2\x85 \xE2\x80\xA8 \xFF Ñ");
    ck_assert_str_eq(out->str, "info string a?bestmove??[2J ? ? \xEF\xBF\xBD Ñ\n");
}
END_TEST

START_TEST(a_long_message_keeps_its_place_and_its_cause) {
    g_autofree char *quoted = g_strnfill(60000, 'x');
    g_autoptr(GError) error = g_error_new(JACKDAW_ERROR, ERROR_BAD_MOVE, "move 3, %s: no", quoted);
    g_autoptr(GString) out = g_string_new(NULL);
    write_error(out, error);
    ck_assert(g_pattern_match_simple("info string error bad-move move 3, x*...*x: no\n", out->str));
    ck_assert_uint_lt(out->len, 2100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, gen_lines_give_the_leave_and_never_minus_zero);
    tcase_add_test(tests, sim_lines_give_percentages);
    tcase_add_test(tests, a_variation_is_spelled_on_the_board_that_it_builds);
    tcase_add_test(tests, peg_lines_group_the_draws_by_outcome);
    tcase_add_test(tests, infer_lines_give_fractions);
    tcase_add_test(tests, effort_survives_a_search_that_took_no_time);
    tcase_add_test(tests, free_text_cannot_break_a_line);
    tcase_add_test(tests, a_long_message_keeps_its_place_and_its_cause);
}
