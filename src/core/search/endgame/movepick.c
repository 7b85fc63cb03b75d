#include "search/endgame/movepick.h"

// Bit n stands for threat n. The plays that go out come first, and each kind is best first.
typedef uint32_t ThreatSet;

enum { MAX_OUT_PLAYS = 24, MAX_OTHER_THREATS = 6, MAX_THREATS = MAX_OUT_PLAYS + MAX_OTHER_THREATS };

#define OUT_PLAYS ((ThreatSet)bits_below(MAX_OUT_PLAYS))

// The opponent's best replies, and the squares on which a tile would disturb each.
typedef struct {
    ThreatSet all;
    int values[MAX_THREATS]; // the score, less twice the tiles that the play leaves
    ThreatSet disturbed[MAX_SIZE * MAX_SIZE]; // by square_number()
} Threats;

// The threats that are certainly still there after the move.
static inline ThreatSet threats_standing(const Threats *threats, const Move *move) {
    ThreatSet standing = threats->all;
    if (!standing)
        return 0;
    FOR_EACH_BIT (square, move->squares)
        standing &= ~threats->disturbed[square_number(move->lane, square)];
    return standing;
}

// Roughly what the opponent loses by being left with only these, none of which goes out.
static inline int threats_relief(const Threats *threats, ThreatSet standing) {
    ThreatSet others = threats->all & ~OUT_PLAYS;
    if (!others)
        return 0;
    int fallback = standing ? lowest_bit(standing) : highest_bit(others);
    return threats->values[lowest_bit(others)] - threats->values[fallback];
}

typedef struct {
    const Move **plays;
    int *values;
    int count;
    int capacity;
} TopPlays;

// Plays on the same squares stand or fall together, so only the best of them is kept.
static void rank_play(TopPlays *top, const Move *play, int value) {
    int place = 0;
    while (place < top->count &&
           (top->plays[place]->squares != play->squares || top->plays[place]->lane != play->lane))
        place++;
    if (place < top->count && value <= top->values[place])
        return;
    if (place == top->count)
        place = top->count < top->capacity ? top->count++ : place - 1;
    for (; place > 0 && value > top->values[place - 1]; place--) {
        top->plays[place] = top->plays[place - 1];
        top->values[place] = top->values[place - 1];
    }
    top->plays[place] = play;
    top->values[place] = value;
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

static void threats_find(Threats *threats, EndgameState *state) {
    int opponent = !state_mover(state);
    const MoveList *plays = state_plays(state, opponent);
    const int16_t *points = state->sides[opponent].points;
    SlotSet slots = state_slots(state, opponent);
    const Move *chosen[MAX_THREATS];
    TopPlays out_plays = {chosen, threats->values, 0, MAX_OUT_PLAYS};
    TopPlays others = {chosen + MAX_OUT_PLAYS, threats->values + MAX_OUT_PLAYS, 0,
                       MAX_OTHER_THREATS};
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++) {
        TopPlays *top = play->slots == slots ? &out_plays : &others;
        int value = play->score - 2 * points[slots & ~play->slots];
        if (top->count < top->capacity || value > top->values[top->count - 1])
            rank_play(top, play, value);
    }

    threats->all =
        (ThreatSet)(bits_below(out_plays.count) | bits_below(others.count) << MAX_OUT_PLAYS);
    if (!threats->all)
        return;
    memset(threats->disturbed, 0, (size_t)state->size * MAX_SIZE * sizeof *threats->disturbed);
    const Board *board = &state_grid(state)->board;
    FOR_EACH_BIT (number, threats->all)
        mark_footprint(threats, board, state->size, chosen[number], number);
}

static const Move pass = {.kind = MOVE_PASS};

const Move *best_out_play(EndgameState *state) {
    const MoveList *plays = state_plays(state, state_mover(state));
    SlotSet slots = state_slots(state, state_mover(state));
    const Move *best = NULL;
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        if (play->slots == slots && (!best || play->score > best->score))
            best = play;
    return best;
}

// What the moves of one position are assessed by.
typedef struct {
    EndgameState *state;
    const EndgameSide *side;
    SlotSet slots;
    int their_points;
    int floor;
    MoveHints hints;
    Threats threats;
    bool has_race_tables;
    RaceTable own;
    RaceTable theirs;
    int16_t races[SLOT_SETS]; // by leave; NO_PLAN until needed
} Assessor;

static void fill_race_tables(Assessor *assessor) {
    EndgameState *state = assessor->state;
    int mover = state_mover(state);
    race_table_fill(&assessor->own, assessor->side, assessor->slots, state_plays(state, mover));
    race_table_fill(&assessor->theirs, &state->sides[!mover], state_slots(state, !mover),
                    state_plays(state, !mover));
    for (int leave = 0; leave < SLOT_SETS; leave++)
        assessor->races[leave] = NO_PLAN;
    assessor->has_race_tables = true;
}

static int race_with(Assessor *assessor, SlotSet leave) {
    if (!assessor->has_race_tables)
        fill_race_tables(assessor);
    if (assessor->races[leave] == NO_PLAN)
        assessor->races[leave] = (int16_t)race_gain(
            &assessor->theirs, state_slots(assessor->state, !state_mover(assessor->state)),
            &assessor->own, leave);
    return assessor->races[leave];
}

// The most that the tile could score at either end of a word, which has `new_points` in it that
// are not on the board yet. It asks the lexicon nothing.
static int best_extension(const Grid *grid, int lane, SquareSet occupied, Run word, int new_points,
                          Tile tile) {
    const Layout *layout = grid->rules.layout;
    const Checks *checks = grid->checks[lane];
    const int16_t *points = grid->rules.alphabet->points;
    int best = 0;
    FOR_EACH_BIT (end, run_ends(word, layout->size)) {
        if (!(checks->allowed[end] & (tile == BLANK ? ALL_LETTERS : bit(tile))))
            continue;
        int own = points[tile] * layout->letter_premiums[lane][end];
        int total = own + new_points;
        FOR_EACH_BIT (square, run_squares(run_through(occupied, end)) & grid->board.occupied[lane])
            total += points[grid->board.tiles[lane][square]];
        total += has_bit(checks->hooks, end) * (own + checks->cross_points[end]);
        best = max_int(best, total * layout->word_premiums[lane][end]);
    }
    return best;
}

// The most that the tile could score in the play's footprint.
static int best_follow_up(const Grid *grid, const Move *play, Tile tile) {
    const Board *board = &grid->board;
    const Tile *placed = play->tiles;
    int best = 0;
    int placed_points = 0;
    FOR_EACH_BIT (square, play->squares) {
        int points = grid->rules.alphabet->points[*placed++];
        int lane = crossing_lane(play->lane, square);
        SquareSet occupied = board->occupied[lane] | (SquareSet)bit(lane_index(play->lane));
        Run word = board_cross_word(board, play->lane, square);
        best = max_int(best, best_extension(grid, lane, occupied, word, points, tile));
        placed_points += points;
    }
    return max_int(best,
                   best_extension(grid, play->lane, board->occupied[play->lane] | play->squares,
                                  board_main_word(board, play), placed_points, tile));
}

// If the opponent only passes, the last tile goes down where it can now or beside this play, or
// stays on the rack. UNBOUNDED unless that puts the play at or below the floor.
static int last_tile_ceiling(const Assessor *assessor, const Move *play, SlotSet leave) {
    int certain = play->score + 2 * assessor->their_points;
    int elsewhere = max_int(0, assessor->own.going_out[leave][ONE_TURN]);
    if (certain + elsewhere > assessor->floor)
        return UNBOUNDED;
    Tile tile = assessor->side->rack.tiles[lowest_bit(leave)];
    int ceiling =
        certain + max_int(elsewhere, best_follow_up(state_grid(assessor->state), play, tile));
    return ceiling <= assessor->floor ? ceiling : UNBOUNDED;
}

static inline void picker_add(MovePicker *picker, const Assessor *assessor, PickedMove picked) {
    if (picked.ceiling <= assessor->floor) {
        picker->dropped_ceiling = max_int(picker->dropped_ceiling, picked.ceiling);
        return;
    }
    const MoveHints *hints = &assessor->hints;
    const Move *move = picked.move;
    picker->best_estimate = max_int(picker->best_estimate, picked.priority);
    if (hints->wants_short_proof) {
        bool threatens = picked.ceiling == UNBOUNDED &&
                         assessor->own.going_out[assessor->slots & ~move->slots][ONE_TURN] >= 0;
        picked.priority = margin_worth(hints->params, picked.priority - assessor->floor) +
                          move->count * hints->params->played_tile_bonus +
                          threatens * hints->params->out_threat_bonus;
    }
    if (hints->best | hints->killer) {
        uint16_t tag = move_tag(move);
        picked.priority +=
            (tag == hints->best) * UNBOUNDED + (tag == hints->killer) * hints->params->killer_bonus;
    }
    picker->heap[picker->count++] = picked;
}

static inline PickedMove assess(Assessor *assessor, const Move *move) {
    SlotSet leave = assessor->slots & ~move->slots;
    ThreatSet standing = threats_standing(&assessor->threats, move);
    if (standing & OUT_PLAYS) {
        int ceiling = move->score - assessor->threats.values[lowest_bit(standing)] -
                      2 * assessor->side->points[leave];
        return (PickedMove){move, ceiling, ceiling};
    }
    int estimate =
        move->score + race_with(assessor, leave) + threats_relief(&assessor->threats, standing);
    bool keeps_one =
        move->kind == MOVE_PLAY && !(leave & (leave - 1)) && assessor->state->scoreless_limit > 1;
    return (PickedMove){move, estimate,
                        keeps_one ? last_tile_ceiling(assessor, move, leave) : UNBOUNDED};
}

// The opponent may answer a pass with the one that ends the game.
static int pass_ceiling(const EndgameState *state) {
    return state_ply(state)->passes_left <= 2 ? state_final_gain(state, &pass) : UNBOUNDED;
}

static PickedMove assess_pass(Assessor *assessor) {
    int ceiling = pass_ceiling(assessor->state);
    if (state_ends_with(assessor->state, &pass) || ceiling <= assessor->floor)
        return (PickedMove){&pass, ceiling, ceiling};
    PickedMove picked = assess(assessor, &pass);
    return (PickedMove){&pass, min_int(picked.priority, ceiling), min_int(picked.ceiling, ceiling)};
}

static void sift_down(MovePicker *picker, int place) {
    PickedMove *heap = picker->heap;
    PickedMove sinking = heap[place];
    for (int child; (child = 2 * place + 1) < picker->count; place = child) {
        child += child + 1 < picker->count && heap[child + 1].priority > heap[child].priority;
        if (heap[child].priority <= sinking.priority)
            break;
        heap[place] = heap[child];
    }
    heap[place] = sinking;
}

void picker_fill(MovePicker *picker, EndgameState *state, int floor, MoveHints hints) {
    int mover = state_mover(state);
    const MoveList *plays = state_plays(state, mover);
    if (picker->capacity <= plays->count) {
        picker->capacity = 2 * plays->count + 1;
        picker->heap = reallocate(picker->heap, (size_t)picker->capacity, sizeof(PickedMove));
    }
    picker->count = 0;
    picker->dropped_ceiling = picker->best_estimate = -UNBOUNDED;

    Assessor assessor; // large, and mostly filled in on demand
    assessor.state = state;
    assessor.side = &state->sides[mover];
    assessor.slots = state_slots(state, mover);
    assessor.their_points = state_rack_points(state, !mover);
    assessor.floor = floor;
    assessor.hints = hints;
    assessor.has_race_tables = false;

    // With nothing to put in order, the opponent's plays can wait.
    if (plays->count == 0 || count_bits(assessor.slots) == 1) {
        assessor.hints = (MoveHints){0};
        picker_add(picker, &assessor,
                   (PickedMove){&pass, state_final_gain(state, &pass), pass_ceiling(state)});
        return;
    }
    threats_find(&assessor.threats, state);
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        if (play->slots != assessor.slots)
            picker_add(picker, &assessor, assess(&assessor, play));
    picker_add(picker, &assessor, assess_pass(&assessor));
    for (int place = picker->count / 2 - 1; place >= 0; place--)
        sift_down(picker, place);
}

bool picker_next(MovePicker *picker, PickedMove *picked) {
    if (picker->count == 0)
        return false;
    *picked = picker->heap[0];
    picker->heap[0] = picker->heap[--picker->count];
    sift_down(picker, 0);
    return true;
}

void picker_free(MovePicker *picker) {
    free(picker->heap);
    *picker = (MovePicker){0};
}
