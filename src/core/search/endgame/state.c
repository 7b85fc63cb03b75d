#include "search/endgame/state.h"

// If both sides would rather pass twice than play, they would rather pass six times: the value of
// a position is the same whether two passes end the game or more. Only at the first ply, where the
// value of the pass itself may be reported, does a third make a difference.
enum { PASSES_THAT_MATTER = 2, PASSES_AT_FIRST_PLY = 3 };

static void side_init(Side *side, const Rack *rack, const Alphabet *alphabet) {
    side->rack = *rack;
    rack_index_init(&side->index, rack);
    side->lowest[0] = 0;
    side->points[0] = 0;
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        for (SlotSet lower = 0; lower < bit(slot); lower++) {
            SlotSet free_copies = side->index.slots_of[tile] & ~side->lowest[lower];
            side->lowest[bit(slot) + lower] =
                (uint8_t)(side->lowest[lower] | (free_copies & -free_copies));
            side->points[bit(slot) + lower] =
                (int16_t)(side->points[lower] + alphabet->points[tile]);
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

void duel_begin(Duel *duel, const Grid *grid, const Rack racks[2], int scoreless_turns) {
    Ply *first = &duel->plies[0];
    LetterSet letters = 0;
    for (int side = 0; side < 2; side++) {
        side_init(&duel->sides[side], &racks[side], grid->rules.alphabet);
        first->slots[side] = (uint8_t)rack_slots(&racks[side]);
        first->plays[side] = NULL;
        letters |= racks[side].tiles[0] == BLANK
                       ? ALL_LETTERS
                       : duel->sides[side].index.letters[first->slots[side]];
    }
    duel->size = grid->rules.layout->size;
    duel->scoreless_turns = scoreless_turns;
    duel->scoreless_limit = grid->rules.scoreless_limit;
    duel->height = 0;
    duel->nodes = 0;
    first->board_hash = 0;
    first->passes_left = min_int(duel->scoreless_limit - scoreless_turns, PASSES_AT_FIRST_PLY);
    branch_for(first, grid)->letters &= letters;
}

void duel_free(Duel *duel) {
    for (Ply *ply = duel->plies; ply < duel->plies + MAX_DUEL_PLIES; ply++) {
        free(ply->own_grid);
        move_list_free(&ply->own_plays[0]);
        move_list_free(&ply->own_plays[1]);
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

const Grid *duel_grid(Duel *duel) {
    return grid_at(&duel->plies[duel->height]);
}

static void keep_survivors(const MoveList *earlier, SlotSet slots, const Footprint *footprint,
                           MoveList *list) {
    while (list->capacity < earlier->count)
        move_list_grow(list);
    Move *kept = list->moves;
    for (const Move *play = earlier->moves; play < earlier->moves + earlier->count; play++) {
        *kept = *play;
        kept += !((play->slots & ~slots) | (play->squares & footprint->squares[play->lane]));
    }
    list->count = (int)(kept - list->moves);
}

const MoveList *duel_plays(Duel *duel, int side) {
    Ply *ply = &duel->plies[duel->height];
    if (ply->plays[side])
        return ply->plays[side];
    const Grid *grid = duel_grid(duel);
    const Ply *known = ply;
    Footprint footprint = {0};
    for (; known > duel->plies && !known->plays[side]; known--)
        footprint_add(&footprint, &grid->board, duel->size, &known->move);
    if (known->plays[side] && !footprint.lanes)
        return ply->plays[side] = known->plays[side];

    MoveList *list = &ply->own_plays[side];
    list->count = 0;
    if (known->plays[side])
        keep_survivors(known->plays[side], ply->slots[side], &footprint, list);
    generate_plays(grid, &duel->sides[side].index, ply->slots[side],
                   known->plays[side] ? &footprint : NULL, list);
    return ply->plays[side] = list;
}

// The same tiles on the same squares hash alike, whichever plays put them there.
static uint64_t hash_placement(const Move *move) {
    uint64_t hash = 0;
    const Tile *tile = move->tiles;
    FOR_EACH_BIT (square, move->squares)
        hash ^= hash_combine((uint64_t)square_number(move->lane, square) << 8, *tile++);
    return hash;
}

void duel_push(Duel *duel, const Move *move) {
    int mover = duel_mover(duel);
    const Ply *last = &duel->plies[duel->height++];
    Ply *ply = &duel->plies[duel->height];
    ply->move = *move;
    ply->slots[mover] = duel->sides[mover].lowest[last->slots[mover] & ~move->slots];
    ply->slots[!mover] = last->slots[!mover];
    ply->passes_left = move->kind == MOVE_PASS ? last->passes_left - 1
                                               : min_int(duel->scoreless_limit, PASSES_THAT_MATTER);
    ply->board_hash = last->board_hash ^ hash_placement(move);
    ply->grid = NULL;
    ply->plays[0] = ply->plays[1] = NULL;
    duel->nodes++;
}

uint64_t duel_hash(const Duel *duel) {
    const Ply *ply = duel_ply(duel);
    int state =
        ply->slots[0] | ply->slots[1] << 8 | ply->passes_left << 16 | duel_mover(duel) << 24;
    return hash_combine(ply->board_hash, (uint64_t)state);
}

void line_join(EndgameLine *line, const Move *move, const EndgameLine *rest) {
    line->moves[0] = *move;
    line->length = 1 + (rest ? rest->length : 0);
    if (rest)
        memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof *move);
}

void duel_complete_line(const Duel *duel, EndgameLine *line) {
    int passes = 0;
    while (passes < line->length && line->moves[line->length - 1 - passes].kind == MOVE_PASS)
        passes++;
    int scoreless = passes + (passes == line->length ? duel->scoreless_turns : 0);
    for (; passes > 0 && scoreless < duel->scoreless_limit; scoreless++)
        line->moves[line->length++] = move_pass();
}
