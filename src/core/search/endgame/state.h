// A game with an empty bag, as a stack of plies to search over. Side 0 moves first.
//
// Racks only shrink, so a side's plays at one ply are its plays at an earlier ply, less those that
// have lost their tiles or their place, plus those in the footprints of the moves between. Boards
// and lists are worked out only when they are asked for.
#pragma once

#include "movegen/generator.h"
#include "search/reporter.h"

// Every tile may go down singly, each after a pass.
enum { MAX_DUEL_PLIES = 4 * RACK_SIZE + 4 };

typedef struct {
    Rack rack;
    RackIndex index;
    uint8_t lowest[SLOT_SETS]; // rack_lowest_slots()
    int16_t points[SLOT_SETS];
} Side;

typedef struct {
    Move move;        // the one that led here
    uint8_t slots[2]; // each side's tiles, as lowest slots
    int passes_left;  // before the game ends
    uint64_t board_hash;
    const Grid *grid;         // NULL until asked for
    const MoveList *plays[2]; // likewise
    Grid *own_grid;
    MoveList own_plays[2];
} Ply;

// A duel starts zeroed.
typedef struct {
    Side sides[2];
    int size; // of the board
    int scoreless_turns;
    int scoreless_limit;
    int height;
    int64_t nodes;
    Ply plies[MAX_DUEL_PLIES];
} Duel;

// The grid must not change while the duel is in use. Neither rack may be empty.
void duel_begin(Duel *duel, const Grid *grid, const Rack racks[2], int scoreless_turns);
void duel_free(Duel *duel);

static inline const Ply *duel_ply(const Duel *duel) {
    return &duel->plies[duel->height];
}

static inline int duel_mover(const Duel *duel) {
    return duel->height % 2;
}

static inline SlotSet duel_slots(const Duel *duel, int side) {
    return duel_ply(duel)->slots[side];
}

static inline int duel_rack_points(const Duel *duel, int side) {
    return duel->sides[side].points[duel_slots(duel, side)];
}

const Grid *duel_grid(Duel *duel);

// The list lasts until this ply is popped.
const MoveList *duel_plays(Duel *duel, int side);

// Takes a pass, or a play with its slots set.
void duel_push(Duel *duel, const Move *move);

static inline void duel_pop(Duel *duel) {
    duel->height--;
}

static inline bool duel_ends_with(const Duel *duel, const Move *move) {
    return move->kind == MOVE_PASS ? duel_ply(duel)->passes_left == 1
                                   : move->slots == duel_slots(duel, duel_mover(duel));
}

// The mover's gain from a move that ends the game.
static inline int duel_final_gain(const Duel *duel, const Move *move) {
    int mover = duel_mover(duel);
    int theirs = duel_rack_points(duel, !mover);
    return move->kind == MOVE_PASS ? theirs - duel_rack_points(duel, mover)
                                   : move->score + 2 * theirs;
}

uint64_t duel_hash(const Duel *duel);

// Writes `move` and then `rest` into a line. `rest` may be NULL.
void line_join(EndgameLine *line, const Move *move, const EndgameLine *rest);

// A search ends the game at the second pass. This adds the passes that the rules still want to a
// line from the first ply.
void duel_complete_line(const Duel *duel, EndgameLine *line);
