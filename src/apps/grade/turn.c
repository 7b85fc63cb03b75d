#include "grade/turn.h"

#include <math.h>
#include <string.h>

#include "grade/forecast.h"
#include "grade/static_grade.h"
#include "protocol/results.h"

static bool has_same_letters(const Move *a, const Move *b) {
    for (int place = 0; place < RACK_SIZE; place++)
        if (tile_letter(a->tiles[place]) != tile_letter(b->tiles[place]))
            return false;
    return true;
}

static void offer_bingo(Grade *grade, const Move *bingo) {
    for (int index = 0; index < grade->bingo_count; index++)
        if (has_same_letters(&grade->bingos[index], bingo))
            return;
    if (grade->bingo_count < BINGOS_SHOWN)
        grade->bingos[grade->bingo_count++] = *bingo;
}

// A bingo is missed only if one was the best move. Others that beat the move played join it.
static void list_missed_bingos(Grade *grade, const StaticRanking *ranking) {
    bool played_one = move_is_bingo(&ranking->played) && !grade->is_phony;
    if (!move_is_bingo(&grade->best) || played_one || grade->was_best ||
        grade_is_within_noise(grade))
        return;
    offer_bingo(grade, &grade->best);
    const MoveList *moves = &ranking->moves;
    for (const Move *move = moves->moves; move < moves->moves + moves->count; move++)
        if (move_is_bingo(move) && (grade->is_phony || move->equity > ranking->played.equity))
            offer_bingo(grade, move);
}

static void make_played_the_best(Grade *grade) {
    int place = 0;
    while (place < grade->alternative_count - 1 &&
           !move_equal(&grade->alternatives[place].move, &grade->played.move))
        place++;
    memmove(grade->alternatives + 1, grade->alternatives, (size_t)place * sizeof(Alternative));
    grade->alternatives[0] = grade->played;
    grade->best = grade->played.move;
}

static void settle_verdict(Grade *grade) {
    bool lost_nothing = move_equal(&grade->best, &grade->played.move) ||
                        (grade->is_searched ? grade_cost(grade) : grade->points_lost) <= 0;
    grade->was_best = lost_nothing && !grade->is_phony;
    grade->points_lost = lost_nothing ? 0 : fmax(0, grade->points_lost);
    grade->win_chance_lost = lost_nothing ? 0 : fmax(0, grade->win_chance_lost);
    // An endgame's best move stays, since its line starts with it.
    if (grade->was_best && grade->best_line.length == 0)
        make_played_the_best(grade);
}

static int by_falling_utility(const void *first, const void *second) {
    const Alternative *a = first;
    const Alternative *b = second;
    if (alternative_utility(a) == alternative_utility(b))
        return move_compare(&a->move, &b->move);
    return alternative_utility(a) > alternative_utility(b) ? -1 : 1;
}

// They were chosen by other figures than those shown, and without the move played.
static void rank_runners_up(Grade *grade, int wanted) {
    Alternative *all = grade->alternatives;
    int count = grade->alternative_count;
    qsort(all + 1, (size_t)count - 1, sizeof *all, by_falling_utility);
    if (grade->is_phony || grade_lists_played(grade))
        return;
    if (count < wanted)
        count = ++grade->alternative_count;
    else if (count == 1 || by_falling_utility(&grade->played, &all[count - 1]) > 0)
        return;
    all[count - 1] = grade->played;
    qsort(all + 1, (size_t)count - 1, sizeof *all, by_falling_utility);
}

static void complete_figures(Grade *grade, const Knowledge *knowledge, const View *view,
                             const JudgeLimits *limits) {
    Alternative *all[MAX_ALTERNATIVES + 1];
    Alternative *played = &grade->played;
    int count = 0;
    for (; count < grade->alternative_count; count++) {
        all[count] = &grade->alternatives[count];
        if (move_equal(&all[count]->move, &grade->played.move))
            played = all[count];
    }
    if (played == &grade->played)
        all[count++] = played;

    for (int index = 0; index < count; index++) {
        Alternative *each = all[index];
        Rack leave = move_leave(&each->move, view_rack(view));
        if (view->position.bag > 0)
            each->leave_value = equity_to_points(leave_value(knowledge->leaves, &leave));
        if (limits->plies)
            each->win_chance = shown_percent(each->win_chance, each->is_proven) / 100;
    }
    if (grade->is_searched && view->position.bag > 0) {
        int64_t time = limits->simulating_ms * NS_PER_MS / EXTRAS_DIVISOR;
        forecast_by_dealing(knowledge, view, all, count, limits->measuring_iterations / 2,
                            (Stop){.deadline = time ? clock_now() + time : 0});
    }
    grade->played = *played;
    grade->win_chance = played->win_chance;
}

// Leaves room within a time limit for the extras.
static JudgeLimits limits_of_search(JudgeLimits limits) {
    if (limits.simulating_ms) {
        limits.simulating_ms -= limits.simulating_ms / (EXTRAS_DIVISOR + 1);
        limits.solving_ms -= limits.solving_ms / (EXTRAS_DIVISOR + 1);
    }
    return limits;
}

Grade judge_turn(Player *judge, const Knowledge *knowledge, const View *view, const Turn *turn,
                 const JudgeLimits *limits) {
    const Move pass = move_pass();
    const Move *played = !turn ? NULL : turn->withdrawn ? &pass : &turn->move;
    JudgeLimits searching = limits_of_search(*limits);
    StaticRanking ranking = rank_statically(judge, knowledge, view, played);
    Grade grade =
        limits->plies ? judge_move(judge, knowledge, view, played, &searching, 0) : (Grade){0};
    if (!grade.is_searched)
        grade = grade_statically(knowledge, view, &ranking, limits->alternatives);
    grade.is_phony = turn && (turn->withdrawn ||
                              move_is_phony(knowledge->lexicon, &view->position.board, played));
    if (grade.is_searched)
        rank_runners_up(&grade, limits->alternatives);
    settle_verdict(&grade);
    list_missed_bingos(&grade, &ranking);
    complete_figures(&grade, knowledge, view, &searching);
    move_list_free(&ranking.moves);
    return grade;
}
