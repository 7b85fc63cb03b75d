#include "search/endgame/qstick.h"

#include "search/endgame/places.h"

// A block is only as good as the opponent's best way round it, so their replies get the breadth.
static const Round contesting[] = {
    {MAX_PLANS, {1}}, {32, {4, 2}}, {10, {12, 5, 2}}, {4, {40, 12, 4, 2}}, {0}};

// A stuck opponent can still open a place for the tile, but most of the gain is in our own plays.
static const Round collecting[] = {
    {MAX_PLANS, {1}}, {32, {3, 3}}, {10, {6, 10, 2, 3}}, {4, {12, 30, 3, 6, 1, 3}}, {0}};

// The opponent's tile that is nearest to being stuck; of equals, the dearest.
typedef struct {
    Tile tile;
    Places places;
} Target;

static Places places_after(EndgameState *state, const Move *move, Tile tile) {
    state_push(state, move);
    Places places = places_of(state_plays(state, 1), tile);
    state_pop(state);
    return places;
}

static bool has_tile(const Move *play, Tile tile) {
    Rack tiles = move_tiles(play);
    return rack_count_of(&tiles, tile) > 0;
}

// A block must be in the footprint of every play of the tile. It must also open no new place,
// which only making it can show.
static void add_blocks(Planner *planner, Tile tile) {
    enum { WATCHED_PLAYS = 6 };
    EndgameState *state = &planner->state;
    const MoveList *theirs = state_plays(state, 1);
    Footprint watched[WATCHED_PLAYS] = {0};
    int count = 0;
    for (int i = 0; i < theirs->count && count < WATCHED_PLAYS; i++)
        if (has_tile(&theirs->moves[i], tile))
            footprint_add(&watched[count++], &state_grid(state)->board, state->size,
                          &theirs->moves[i]);

    MovePicker *picker = &planner->pickers[0];
    picker_fill(picker, state, -UNBOUNDED, (MoveHints){0});
    int blocks = 0;
    int trials = 0;
    for (PickedMove picked; blocks < planner->params->blocks_per_tile &&
                            trials < planner->params->block_trials &&
                            picker_next(picker, &picked);) {
        bool touches_all = true;
        for (int i = 0; i < count; i++)
            touches_all &= footprint_touches(&watched[i], picked.move);
        trials += touches_all;
        if (touches_all && places_after(state, picked.move, tile).count == 0) {
            planner_add(planner, picked.move);
            blocks++;
        }
    }
}

static Target find_targets_and_blocks(Planner *planner) {
    EndgameState *state = &planner->state;
    const Rack *rack = &state->sides[1].rack;
    const int16_t *points = state_grid(state)->rules.alphabet->points;
    Target target = {.places.count = MAX_SIZE * MAX_SIZE + 1};
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        if (slot > 0 && tile == rack->tiles[slot - 1])
            continue;
        Places places = places_of(state_plays(state, 1), tile);
        if (places.count > 0 && places.count <= NAMED_PLACES)
            add_blocks(planner, tile);
        if (places.count < target.places.count ||
            (places.count == target.places.count && points[tile] > points[target.tile]))
            target = (Target){tile, places};
    }
    return target;
}

static void explain(EndgameState *state, Target target, const EndgameLine *plan,
                    const Reporter *reporter) {
    const Move *move = &plan->moves[0];
    Note note = {0};
    note_add(&note, "opponent's %s has ", state_grid(state)->rules.alphabet->labels[target.tile]);
    note_add_count(&note, target.places.count, "place");
    for (int i = 0; target.places.count <= NAMED_PLACES && i < target.places.count; i++) {
        note_add(&note, ", ");
        note_add_square(&note, target.places.squares[i]);
    }
    if (state_ends_with(state, move) && move->kind == MOVE_PLAY) {
        note_add(&note, ": going out to catch it");
    } else if (target.places.count == 0) {
        note_add(&note, ": collecting %+d over ", plan->spread);
        note_add_count(&note, line_own_plays(plan), "play");
    } else if (move->kind == MOVE_PLAY && places_after(state, move, target.tile).count == 0) {
        note_add(&note, ": blocking %s", target.places.count > 1 ? "them" : "it");
    } else {
        note_add(&note,
                 target.places.count > NAMED_PLACES ? ": too many to block" : ": no block pays");
    }
    note_send(&note, reporter);
}

const EndgameLine *qstick_choose(Planner *planner, const Reporter *reporter) {
    planner_add_promising(planner, planner->params->qstick_moves);
    Target target = find_targets_and_blocks(planner);
    const EndgameLine *plan = planner_choose(
        planner, target.places.count == 0 ? collecting : contesting, planner->params->qstick_nodes);
    if (reporter->note)
        explain(&planner->state, target, plan, reporter);
    return plan;
}
