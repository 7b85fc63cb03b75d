#include "search/endgame/race.h"

static void plan_subset(RaceTable *race, const EndgameSide *side, const int16_t *best,
                        SlotSet slots) {
    int whole = best[slots];
    int kept = -2 * side->points[slots];
    int going_out[PLAN_LENGTHS] = {whole, whole, whole};
    int unloading[PLAN_LENGTHS] = {max_int(kept, whole), kept, kept};
    for (SlotSet rest = next_subset(0, slots); rest != slots; rest = next_subset(rest, slots)) {
        int score = best[slots ^ rest];
        going_out[TWO_TURNS] = max_int(going_out[TWO_TURNS], score + best[rest]);
        going_out[ANY_TURNS] =
            max_int(going_out[ANY_TURNS], score + race->going_out[rest][ANY_TURNS]);
        unloading[ONE_TURN] = max_int(unloading[ONE_TURN], score - 2 * side->points[rest]);
        unloading[TWO_TURNS] =
            max_int(unloading[TWO_TURNS], score + race->unloading[rest][ONE_TURN]);
        unloading[ANY_TURNS] =
            max_int(unloading[ANY_TURNS], score + race->unloading[rest][ANY_TURNS]);
    }
    for (int length = ONE_TURN; length < PLAN_LENGTHS; length++) {
        race->going_out[slots][length] =
            (int16_t)(going_out[length] < 0 ? NO_PLAN : going_out[length]);
        race->unloading[slots][length] = (int16_t)max_int(unloading[length], unloading[ONE_TURN]);
    }
}

void race_table_fill(RaceTable *race, const EndgameSide *side, SlotSet slots,
                     const MoveList *plays) {
    int16_t best[SLOT_SETS];
    for (int i = 0; i < SLOT_SETS; i++)
        best[i] = NO_PLAN;
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        best[play->slots] = (int16_t)max_int(best[play->slots], play->score);
    for (SlotSet subset = next_subset(0, slots); subset; subset = next_subset(subset, slots)) {
        best[subset] = best[side->lowest[subset]];
        plan_subset(race, side, best, subset);
    }
}

int race_gain(const RaceTable *first, SlotSet first_slots, const RaceTable *second,
              SlotSet second_slots) {
    int first_out = max_int(TWO_TURNS, race_turns_to_go_out(first, first_slots));
    // The second side may take as long as it likes, so long as it is out before the first.
    int gain = NO_PLAN;
    for (int length = ONE_TURN; length < first_out; length++)
        if (second->going_out[second_slots][length] >= 0)
            gain = max_int(gain, second->going_out[second_slots][length] -
                                     first->unloading[first_slots][length]);
    if (gain != NO_PLAN)
        return gain;
    int length = min_int(first_out, ANY_TURNS);
    return second->unloading[second_slots][first_out - 1] - first->unloading[first_slots][length];
}
