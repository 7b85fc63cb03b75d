// Trying out plans for an endgame on the real board, for the strategies that must be quick.
//
// A few first moves are followed along a few lines, the best of them along more, and so on while
// a fixed number of positions lasts. It proves nothing; a strategy says which moves and lines
// deserve the effort. It shares the solver's state and picker but not its loop: with no table,
// scout window or extension, the cost of a round is known beforehand.
#pragma once

#include "base/clock.h"
#include "search/endgame/movepick.h"
#include "search/params.h"

enum { PLANNED_PLIES = 6, MAX_PLANS = 160 };

typedef struct {
    int plans; // how many of the best so far get this look; 0 ends a list of rounds
    // How many moves to try at each ply after the first: the opponent's, ours, and so on. Later
    // plies, and any 0, try one.
    uint8_t breadth[PLANNED_PLIES];
} Round;

// A planner starts zeroed.
typedef struct {
    EndgameState state;
    MovePicker pickers[MAX_ENDGAME_PLIES];
    const SearchParams *params;
    const MoveList *only_moves;
    const Round *round;
    Stop stop;
    int plan_count;
    EndgameLine plans[MAX_PLANS];
} Planner;

// If `only_moves` is not empty, no other first move is taken up.
void planner_begin(Planner *planner, const SearchParams *params, const EndgameStart *start,
                   const MoveList *only_moves, Stop stop);
void planner_free(Planner *planner);

// Gives back the memory of its lists. It must then begin again.
void planner_trim(Planner *planner);

// Takes up a first move, unless it is there already or there is no room.
void planner_add(Planner *planner, const Move *move);

// Takes up the best out-play, and then the moves that promise most, until it has `count`.
void planner_add_promising(Planner *planner, int count);

// The best plan found, played to the end of the game.
const EndgameLine *planner_choose(Planner *planner, const Round *rounds, int64_t node_budget);

// The turns that the first player takes in a line, passes aside.
int line_own_plays(const EndgameLine *line);
