#include "rules/position.h"

Position position_start(const Rules *rules) {
    Position position = {0};
    position_count_tiles(rules, &position);
    return position;
}

void position_count_tiles(const Rules *rules, Position *position) {
    int off_board = rules->alphabet->total - position->board.tile_count;
    position->bag = max_int(0, off_board - 2 * RACK_SIZE);
    int on_racks = off_board - position->bag;

    // The rack that is taken at its word, as far as the other can hold the rest.
    int stated = position->racks[position->mover].count ? position->mover : !position->mover;
    int stated_count = position->racks[stated].count;
    if (stated_count == 0)
        stated_count = on_racks / 2;
    position->held[!stated] = min_int(RACK_SIZE, on_racks - stated_count);
    position->held[stated] = on_racks - position->held[!stated];
}

TileCounts position_unknown_tiles(const Rules *rules, const Position *position) {
    TileCounts unknown = board_remaining(&position->board, rules->alphabet);
    counts_remove_rack(&unknown, &position->racks[0]);
    counts_remove_rack(&unknown, &position->racks[1]);
    return unknown;
}

void position_deduce_racks(const Rules *rules, Position *position) {
    if (position->bag > 0 || position_rack_known(position, 0) == position_rack_known(position, 1))
        return;
    Rack *rack = &position->racks[position_rack_known(position, 0) ? 1 : 0];
    TileCounts unknown = position_unknown_tiles(rules, position);
    assert(unknown.total + position->racks[0].count + position->racks[1].count ==
           position->held[0] + position->held[1]);
    Tile tiles[MAX_TILES];
    int count = counts_list(&unknown, tiles);
    for (int i = 0; i < count; i++)
        rack_add(rack, tiles[i]);
}

// Could the mover hold these tiles as well as the `known` ones?
static Fault check_could_hold(const Rules *rules, const Position *position, const Rack *known,
                              const Rack *tiles) {
    Rack unknown_so_far = rack_without(tiles, known);
    if (unknown_so_far.count == 0)
        return FAULT_NONE;
    if (known->count + unknown_so_far.count > position->held[position->mover])
        return FAULT_NOT_ON_RACK;
    TileCounts available = board_remaining(&position->board, rules->alphabet);
    counts_remove_rack(&available, &position->racks[!position->mover]);
    counts_remove_rack(&available, known);
    counts_remove_rack(&available, &unknown_so_far);
    for (int slot = 0; slot < unknown_so_far.count; slot++)
        if (available.counts[unknown_so_far.tiles[slot]] < 0)
            return FAULT_TILES_ELSEWHERE;
    return FAULT_NONE;
}

// Adds to what is known of the mover's rack.
static void reveal(Position *position, const Rack *tiles) {
    Rack *known = &position->racks[position->mover];
    *known = rack_union(known, tiles);
}

Fault position_set_rack(const Rules *rules, Position *position, const Rack *rack) {
    Fault fault = check_could_hold(rules, position, &(Rack){0}, rack);
    if (!fault)
        position->racks[position->mover] = *rack;
    return fault;
}

static Fault check_tiles(const Rules *rules, const Position *position, const Turn *turn) {
    if (turn->move.count > position->held[position->mover])
        return FAULT_NOT_ON_RACK;
    const Rack *known = &position->racks[position->mover];
    Fault fault = check_could_hold(rules, position, known, &turn->rack);
    if (fault || turn->tiles_hidden)
        return fault;
    Rack shown = rack_union(known, &turn->rack);
    Rack used = move_tiles(&turn->move);
    return check_could_hold(rules, position, &shown, &used);
}

Fault position_check(const Rules *rules, const Position *position, const Turn *turn) {
    const Move *move = &turn->move;
    if (position_is_over(rules, position))
        return FAULT_GAME_OVER;
    if (move->kind == MOVE_EXCHANGE && move->count > exchange_limit(rules, position->bag))
        return FAULT_BAG_TOO_LOW;
    Fault fault = move->kind == MOVE_PLAY ? play_check(rules, &position->board, move) : FAULT_NONE;
    return fault ? fault : check_tiles(rules, position, turn);
}

void position_apply(Position *position, const Turn *turn) {
    const Move *move = &turn->move;
    int mover = position->mover;
    Rack *rack = &position->racks[mover];
    reveal(position, &turn->rack);
    position->scoreless_turns++;

    if (turn->tiles_hidden) {
        *rack = (Rack){0};
    } else if (turn->withdrawn) {
        Rack shown = move_tiles(move);
        reveal(position, &shown);
    } else {
        *rack = move_leave(move, rack);
    }

    if (move->kind == MOVE_PLAY && !turn->withdrawn) {
        int drawn = min_int(move->count, position->bag);
        board_play(&position->board, move);
        position->scores[mover] += move->score + turn->bonus;
        position->held[mover] -= move->count - drawn;
        position->bag -= drawn;
        position->scoreless_turns = turn->costs_a_turn ? 1 : 0;
    }
    if (!turn->costs_a_turn)
        position->mover = !mover;
    assert(position->bag >= 0 && rack->count <= position->held[mover]);
}

int position_final_adjustment(const Rules *rules, const Position *position, int player) {
    assert(position_is_over(rules, position));
    if (!position_went_out(position))
        return -rack_points(&position->racks[player], rules->alphabet);
    return 2 * rack_points(&position->racks[!player], rules->alphabet);
}
