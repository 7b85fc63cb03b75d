// A game with an empty bag, as a stack of plies to search over. Side 0 moves first.
//
// Racks only shrink, so a side's plays at one ply are its plays at an earlier ply, less those that
// have lost their tiles or their place, plus those in the footprints of the moves between. Boards
// and lists are worked out only when they are asked for.
#pragma once

#include "rules/view.h"
#include "search/endgame/playcache.h"
#include "search/reporter.h"

// Every tile may go down singly, each after a pass.
enum { MAX_ENDGAME_PLIES = 4 * RACK_SIZE + 4 };

typedef struct {
    Rack rack;
    RackIndex index;
    uint8_t lowest[SLOT_SETS]; // rack_lowest_slots()
    int16_t points[SLOT_SETS];
    uint64_t hashes[SLOT_SETS]; // of the tiles, whichever rack they come from
} EndgameSide;

// A long list of plays, sorted by slots so that a smaller rack need read only its own.
typedef struct {
    MoveList sorted;
    int starts[SLOT_SETS + 1];
    int uses; // of the list, which is sorted only if there are several
} PlayIndex;

// What an endgame shares with others. Any part may be zero.
typedef struct {
    PlayCache *cache;
    uint64_t board_hash; // tells this board from others that share a table
    const Grid *before;  // the move that emptied the bag; its plays are likelier to be cached
    Footprint footprint; // of that move
} Inheritance;

typedef struct {
    Move move;        // the one that led here
    uint8_t slots[2]; // each side's tiles, as lowest slots
    int passes_left;  // before the game ends
    uint64_t board_hash;
    const Grid *grid;         // NULL until asked for
    const MoveList *plays[2]; // likewise
    Grid *own_grid;
    MoveList own_plays[2];
    PlayIndex indexes[2];
} Ply;

// It starts zeroed.
typedef struct {
    EndgameSide sides[2];
    int size; // of the board
    int scoreless_turns;
    int scoreless_limit;
    int height;
    int64_t nodes;
    Inheritance inheritance;
    Ply plies[MAX_ENDGAME_PLIES];
} EndgameState;

// Where an endgame starts. Neither rack is empty.
typedef struct {
    const Grid *grid;
    Rack racks[2];
    int scoreless_turns;
    Inheritance inheritance;
} EndgameStart;

static inline EndgameStart endgame_start_of(const View *view, const Grid *grid) {
    return (EndgameStart){grid,
                          {*view_rack(view), *view_other_rack(view)},
                          .scoreless_turns = view->position.scoreless_turns};
}

// The grids must not change while the state is in use.
void state_begin(EndgameState *state, const EndgameStart *start);
void state_free(EndgameState *state);

// Gives back the memory of its lists, which a blank makes long. It must then begin again.
void state_trim(EndgameState *state);

static inline const Ply *state_ply(const EndgameState *state) {
    return &state->plies[state->height];
}

static inline int state_mover(const EndgameState *state) {
    return state->height % 2;
}

static inline SlotSet state_slots(const EndgameState *state, int side) {
    return state_ply(state)->slots[side];
}

static inline int state_rack_points(const EndgameState *state, int side) {
    return state->sides[side].points[state_slots(state, side)];
}

static inline int state_tiles_left(const EndgameState *state) {
    return count_bits(state_slots(state, 0) | state_slots(state, 1) << RACK_SIZE);
}

const Grid *state_grid(EndgameState *state);

// The list lasts until this ply is popped.
const MoveList *state_plays(EndgameState *state, int side);

// Appends the plays that still have their tiles and their place. The list has room for them all.
static inline void keep_survivors(const Move *plays, int count, SlotSet slots,
                                  const Footprint *footprint, MoveList *list) {
    Move *kept = list->moves + list->count;
    for (const Move *play = plays; play < plays + count; play++) {
        *kept = *play;
        kept += !((play->slots & ~slots) | (play->squares & footprint->squares[play->lane]));
    }
    list->count = (int)(kept - list->moves);
}

// Takes a pass, or a play with its slots set.
void state_push(EndgameState *state, const Move *move);

static inline void state_pop(EndgameState *state) {
    assert(state->height > 0);
    state->height--;
}

static inline bool state_ends_with(const EndgameState *state, const Move *move) {
    return move->kind == MOVE_PASS ? state_ply(state)->passes_left == 1
                                   : move->slots == state_slots(state, state_mover(state));
}

// The mover's gain from a move that ends the game.
static inline int state_final_gain(const EndgameState *state, const Move *move) {
    int mover = state_mover(state);
    int theirs = state_rack_points(state, !mover);
    return move->kind == MOVE_PASS ? theirs - state_rack_points(state, mover)
                                   : move->score + 2 * theirs;
}

// The same tiles on the same squares hash alike, whichever plays put them there.
uint64_t hash_placement(const Move *move);

uint64_t state_hash(const EndgameState *state);

// Writes `move` and then `rest` into a line. `rest` may be NULL.
void line_join(EndgameLine *line, const Move *move, const EndgameLine *rest);

// A search ends the game at the second pass. This adds the passes that the rules still want to a
// line from the first ply.
void state_complete_line(const EndgameState *state, EndgameLine *line);
