// The luck of a recorded game, with and without the opponent's racks.
#include <math.h>

#include "analyse.h"
#include "gcg/read.h"
#include "review/draws.h"

#define GAMES 10

// As a player writes the game down: only the tiles that the opponent played.
static void hide_racks(GcgRecord *record, int player) {
    GcgEvent *event;
    for (int index = 0; (event = gcg_event(record, index)); index++)
        if (event->player == player && event->kind == GCG_MOVE)
            event->rack = move_tiles(&event->turn.move);
}

START_TEST(ones_own_racks_give_about_the_same_luck) {
    g_auto(Finished) match =
        run_jackdaw(ARGS("match", STATIC, STATIC, "--games", G_STRINGIFY(GAMES), "--no-pairs",
                         "--seed", "3", "--in-process", "--jobs", "1", "--out", "results"));
    ck_assert_msg(match.status == 0, "%s", match.errors);
    const Setup *setup = standard_setup();
    double luck_squares = 0;
    double error_squares = 0;
    for (int game = 1; game <= GAMES; game++) {
        g_autofree char *name = g_strdup_printf("results/games/%06d.gcg", game);
        g_autofree char *text = scratch_read(name);
        g_autoptr(GcgRecord) record = gcg_read(text, &setup->rules, NULL);
        int own = game % 2;
        DrawLuck whole[2];
        DrawLuck half[2];
        judge_draws(record, &setup->rules, &setup->knowledge, whole);
        hide_racks(record, !own);
        judge_draws(record, &setup->rules, &setup->knowledge, half);
        ck_assert(whole[0].is_known && whole[1].is_known);
        ck_assert(half[own].is_known && !half[!own].is_known);
        luck_squares += pow(whole[own].luck.points, 2);
        error_squares += pow(half[own].luck.points - whole[own].luck.points, 2);

        hide_racks(record, own);
        judge_draws(record, &setup->rules, &setup->knowledge, half);
        ck_assert(!half[0].is_known && !half[1].is_known);
    }
    ck_assert_double_lt(error_squares, luck_squares / 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, ones_own_racks_give_about_the_same_luck);
}
