#include "movegen/footprint.h"

#include <string.h>

Footprint footprint_between(const Board *a, const Board *b, int size) {
    Footprint footprint = {0};
    for (int row = 0; row < size; row++) {
        int lane = row_lane(row);
        SquareSet differing = a->occupied[lane] ^ b->occupied[lane];
        if (differing || memcmp(a->tiles[lane], b->tiles[lane], MAX_SIZE) != 0)
            FOR_EACH_BIT (square, a->occupied[lane] & b->occupied[lane])
                differing |= (SquareSet)(a->tiles[lane][square] != b->tiles[lane][square])
                             << square;
        FOR_EACH_BIT (square, differing)
            footprint_add_square(&footprint, lane, square);
    }
    Footprint changes = footprint;
    FOR_EACH_BIT (lane, changes.lanes) {
        for (SquareSet squares = changes.squares[lane]; squares;) {
            Run run = run_through(a->occupied[lane] | b->occupied[lane], lowest_bit(squares));
            FOR_EACH_BIT (end, run_ends(run, size))
                footprint_add_square(&footprint, lane, end);
            squares &= ~run_squares(run);
        }
    }
    return footprint;
}
