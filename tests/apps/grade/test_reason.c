// The kind of a mistake and its sentence, from figures that are given.
#include "grade/reason.h"
#include "support/support.h"

typedef struct {
    const char *move;
    double leave_value, reply, reply_bingos, next, win_chance;
} Figures;

static Alternative alternative_of(const View *view, const Figures *figures) {
    Move move = turn_of(view, figures->move).move;
    return (Alternative){
        move, .win_chance = figures->win_chance, .leave_value = figures->leave_value,
        .forecast = {true, {figures->reply, figures->reply_bingos}, {.score = figures->next}}};
}

static const struct {
    Figures best, played;
    const char *kind, *reason;
} contrasts[] = {
    {{"8D.WAGON", 1, 35, .2, 40, .6},
     {"8G.WAGON", 1, 36, .2, 42, .5},
     "score",
     "8D.WAGON scores 8 more."},
    {{"8G.WAG", 9, 35, .2, 48, .6},
     {"8G.WAGON", -3, 35, .2, 40, .5},
     "leave",
     "8G.WAG keeps ENOS instead of ES (a leave worth 12 more, with a next turn of 48 against 40), "
     "though it scores 4 less."},
    {{"8G.WAG", 9, 30, .1, 40, .6},
     {"8H.WAG", 9, 41, .25, 40, .5},
     "defence",
     "8G.WAG holds the reply to 30 instead of 41 (a bingo 10% of the time against 25%)."},
    {{"ex.GW", 20, 30, .1, 40, .6},
     {"8G.WAG", 2, 35, .1, 41, .5},
     "exchange",
     "ex.GW keeps AENOS instead of ENOS (a leave worth 18 more) and holds the reply to 30 instead "
     "of 35, though it scores 14 less."},
    {{"8G.WAG", 9, 39, .2, 50, .6},
     {"8H.WAG", 9, 35, .2, 40, .5},
     "other",
     "8G.WAG is followed by a turn of 50 instead of 40, though it allows a reply of 39 instead of "
     "35."},
    {{"8G.WAG", 9, 35, .2, 41, .6},
     {"8H.WAG", 9, 36, .2, 40, .5},
     "other",
     "8G.WAG wins about 60.0% of the time instead of 50.0%."},
};

START_TEST(the_sentence_says_what_the_figures_do) {
    View view = view_of(EMPTY_BOARD " AEGNOSW/ 0/0 0");
    Turn turn = turn_of(&view, contrasts[_i].played.move);
    Grade grade = {METHOD_SIMULATION, .win_chance_lost = 0.1,
                   .played = alternative_of(&view, &contrasts[_i].played),
                   .alternatives = {alternative_of(&view, &contrasts[_i].best)},
                   .alternative_count = 1};
    grade.best = grade.alternatives[0].move;
    g_autofree char *reason = grade_reason(&view, &turn, &grade);
    ck_assert_str_eq(reason, contrasts[_i].reason);
    ck_assert_str_eq(mistake_name(mistake_kind(&view, &grade)), contrasts[_i].kind);

    grade.win_chance_noise = 0.2;
    ck_assert_ptr_null(grade_reason(&view, &turn, &grade));
    ck_assert(mistake_kind(&view, &grade) == MISTAKE_CLOSE_CALL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_sentence_says_what_the_figures_do, 0, G_N_ELEMENTS(contrasts));
}
