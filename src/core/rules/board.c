#include "rules/board.h"

void board_play(Board *board, const Move *move) {
    assert(count_bits(move->squares) == (move->kind == MOVE_PLAY ? move->count : 0));
    const Tile *tile = move->tiles;
    FOR_EACH_BIT (square, move->squares)
        board_put(board, move->lane, square, *tile++);
}

void board_take_back(Board *board, const Move *move) {
    assert((board->occupied[move->lane] & move->squares) == move->squares);
    int index = lane_index(move->lane);
    FOR_EACH_BIT (square, move->squares) {
        int crossing = crossing_lane(move->lane, square);
        board->placed[tile_on_rack(board->tiles[move->lane][square])]--;
        board->tiles[move->lane][square] = board->tiles[crossing][index] = EMPTY;
        board->occupied[crossing] &= ~bit(index);
        board->tile_count--;
    }
    board->occupied[move->lane] &= ~move->squares;
}

int board_run_points(const Board *board, const Alphabet *alphabet, int lane, Run run) {
    int points = 0;
    FOR_EACH_BIT (square, board->occupied[lane] & run_squares(run))
        points += alphabet->points[board->tiles[lane][square]];
    return points;
}

TileCounts board_remaining(const Board *board, const Alphabet *alphabet) {
    TileCounts remaining = counts_of_alphabet(alphabet);
    for (int tile = 0; tile < MAX_KINDS; tile++)
        remaining.counts[tile] = (int16_t)(remaining.counts[tile] - board->placed[tile]);
    remaining.total -= board->tile_count;
    return remaining;
}
