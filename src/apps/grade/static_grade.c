#include "grade/static_grade.h"

#include <limits.h>
#include <string.h>

double win_chance_after(const WinTable *wins, const Position *position, int placed, double lead) {
    int unseen = position->bag + position->held[position->mover] - placed;
    if (wins)
        return 1 - (double)win_chance(wins, (Equity)(-lead * EQUITY_PER_POINT), unseen) / CERTAIN;
    WinCurve rough = win_curve_untrained(unseen);
    return 1 - win_curve_chance(&rough, -lead);
}

static double static_win_chance(const Knowledge *knowledge, const View *view, const Move *move) {
    const Position *position = &view->position;
    int placed = move->kind == MOVE_PLAY ? move->count : 0;
    double lead = position_spread(position) + equity_to_points(move->equity);
    if (position->bag == 0 && placed == position->held[position->mover])
        return (double)win_chance_at_end((int)lead) / CERTAIN;
    if (position->bag == 0) // where equity assumes that the tiles kept are never played
        lead = position_spread(position) + move->score;
    return win_chance_after(knowledge->wins, position, placed, lead);
}

// Static equity ranks a pass last, whatever it keeps. It keeps about what changing one tile does.
static Equity equity_of_keeping_all(const Move *moves, int count) {
    Equity sum = 0;
    int exchanges = 0;
    for (const Move *move = moves; move < moves + count; move++) {
        if (move->kind == MOVE_EXCHANGE && move->count == 1) {
            sum += move->equity;
            exchanges++;
        }
    }
    return exchanges ? sum / exchanges : 0;
}

static void copy_list(void *list, const Move *moves, int count) {
    for (int index = 0; index < count; index++)
        move_list_add(list, &moves[index]);
}

StaticRanking rank_statically(Player *judge, const Knowledge *knowledge, const View *view,
                              const Move *played) {
    StaticRanking ranking = {.played = played ? *played : move_pass()};
    MoveList *moves = &ranking.moves;
    Request request = {
        .mode = MODE_GEN,
        .limits = {.top = INT_MAX, .extra_moves = {&ranking.played, 1, 1}},
        .threads = 1,
        .reporter = {moves, .moves = copy_list},
    };
    player_think(judge, knowledge, view, &request);
    int place = played ? move_list_find(moves, played) : 0;
    ranking.played = moves->moves[place];
    if (ranking.played.kind == MOVE_PASS && view->position.bag > 0)
        ranking.played.equity = equity_of_keeping_all(moves->moves, moves->count);
    if (move_is_phony(knowledge->lexicon, &view->position.board, &ranking.played))
        memmove(moves->moves + place, moves->moves + place + 1,
                (size_t)(--moves->count - place) * sizeof(Move));
    return ranking;
}

static Alternative valued_statically(const Knowledge *knowledge, const View *view,
                                     const Move *move) {
    return (Alternative){*move, equity_to_points(move->equity),
                         .win_chance = static_win_chance(knowledge, view, move)};
}

Grade grade_statically(const Knowledge *knowledge, const View *view, const StaticRanking *ranking,
                       int alternatives) {
    const MoveList *moves = &ranking->moves;
    Grade grade = {.best = moves->moves[0],
                   .played = valued_statically(knowledge, view, &ranking->played),
                   .alternative_count = clamp_int(alternatives, 1, moves->count)};
    for (int rank = 0; rank < grade.alternative_count; rank++)
        grade.alternatives[rank] = move_equal(&moves->moves[rank], &ranking->played)
                                       ? grade.played
                                       : valued_statically(knowledge, view, &moves->moves[rank]);
    grade.points_lost = grade.alternatives[0].points - grade.played.points;
    grade.win_chance = grade.played.win_chance;
    if (grade.points_lost > 0)
        grade.win_chance_lost = grade.alternatives[0].win_chance - grade.win_chance;
    return grade;
}
