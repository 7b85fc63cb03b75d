#include "search/endgame/threats.h"

typedef struct {
    const Move **plays;
    int *values;
    int count;
    int capacity;
} Ranking;

// Plays on the same squares stand or fall together, so only the best of them is kept.
static void rank_play(Ranking *ranking, const Move *play, int value) {
    int place = 0;
    while (place < ranking->count && (ranking->plays[place]->squares != play->squares ||
                                      ranking->plays[place]->lane != play->lane))
        place++;
    if (place < ranking->count && value <= ranking->values[place])
        return;
    if (place == ranking->count)
        place = ranking->count < ranking->capacity ? ranking->count++ : place - 1;
    for (; place > 0 && value > ranking->values[place - 1]; place--) {
        ranking->plays[place] = ranking->plays[place - 1];
        ranking->values[place] = ranking->values[place - 1];
    }
    ranking->plays[place] = play;
    ranking->values[place] = value;
}

// A move is in this play's footprint exactly when this play is in the move's.
static void mark_footprint(Threats *threats, const Board *board, int size, const Move *play,
                           int number) {
    FOR_EACH_BIT (square, play->squares | run_ends(board_main_word(board, play), size))
        threats->disturbed[square_number(play->lane, square)] |= bit(number);
    FOR_EACH_BIT (square, play->squares)
        FOR_EACH_BIT (end, run_ends(board_cross_word(board, play->lane, square), size))
            threats->disturbed[square_number(crossing_lane(play->lane, square), end)] |=
                bit(number);
}

void threats_find(Threats *threats, Duel *duel) {
    int opponent = !duel_mover(duel);
    const MoveList *plays = duel_plays(duel, opponent);
    const int16_t *points = duel->sides[opponent].points;
    SlotSet slots = duel_slots(duel, opponent);
    const Move *chosen[MAX_THREATS];
    Ranking ways_out = {chosen, threats->values, 0, MAX_WAYS_OUT};
    Ranking others = {chosen + MAX_WAYS_OUT, threats->values + MAX_WAYS_OUT, 0, MAX_OTHER_THREATS};
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++) {
        Ranking *ranking = play->slots == slots ? &ways_out : &others;
        int value = play->score - 2 * points[slots & ~play->slots];
        if (ranking->count < ranking->capacity || value > ranking->values[ranking->count - 1])
            rank_play(ranking, play, value);
    }

    threats->all =
        (ThreatSet)(bits_below(ways_out.count) | bits_below(others.count) << MAX_WAYS_OUT);
    memset(threats->disturbed, 0, (size_t)duel->size * MAX_SIZE * sizeof *threats->disturbed);
    const Board *board = &duel_grid(duel)->board;
    FOR_EACH_BIT (number, threats->all)
        mark_footprint(threats, board, duel->size, chosen[number], number);
}
