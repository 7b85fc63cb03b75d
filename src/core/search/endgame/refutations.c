#include "search/endgame/refutations.h"

static uint64_t movers_tiles(const EndgameState *state) {
    int mover = state_mover(state);
    return state->sides[mover].hashes[state_slots(state, mover)];
}

RackRefutations refutations_of(const Refutations *refutations, const EndgameState *state) {
    uint64_t tiles = movers_tiles(state);
    const RackRefutations *rack = &refutations->racks[tiles % REFUTING_RACKS];
    return rack->tiles == tiles ? *rack : (RackRefutations){.tiles = tiles};
}

void refutations_add(Refutations *refutations, const EndgameState *state, const Move *move) {
    RackRefutations before = refutations_of(refutations, state);
    RackRefutations *rack = &refutations->racks[before.tiles % REFUTING_RACKS];
    *rack = (RackRefutations){before.tiles, 1, {*move}};
    for (int i = 0; i < before.count && rack->count < REFUTATIONS_KEPT; i++)
        if (!move_equal(&before.latest_first[i], move))
            rack->latest_first[rack->count++] = before.latest_first[i];
}

void refutations_drop(Refutations *refutations, const EndgameState *state) {
    RackRefutations *rack = &refutations->racks[movers_tiles(state) % REFUTING_RACKS];
    if (rack->tiles == movers_tiles(state))
        rack->count = 0;
}

bool refit_play(const Grid *grid, const RackIndex *rack, SlotSet slots, Move *play) {
    const Board *board = &grid->board;
    int lane = play->lane;
    Run word = board_main_word(board, play);
    if (play->squares & (board->occupied[lane] | ~run_squares(word)) ||
        !(play->squares & grid_anchors(grid, lane)))
        return false;
    const Tile *placed = play->tiles;
    Node node = grid->lexicon->dawg;
    play->slots = 0;
    for (int square = word.first; square < word.end; square++) {
        Tile tile = board->tiles[lane][square];
        if (has_bit(play->squares, square)) {
            tile = *placed++;
            SlotSet copies = rack->slots_of[tile_on_rack(tile)] & slots & ~play->slots;
            if (!copies || !has_bit(grid->checks[lane]->allowed[square], tile_letter(tile)))
                return false;
            play->slots |= (uint8_t)bit(lowest_bit(copies));
        }
        node = node_child(grid->lexicon->graph, node, tile_letter(tile));
    }
    if (!node_ends_word(node))
        return false;
    play->score = play_score(&grid->rules, board, play);
    play_normalise(board, play);
    return true;
}
