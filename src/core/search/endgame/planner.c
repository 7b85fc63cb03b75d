#include "search/endgame/planner.h"

void planner_begin(Planner *planner, const Grid *grid, const Rack racks[2], int scoreless_turns,
                   const MoveList *only_moves, Stop stop) {
    duel_begin(&planner->duel, grid, racks, scoreless_turns);
    duel_plays(&planner->duel, 0);
    duel_plays(&planner->duel, 1);
    planner->only_moves = only_moves;
    planner->stop = stop;
    planner->plan_count = 0;
}

void planner_free(Planner *planner) {
    duel_free(&planner->duel);
    for (int height = 0; height < MAX_DUEL_PLIES; height++)
        choices_free(&planner->choices[height]);
}

void planner_add(Planner *planner, const Move *move) {
    const MoveList *only = planner->only_moves;
    if (planner->plan_count == MAX_PLANS || (only->count > 0 && move_list_find(only, move) < 0))
        return;
    for (int i = 0; i < planner->plan_count; i++)
        if (move_equal(&planner->plans[i].moves[0], move))
            return;
    EndgameLine *plan = &planner->plans[planner->plan_count++];
    line_join(plan, move, NULL);
    plan->moves[0].slots = (uint8_t)rack_slots_used(&planner->duel.sides[0].rack, move);
    plan->spread = -UNBOUNDED;
}

void planner_add_promising(Planner *planner, int count) {
    Duel *duel = &planner->duel;
    const MoveList *only = planner->only_moves;
    const Move *way_out = best_way_out(duel);
    if (way_out)
        planner_add(planner, way_out);
    ChoiceQueue *choices = &planner->choices[0];
    choices_list(choices, duel,
                 way_out && !only->count ? duel_final_gain(duel, way_out) : -UNBOUNDED, (Hints){0});
    for (Choice choice; planner->plan_count < count && choices_next(choices, &choice);)
        planner_add(planner, choice.move);
    // What is named but was not listed is a lesser way out, or a phony.
    for (int i = 0; i < only->count && planner->plan_count < count; i++)
        planner_add(planner, &only->moves[i]);
}

static void follow(Planner *planner, const Move *move, int alpha, int beta, EndgameLine *line);

// Leaves in `best` the best line among the moves that this ply's breadth allows.
static void follow_best(Planner *planner, int alpha, int beta, EndgameLine *best) {
    Duel *duel = &planner->duel;
    best->spread = -UNBOUNDED;
    best->length = 0;
    const Move *way_out = best_way_out(duel);
    if (way_out)
        follow(planner, way_out, alpha, beta, best);
    if (best->spread >= beta)
        return;

    ChoiceQueue *choices = &planner->choices[duel->height];
    int breadth =
        duel->height <= PLANNED_PLIES ? max_int(1, planner->round->breadth[duel->height - 1]) : 1;
    choices_list(choices, duel, max_int(alpha, best->spread), (Hints){0});
    best->spread = max_int(best->spread, choices->dropped_ceiling);
    for (Choice choice; breadth > 0 && best->spread < beta && choices_next(choices, &choice);
         breadth--) {
        EndgameLine line;
        follow(planner, choice.move, max_int(alpha, best->spread), beta, &line);
        if (line.spread > best->spread)
            *best = line;
    }
}

// The line's spread is only a bound unless it is between alpha and beta.
static void follow(Planner *planner, const Move *move, int alpha, int beta, EndgameLine *line) {
    Duel *duel = &planner->duel;
    if (duel_ends_with(duel, move)) {
        line_join(line, move, NULL);
        line->spread = duel_final_gain(duel, move);
        return;
    }
    EndgameLine rest;
    duel_push(duel, move);
    follow_best(planner, move->score - beta, move->score - alpha, &rest);
    duel_pop(duel);
    line_join(line, move, &rest);
    line->spread = move->score - rest.spread;
}

static bool is_spent(const Planner *planner, int64_t node_budget) {
    return planner->duel.nodes >= node_budget || stop_reached(&planner->stop);
}

// Keeps the plans looked at so far in order. Returns false if the budget ran out.
static bool run_round(Planner *planner, int64_t node_budget) {
    const Round *round = planner->round;
    EndgameLine *plans = planner->plans;
    int going_on = max_int(1, round[1].plans);
    for (int i = 0; i < min_int(round->plans, planner->plan_count); i++) {
        if (i > 0 && is_spent(planner, node_budget))
            return false;
        EndgameLine plan = {0};
        Move first = plans[i].moves[0];
        int to_go_on = i >= going_on ? plans[going_on - 1].spread : -UNBOUNDED;
        follow(planner, &first, to_go_on, UNBOUNDED, &plan);
        int place = i;
        for (; place > 0 && plans[place - 1].spread < plan.spread; place--)
            plans[place] = plans[place - 1];
        plans[place] = plan;
    }
    return !is_spent(planner, node_budget);
}

const EndgameLine *planner_choose(Planner *planner, const Round *rounds, int64_t node_budget) {
    planner->round = rounds;
    while (planner->round->plans && run_round(planner, node_budget))
        planner->round++;
    duel_complete_line(&planner->duel, &planner->plans[0]);
    planner->plans[0].depth = planner->plans[0].length;
    return &planner->plans[0];
}

int line_own_plays(const EndgameLine *line) {
    int plays = 0;
    for (int i = 0; i < line->length; i += 2)
        plays += line->moves[i].kind == MOVE_PLAY;
    return plays;
}
