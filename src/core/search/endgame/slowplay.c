#include "search/endgame/slowplay.h"

#include "search/endgame/places.h"

// With little time, what counts is which spots are still there after the opponent's turn.
static const Round racing[] = {{40, {1}}, {12, {3, 3}}, {4, {10, 6, 2}}, {0}};

// With all the time in the world, it is the order of one's own plays: each may build on the last.
static const Round unhurried[] = {
    {100, {1}}, {16, {2, 4}}, {6, {3, 10, 1, 3}}, {3, {3, 30, 1, 6, 1, 3}}, {0}};

static int opponent_turns_to_go_out(EndgameState *state) {
    RaceTable race;
    race_table_fill(&race, &state->sides[1], state_slots(state, 1), state_plays(state, 1));
    return race_turns_to_go_out(&race, state_slots(state, 1));
}

static void explain(EndgameState *state, int turns_to_go_out, const EndgameLine *plan,
                    const Reporter *reporter) {
    static const char *const speeds[] = {"next turn", "in two turns", "in three turns or more"};
    const Rack *rack = &state->sides[1].rack;
    Rack stuck = rack_subset(rack, stuck_slots(state_plays(state, 1), rack));
    Note note = {0};
    if (turns_to_go_out != NEVER)
        note_add(&note, "opponent can go out %s", speeds[turns_to_go_out]);
    else
        note_add(&note, stuck.count ? "opponent is stuck with " : "opponent has no way out");
    note_add_tiles(&note, state_grid(state)->rules.alphabet, &stuck);

    int tiles = 0;
    int points = 0;
    for (int i = 0; i < plan->length; i += 2) {
        tiles += plan->moves[i].count;
        points += plan->moves[i].score;
    }
    if (tiles == 0) {
        note_add(&note, ": passing");
    } else if (plan->length == 1) {
        note_add(&note, ": going straight out for %d", points);
    } else {
        note_add(&note, ": playing ");
        note_add_count(&note, tiles, "tile");
        note_add(&note, " in ");
        note_add_count(&note, line_own_plays(plan), "turn");
        note_add(&note, " for %d", points);
    }
    note_send(&note, reporter);
}

const EndgameLine *slowplay_choose(Planner *planner, const Reporter *reporter) {
    int turns_to_go_out = opponent_turns_to_go_out(&planner->state);
    const Round *rounds = turns_to_go_out == NEVER ? unhurried : racing;
    planner_add_promising(planner, rounds[0].plans);
    const EndgameLine *plan = planner_choose(planner, rounds, planner->params->slowplay_nodes);
    if (reporter->note)
        explain(&planner->state, turns_to_go_out, plan, reporter);
    return plan;
}
