#include "search/endgame/slowplay.h"

#include "search/endgame/places.h"
#include "search/note.h"

enum { NODE_BUDGET = 1500 };

// With little time, what counts is which spots are still there after the opponent's turn.
static const Round racing[] = {{40, {1}}, {12, {3, 3}}, {4, {10, 6, 2}}, {0}};

// With all the time in the world, it is the order of one's own plays: each may build on the last.
static const Round strolling[] = {
    {100, {1}}, {16, {2, 4}}, {6, {3, 10, 1, 3}}, {3, {3, 30, 1, 6, 1, 3}}, {0}};

static int opponent_way_out(Duel *duel) {
    Prospects prospects;
    prospects_find(&prospects, &duel->sides[1], duel_slots(duel, 1), duel_plays(duel, 1));
    return prospects_way_out(&prospects, duel_slots(duel, 1));
}

static void explain(Duel *duel, int way_out, const EndgameLine *plan, const Reporter *reporter) {
    static const char *const speeds[] = {"next turn", "in two turns", "in three turns or more"};
    const Rack *rack = &duel->sides[1].rack;
    Rack stuck = rack_subset(rack, stuck_slots(duel_plays(duel, 1), rack));
    Note note = {0};
    if (way_out != NEVER)
        note_add(&note, "opponent can go out %s", speeds[way_out]);
    else
        note_add(&note, stuck.count ? "opponent is stuck with " : "opponent has no way out");
    note_add_tiles(&note, duel_grid(duel)->rules.alphabet, &stuck);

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
    int way_out = opponent_way_out(&planner->duel);
    const Round *rounds = way_out == NEVER ? strolling : racing;
    planner_add_promising(planner, rounds[0].plans);
    const EndgameLine *plan = planner_choose(planner, rounds, NODE_BUDGET);
    if (reporter->note)
        explain(&planner->duel, way_out, plan, reporter);
    return plan;
}
