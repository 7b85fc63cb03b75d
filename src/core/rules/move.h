// What a player can do on a turn, and the one order in which moves are ranked.
#pragma once

#include "rules/layout.h"
#include "rules/rack.h"

// Points in fixed point, so that every compiler and thread count adds them up alike.
typedef int32_t Equity;

enum { EQUITY_PER_POINT = 128 };

typedef enum { MOVE_PLAY, MOVE_EXCHANGE, MOVE_PASS, MOVE_CHALLENGE } MoveKind;

// A move has one form: a one-tile play lies in its row if it makes a word there, and the fields
// that a kind does not use are zero.
typedef struct {
    SquareSet squares; // where a play puts its tiles
    uint8_t kind;      // a MoveKind
    uint8_t lane;
    uint8_t count;
    Tile tiles[RACK_SIZE]; // placed, in the order of their squares; or exchanged, sorted
    uint8_t slots;         // the SlotSet that it uses; set by the generator
    int32_t score;
    Equity equity; // set by the generator
} Move;

typedef struct {
    Move *moves;
    int count;
    int capacity;
} MoveList;

static inline double equity_to_points(Equity equity) {
    return (double)equity / EQUITY_PER_POINT;
}

static inline Move move_pass(void) {
    return (Move){.kind = MOVE_PASS};
}

static inline bool move_is_bingo(const Move *move) {
    return move->kind == MOVE_PLAY && move->count == RACK_SIZE;
}

Move move_exchange(const Rack *tiles);

// The tiles that the move takes from the rack.
Rack move_tiles(const Move *move);

// What stays on the rack.
Rack move_leave(const Move *move, const Rack *rack);

// Compares places and tiles only.
bool move_equal(const Move *a, const Move *b);

// Negative if `a` ranks first: by equity, then score, then a fixed order of places and tiles.
int move_compare(const Move *a, const Move *b);

void move_list_grow(MoveList *list);

static inline void move_list_reserve(MoveList *list, int count) {
    while (list->capacity < count)
        move_list_grow(list);
}

// A list starts zeroed. It keeps its memory when its count is set back, so reuse is free.
static inline Move *move_list_add(MoveList *list, const Move *move) {
    if (list->count == list->capacity)
        move_list_grow(list);
    list->moves[list->count] = *move;
    return &list->moves[list->count++];
}

// The index of the move, or -1.
int move_list_find(const MoveList *list, const Move *move);

// Keeps only the best `count` moves, in order.
void move_list_keep_best(MoveList *list, int count);

void move_list_free(MoveList *list);
