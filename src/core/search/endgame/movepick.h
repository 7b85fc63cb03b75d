// The mover's moves in an endgame, in order of promise, less those that are provably too poor.
//
// The proof is mostly the opponent's out-plays: a move that leaves one of them untouched can be
// worth no more than its score, less that play's, less twice the tiles that the mover is caught
// with. The opponent may also just pass, which bounds a pass, and a move that keeps one tile.
#pragma once

#include "search/endgame/race.h"
#include "search/params.h"

enum { UNBOUNDED = 30000 };

typedef struct {
    const Move *move;
    int priority; // an estimate of the mover's gain, swayed by the hints
    int ceiling;  // the gain is certainly no more; UNBOUNDED if nothing is known
} PickedMove;

// It starts zeroed.
typedef struct {
    PickedMove *heap;
    int count;
    int capacity;
    int dropped_ceiling; // the highest ceiling of the moves left out
    int best_estimate;   // of the gain from the moves listed
} MovePicker;

// Moves to try first, named by move_tag(); 0 for none.
typedef struct {
    uint16_t best;   // was best here before
    uint16_t killer; // was good enough in a position like this one
    // If given, any move above the floor will do, and those that are quick to prove come sooner.
    bool wants_short_proof;
    const SearchParams *params; // may be NULL if there is no hint
} MoveHints;

// Once a move is surely good enough, being better counts for little.
static inline int margin_worth(const SearchParams *params, int margin) {
    return margin <= params->safe_margin ? margin
                                         : params->safe_margin + (margin - params->safe_margin) / 4;
}

static inline uint16_t move_tag(const Move *move) {
    uint64_t tiles = 0;
    memcpy(&tiles, move->tiles, RACK_SIZE);
    uint64_t mixed =
        (tiles * 0x9E3779B97F4A7C15U + move->squares * 64ULL + move->lane) * 0xBF58476D1CE4E5B9U;
    return (uint16_t)(mixed >> 48 | 1);
}

// The mover's top-scoring play that goes out, or NULL.
const Move *best_out_play(EndgameState *state);

// Lists the pass and the plays that do not go out, except those with a ceiling of `floor` or less.
void picker_fill(MovePicker *picker, EndgameState *state, int floor, MoveHints hints);

// Takes the most promising move that is left. False if there is none.
bool picker_next(MovePicker *picker, PickedMove *picked);

void picker_free(MovePicker *picker);
