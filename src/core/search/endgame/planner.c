#include "search/endgame/planner.h"

void planner_begin(Planner *planner, const SearchParams *params, const EndgameStart *start,
                   const MoveList *only_moves, Stop stop) {
    state_begin(&planner->state, start);
    planner->params = params;
    planner->only_moves = only_moves;
    planner->stop = stop;
    planner->plan_count = 0;
}

void planner_trim(Planner *planner) {
    state_trim(&planner->state);
    for (int height = 0; height < MAX_ENDGAME_PLIES; height++)
        picker_free(&planner->pickers[height]);
}

void planner_free(Planner *planner) {
    planner_trim(planner);
    state_free(&planner->state);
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
    plan->moves[0].slots = (uint8_t)rack_slots_used(&planner->state.sides[0].rack, move);
    plan->spread = -UNBOUNDED;
}

void planner_add_promising(Planner *planner, int count) {
    EndgameState *state = &planner->state;
    const MoveList *only = planner->only_moves;
    const Move *out_play = best_out_play(state);
    if (out_play)
        planner_add(planner, out_play);
    MovePicker *picker = &planner->pickers[0];
    picker_fill(picker, state,
                out_play && !only->count ? state_final_gain(state, out_play) : -UNBOUNDED,
                (MoveHints){0});
    for (PickedMove picked; planner->plan_count < count && picker_next(picker, &picked);)
        planner_add(planner, picked.move);
    // What is named but was not listed is a lesser out-play, or a phony.
    for (int i = 0; i < only->count && planner->plan_count < count; i++)
        planner_add(planner, &only->moves[i]);
}

static void follow(Planner *planner, const Move *move, int alpha, int beta, EndgameLine *line);

// Leaves in `best` the best line among the moves that this ply's breadth allows.
static void follow_best(Planner *planner, int alpha, int beta, EndgameLine *best) {
    EndgameState *state = &planner->state;
    best->spread = -UNBOUNDED;
    best->length = 0;
    const Move *out_play = best_out_play(state);
    if (out_play)
        follow(planner, out_play, alpha, beta, best);
    if (best->spread >= beta)
        return;

    MovePicker *picker = &planner->pickers[state->height];
    int listed = state->height <= PLANNED_PLIES ? planner->round->breadth[state->height - 1] : 0;
    int breadth = listed > 1 ? max_int(1, listed * planner->params->plan_breadth / 100) : 1;
    picker_fill(picker, state, max_int(alpha, best->spread), (MoveHints){0});
    best->spread = max_int(best->spread, picker->dropped_ceiling);
    for (PickedMove picked; breadth > 0 && best->spread < beta && picker_next(picker, &picked);
         breadth--) {
        EndgameLine line;
        follow(planner, picked.move, max_int(alpha, best->spread), beta, &line);
        if (line.spread > best->spread)
            *best = line;
    }
}

// The line's spread is only a bound unless it is between alpha and beta.
static void follow(Planner *planner, const Move *move, int alpha, int beta, EndgameLine *line) {
    EndgameState *state = &planner->state;
    if (state_ends_with(state, move)) {
        line_join(line, move, NULL);
        line->spread = state_final_gain(state, move);
        return;
    }
    EndgameLine rest;
    state_push(state, move);
    follow_best(planner, move->score - beta, move->score - alpha, &rest);
    state_pop(state);
    line_join(line, move, &rest);
    line->spread = move->score - rest.spread;
}

static bool is_spent(const Planner *planner, int64_t node_budget) {
    return planner->state.nodes >= node_budget || stop_reached(&planner->stop);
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
    assert(planner->plan_count > 0 && planner->state.height == 0);
    planner->round = rounds;
    while (planner->round->plans && run_round(planner, node_budget))
        planner->round++;
    state_complete_line(&planner->state, &planner->plans[0]);
    planner->plans[0].depth = planner->plans[0].length;
    return &planner->plans[0];
}

int line_own_plays(const EndgameLine *line) {
    int plays = 0;
    for (int i = 0; i < line->length; i += 2)
        plays += line->moves[i].kind == MOVE_PLAY;
    return plays;
}
