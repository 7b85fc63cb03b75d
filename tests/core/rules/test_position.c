#include "support/support.h"

// 86 tiles on the board leave 14: two full racks and an empty bag.
static View view_with_tiles_down(int count, const char *racks_and_rest) {
    const Rules *rules = &standard_setup()->rules;
    g_autofree char *cgp = g_strconcat(EMPTY_BOARD " ", racks_and_rest, NULL);
    View view = view_of(cgp);
    TileCounts unknown = position_unknown_tiles(rules, &view.position);
    Tile tiles[MAX_TILES];
    counts_list(&unknown, tiles);
    for (int i = 0; i < count; i++)
        board_put(&view.position.board, row_lane(i / 15), i % 15,
                  tiles[i] ? tiles[i] : AS_BLANK | 1);
    position_count_tiles(rules, &view.position);
    return view;
}

static Fault fault_of(const View *view, const char *text) {
    Turn turn;
    ck_assert(turn_parse(&view->rules, &view->position.board, text, &turn, NULL));
    return position_check(&view->rules, &view->position, &turn);
}

START_TEST(premiums_count_once_and_only_under_new_tiles) {
    View view = view_of(EMPTY_BOARD " / 0/0 0");
    ck_assert_int_eq(turn_of(&view, "8D.JOKER").move.score, 48);
    ck_assert_int_eq(turn_of(&view, "8H.JOKER").move.score, 34);
    ck_assert_int_eq(turn_of(&view, "8H.RETAINS").move.score, 66);
    apply_moves(&view, "8G.CAT");
    ck_assert_int_eq(turn_of(&view, "8G.CATS").move.score, 6);
    ck_assert_int_eq(turn_of(&view, "J8.SO").move.score, 8);
}
END_TEST

START_TEST(a_play_must_be_in_reach) {
    View view = view_of(EMPTY_BOARD " / 0/0 0");
    ck_assert_int_eq(fault_of(&view, "1A.CAT"), FAULT_MISSES_START);
    ck_assert_int_eq(fault_of(&view, "8H.A"), FAULT_ONE_LETTER);
    apply_moves(&view, "8G.CAT");
    ck_assert_int_eq(fault_of(&view, "1A.CAT"), FAULT_NOT_CONNECTED);
    ck_assert_int_eq(fault_of(&view, "9G.ZZ"), FAULT_TILES_ELSEWHERE);
}
END_TEST

START_TEST(an_exchange_needs_seven_in_the_bag_not_seven_unseen) {
    View low = view_with_tiles_down(80, "UVWXYYZ/ 0/0 0");
    ck_assert_int_eq(fault_of(&low, "ex.Z"), FAULT_BAG_TOO_LOW);
    View enough = view_with_tiles_down(79, "UVWXYYZ/ 0/0 0");
    ck_assert_int_eq(fault_of(&enough, "ex.Z"), FAULT_NONE);
    View lenient = view_with_tiles_down(80, "UVWXYYZ/ 0/0 0 etl 1;");
    ck_assert_int_eq(fault_of(&lenient, "ex.Z"), FAULT_NONE);
    ck_assert_int_eq(fault_of(&lenient, "ex.UVWXYYZ"), FAULT_BAG_TOO_LOW);
}
END_TEST

START_TEST(only_the_sixth_scoreless_turn_ends_the_game) {
    View view = view_with_tiles_down(97, "Q/VV 300/300 1");
    apply_moves(&view, "pass");
    ck_assert(!position_is_over(&view.rules, &view.position));
    apply_moves(&view, "pass pass pass pass");
    ck_assert(position_is_over(&view.rules, &view.position));
    ck_assert_int_eq(position_final_adjustment(&view.rules, &view.position, 0), -10);
    ck_assert_int_eq(position_final_adjustment(&view.rules, &view.position, 1), -8);
    ck_assert_int_eq(fault_of(&view, "pass"), FAULT_GAME_OVER);
}
END_TEST

START_TEST(a_play_for_nothing_still_resets_the_count) {
    View view = view_of(EMPTY_BOARD " ?\?/ 0/0 5");
    apply_moves(&view, "8H.at");
    ck_assert_int_eq(view.position.scores[0], 0);
    ck_assert_int_eq(view.position.scoreless_turns, 0);
}
END_TEST

START_TEST(a_phony_shows_its_tiles_until_they_may_have_gone) {
    View view = view_of(EMPTY_BOARD " / 0/0 0");
    apply_moves(&view, "phony.8G.QZX pass 8G.AX pass");
    Rack shown = rack_of("QZ");
    ck_assert(rack_equal(view_rack(&view), &shown));
    apply_moves(&view, "ex.1 pass");
    ck_assert_int_eq(view_rack(&view)->count, 0);
}
END_TEST

START_TEST(an_empty_bag_gives_away_the_other_rack) {
    View view = view_with_tiles_down(95, "AB/ 0/0 0");
    position_deduce_racks(&view.rules, &view.position);
    Rack rest = rack_of("YYZ");
    ck_assert(rack_equal(view_other_rack(&view), &rest));
}
END_TEST

START_TEST(a_play_taken_back_returns_its_tiles_and_its_blank) {
    View view = view_of(EMPTY_BOARD " / 0/0 0");
    const Alphabet *alphabet = view.rules.alphabet;
    TileCounts all = counts_of_alphabet(alphabet);
    apply_moves(&view, "8H.ZoO");
    TileCounts expected = all;
    Rack played = rack_of("?OZ");
    counts_remove_rack(&expected, &played);
    TileCounts left = board_remaining(&view.position.board, alphabet);
    ck_assert_mem_eq(&left, &expected, sizeof left);
    board_take_back(&view.position.board, &view.last_turn.move);
    left = board_remaining(&view.position.board, alphabet);
    ck_assert_mem_eq(&left, &all, sizeof left);
}
END_TEST

START_TEST(keeping_the_best_equals_sorting_all) {
    Random random = random_stream(1, 0);
    MoveList all = {0};
    for (int i = 0; i < 300; i++)
        move_list_add(&all, &(Move){.squares = i + 1, .equity = random_below(&random, 40)});
    MoveList few = {g_memdup2(all.moves, all.count * sizeof(Move)), all.count, all.count};
    move_list_keep_best(&all, all.count);
    move_list_keep_best(&few, 17);
    ck_assert_int_eq(few.count, 17);
    ck_assert_mem_eq(few.moves, all.moves, 17 * sizeof(Move));
    move_list_free(&all);
    g_free(few.moves);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, premiums_count_once_and_only_under_new_tiles);
    tcase_add_test(tests, a_play_must_be_in_reach);
    tcase_add_test(tests, an_exchange_needs_seven_in_the_bag_not_seven_unseen);
    tcase_add_test(tests, only_the_sixth_scoreless_turn_ends_the_game);
    tcase_add_test(tests, a_play_for_nothing_still_resets_the_count);
    tcase_add_test(tests, a_phony_shows_its_tiles_until_they_may_have_gone);
    tcase_add_test(tests, an_empty_bag_gives_away_the_other_rack);
    tcase_add_test(tests, a_play_taken_back_returns_its_tiles_and_its_blank);
    tcase_add_test(tests, keeping_the_best_equals_sorting_all);
}
