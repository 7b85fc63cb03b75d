#include "search/endgame/state.h"

// If both sides would rather pass twice than play, they would rather pass six times: the value of
// a position is the same whether two passes end the game or more. Only at the first ply, where the
// value of the pass itself may be reported, does a third make a difference.
enum { PASSES_THAT_MATTER = 2, PASSES_AT_FIRST_PLY = 3 };

static void side_init(EndgameSide *side, const Rack *rack, const Alphabet *alphabet) {
    side->rack = *rack;
    rack_index_init(&side->index, rack);
    side->lowest[0] = 0;
    side->points[0] = 0;
    side->hashes[0] = 0;
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        uint64_t hash = hash_combine(UINT64_MAX, tile);
        for (SlotSet lower = 0; lower < bit(slot); lower++) {
            SlotSet free_copies = side->index.slots_of[tile] & ~side->lowest[lower];
            side->lowest[bit(slot) + lower] =
                (uint8_t)(side->lowest[lower] | (free_copies & -free_copies));
            side->points[bit(slot) + lower] =
                (int16_t)(side->points[lower] + alphabet->points[tile]);
            side->hashes[bit(slot) + lower] = side->hashes[lower] + hash;
        }
    }
}

static Grid *branch_for(Ply *ply, const Grid *parent) {
    if (!ply->own_grid)
        ply->own_grid = grid_new(parent->kernel);
    grid_branch(ply->own_grid, parent);
    ply->grid = ply->own_grid;
    return ply->own_grid;
}

void state_begin(EndgameState *state, const EndgameStart *start) {
    const Grid *grid = start->grid;
    const Rack *racks = start->racks;
    assert(racks[0].count > 0 && racks[1].count > 0);
    Ply *first = &state->plies[0];
    LetterSet letters = 0;
    for (int side = 0; side < 2; side++) {
        side_init(&state->sides[side], &racks[side], grid->rules.alphabet);
        first->slots[side] = (uint8_t)rack_slots(&racks[side]);
        first->plays[side] = NULL;
        letters |= racks[side].tiles[0] == BLANK
                       ? ALL_LETTERS
                       : state->sides[side].index.letters[first->slots[side]];
    }
    state->size = grid->rules.layout->size;
    state->scoreless_turns = start->scoreless_turns;
    state->scoreless_limit = grid->rules.scoreless_limit;
    state->height = 0;
    state->nodes = 0;
    state->inheritance = start->inheritance;
    first->board_hash = state->inheritance.board_hash;
    first->passes_left =
        min_int(state->scoreless_limit - start->scoreless_turns, PASSES_AT_FIRST_PLY);
    branch_for(first, grid)->letters &= letters;
}

void state_free(EndgameState *state) {
    state_trim(state);
    for (Ply *ply = state->plies; ply < state->plies + MAX_ENDGAME_PLIES; ply++)
        free(ply->own_grid);
}

void state_trim(EndgameState *state) {
    for (Ply *ply = state->plies; ply < state->plies + MAX_ENDGAME_PLIES; ply++) {
        for (int side = 0; side < 2; side++) {
            move_list_free(&ply->own_plays[side]);
            move_list_free(&ply->indexes[side].sorted);
        }
    }
}

static const Grid *grid_at(Ply *ply) {
    if (!ply->grid) {
        ply->grid = grid_at(ply - 1);
        if (ply->move.kind == MOVE_PLAY)
            grid_play(branch_for(ply, ply->grid), &ply->move);
    }
    return ply->grid;
}

static inline int tiles_in_play(const Ply *ply) {
    return ply->grid->board.tile_count + count_bits(ply->slots[0]) + count_bits(ply->slots[1]);
}

const Grid *state_grid(EndgameState *state) {
    Ply *ply = &state->plies[state->height];
    const Grid *grid = grid_at(ply);
    // A grid left over from a line that was taken back would not add up.
    assert(tiles_in_play(ply) == tiles_in_play(state->plies));
    return grid;
}

static void index_plays(PlayIndex *index, const MoveList *plays) {
    int *starts = index->starts;
    memset(starts, 0, sizeof index->starts);
    for (int i = 0; i < plays->count; i++)
        starts[plays->moves[i].slots]++;
    for (int slots = 1; slots <= SLOT_SETS; slots++)
        starts[slots] += starts[slots - 1];
    move_list_reserve(&index->sorted, plays->count);
    for (int i = plays->count - 1; i >= 0; i--)
        index->sorted.moves[--starts[plays->moves[i].slots]] = plays->moves[i];
}

static void keep_survivors_of(Ply *known, int side, SlotSet slots, const Footprint *footprint,
                              MoveList *list) {
    enum { LONG_LIST = 128, USES_BEFORE_SORTING = 4 };
    const MoveList *earlier = known->plays[side];
    PlayIndex *index = &known->indexes[side];
    if (earlier->count == 0)
        return;
    move_list_reserve(list, earlier->count);
    if (earlier->count < LONG_LIST || slots == known->slots[side] ||
        ++index->uses < USES_BEFORE_SORTING) {
        keep_survivors(earlier->moves, earlier->count, slots, footprint, list);
        return;
    }
    if (index->uses == USES_BEFORE_SORTING)
        index_plays(index, earlier);
    for (SlotSet used = slots; used; used = (used - 1) & slots)
        keep_survivors(index->sorted.moves + index->starts[used],
                       index->starts[used + 1] - index->starts[used], slots, footprint, list);
}

static MoveList *begin_list(Ply *ply, int side) {
    ply->plays[side] = &ply->own_plays[side];
    ply->indexes[side].uses = 0;
    ply->own_plays[side].count = 0;
    return &ply->own_plays[side];
}

static void add_plays(EndgameState *state, const Grid *grid, int side, SlotSet slots,
                      const Footprint *footprint, MoveList *list) {
    const EndgameSide *tiles = &state->sides[side];
    recall_plays(state->inheritance.cache, grid, &tiles->rack, &tiles->index, slots, footprint,
                 list);
}

// For a ply with no list before it. The footprint is that of the moves since the first ply.
static void list_afresh(EndgameState *state, Ply *ply, int side, Footprint footprint) {
    const Grid *before = state->inheritance.before;
    SlotSet slots = ply->slots[side];
    MoveList *list = begin_list(ply, side);
    if (!before) {
        add_plays(state, ply->grid, side, slots, NULL, list);
        return;
    }
    footprint.lanes |= state->inheritance.footprint.lanes;
    for (int lane = 0; lane < MAX_LANES; lane++)
        footprint.squares[lane] |= state->inheritance.footprint.squares[lane];
    add_plays(state, before, side, slots, NULL, list);
    int count = list->count;
    list->count = 0;
    if (count > 0)
        keep_survivors(list->moves, count, slots, &footprint, list);
    add_plays(state, ply->grid, side, slots, &footprint, list);
}

const MoveList *state_plays(EndgameState *state, int side) {
    Ply *first = state->plies;
    Ply *ply = &state->plies[state->height];
    // A side that has played some tiles may never need the plays of its whole rack.
    if (!first->plays[side] && ply->slots[side] == first->slots[side])
        list_afresh(state, first, side, (Footprint){0});
    if (ply->plays[side])
        return ply->plays[side];
    const Grid *grid = state_grid(state);
    Ply *known = ply;
    Footprint footprint = {0};
    for (; known > first && !known->plays[side]; known--)
        footprint_add(&footprint, &grid->board, state->size, &known->move);
    if (!known->plays[side]) {
        list_afresh(state, ply, side, footprint);
    } else if (!footprint.lanes) {
        ply->indexes[side].uses = 0;
        ply->plays[side] = known->plays[side];
    } else {
        MoveList *list = begin_list(ply, side);
        keep_survivors_of(known, side, ply->slots[side], &footprint, list);
        add_plays(state, grid, side, ply->slots[side], &footprint, list);
    }
    return ply->plays[side];
}

uint64_t hash_placement(const Move *move) {
    uint64_t hash = 0;
    const Tile *tile = move->tiles;
    FOR_EACH_BIT (square, move->squares)
        hash ^= hash_combine((uint64_t)square_number(move->lane, square) << 8, *tile++);
    return hash;
}

void state_push(EndgameState *state, const Move *move) {
    int mover = state_mover(state);
    assert(state->height + 1 < MAX_ENDGAME_PLIES && !(move->slots & ~state_slots(state, mover)));
    const Ply *last = &state->plies[state->height++];
    Ply *ply = &state->plies[state->height];
    ply->move = *move;
    ply->slots[mover] = state->sides[mover].lowest[last->slots[mover] & ~move->slots];
    ply->slots[!mover] = last->slots[!mover];
    ply->passes_left = move->kind == MOVE_PASS
                           ? last->passes_left - 1
                           : min_int(state->scoreless_limit, PASSES_THAT_MATTER);
    ply->board_hash = last->board_hash ^ hash_placement(move);
    ply->grid = NULL;
    ply->plays[0] = ply->plays[1] = NULL;
    state->nodes++;
}

uint64_t state_hash(const EndgameState *state) {
    const Ply *ply = state_ply(state);
    int mover = state_mover(state);
    uint64_t theirs = state->sides[!mover].hashes[ply->slots[!mover]];
    return hash_combine(ply->board_hash + state->sides[mover].hashes[ply->slots[mover]],
                        scramble(theirs) + (uint64_t)ply->passes_left);
}

void line_join(EndgameLine *line, const Move *move, const EndgameLine *rest) {
    assert(!rest || rest->length < MAX_LINE);
    line->moves[0] = *move;
    line->length = 1 + (rest ? rest->length : 0);
    if (rest)
        memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof *move);
}

void state_complete_line(const EndgameState *state, EndgameLine *line) {
    int passes = 0;
    while (passes < line->length && line->moves[line->length - 1 - passes].kind == MOVE_PASS)
        passes++;
    int scoreless = passes + (passes == line->length ? state->scoreless_turns : 0);
    for (; passes > 0 && scoreless < state->scoreless_limit; scoreless++)
        line->moves[line->length++] = move_pass();
}
