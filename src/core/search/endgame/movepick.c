#include "search/endgame/movepick.h"

#include "search/endgame/threats.h"

static const Move pass = {.kind = MOVE_PASS};

const Move *best_way_out(Duel *duel) {
    const MoveList *plays = duel_plays(duel, duel_mover(duel));
    SlotSet slots = duel_slots(duel, duel_mover(duel));
    const Move *best = NULL;
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        if (play->slots == slots && (!best || play->score > best->score))
            best = play;
    return best;
}

typedef struct {
    Duel *duel;
    const Side *side;
    SlotSet slots;
    Threats threats;
    bool has_prospects;
    Prospects own;
    Prospects theirs;
    int16_t races[SLOT_SETS]; // by leave; NO_PLAN until needed
} Outlook;

static void find_prospects(Outlook *outlook) {
    Duel *duel = outlook->duel;
    int mover = duel_mover(duel);
    prospects_find(&outlook->own, outlook->side, outlook->slots, duel_plays(duel, mover));
    prospects_find(&outlook->theirs, &duel->sides[!mover], duel_slots(duel, !mover),
                   duel_plays(duel, !mover));
    for (int leave = 0; leave < SLOT_SETS; leave++)
        outlook->races[leave] = NO_PLAN;
    outlook->has_prospects = true;
}

static int race_with(Outlook *outlook, SlotSet leave) {
    if (!outlook->has_prospects)
        find_prospects(outlook);
    if (outlook->races[leave] == NO_PLAN)
        outlook->races[leave] = (int16_t)prospects_race(
            &outlook->theirs, duel_slots(outlook->duel, !duel_mover(outlook->duel)), &outlook->own,
            leave);
    return outlook->races[leave];
}

static inline Choice assess(Outlook *outlook, const Move *move) {
    SlotSet leave = outlook->slots & ~move->slots;
    ThreatSet standing = threats_standing(&outlook->threats, move);
    if (standing & WAYS_OUT) {
        int ceiling = move->score - outlook->threats.values[lowest_bit(standing)] -
                      2 * outlook->side->points[leave];
        return (Choice){move, ceiling, ceiling};
    }
    int estimate =
        move->score + race_with(outlook, leave) + threats_relief(&outlook->threats, standing);
    return (Choice){move, estimate, UNBOUNDED};
}

static void sift_down(ChoiceQueue *choices, int place) {
    Choice *heap = choices->heap;
    Choice sinking = heap[place];
    for (int child; (child = 2 * place + 1) < choices->count; place = child) {
        child += child + 1 < choices->count && heap[child + 1].estimate > heap[child].estimate;
        if (heap[child].estimate <= sinking.estimate)
            break;
        heap[place] = heap[child];
    }
    heap[place] = sinking;
}

static inline void add_choice(ChoiceQueue *choices, Choice choice, int floor, Hints hints) {
    enum { KILLER_BONUS = 10 };
    if (choice.ceiling <= floor) {
        choices->dropped_ceiling = max_int(choices->dropped_ceiling, choice.ceiling);
        return;
    }
    uint16_t tag = move_tag(choice.move);
    choice.estimate += (tag == hints.best) * UNBOUNDED + (tag == hints.killer) * KILLER_BONUS;
    choices->heap[choices->count++] = choice;
}

void choices_list(ChoiceQueue *choices, Duel *duel, int floor, Hints hints) {
    int mover = duel_mover(duel);
    const MoveList *plays = duel_plays(duel, mover);
    if (choices->capacity <= plays->count) {
        choices->capacity = 2 * plays->count + 1;
        choices->heap = reallocate(choices->heap, (size_t)choices->capacity, sizeof(Choice));
    }
    Outlook outlook;
    outlook.duel = duel;
    outlook.side = &duel->sides[mover];
    outlook.slots = duel_slots(duel, mover);
    outlook.has_prospects = false;
    threats_find(&outlook.threats, duel);

    choices->count = 0;
    choices->dropped_ceiling = -UNBOUNDED;
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        if (play->slots != outlook.slots)
            add_choice(choices, assess(&outlook, play), floor, hints);
    int passed_out = duel_final_gain(duel, &pass);
    add_choice(choices,
               duel_ends_with(duel, &pass) ? (Choice){&pass, passed_out, passed_out}
                                           : assess(&outlook, &pass),
               floor, hints);
    for (int place = choices->count / 2 - 1; place >= 0; place--)
        sift_down(choices, place);
}

bool choices_next(ChoiceQueue *choices, Choice *choice) {
    if (choices->count == 0)
        return false;
    *choice = choices->heap[0];
    choices->heap[0] = choices->heap[--choices->count];
    sift_down(choices, 0);
    return true;
}

void choices_free(ChoiceQueue *choices) {
    free(choices->heap);
}
