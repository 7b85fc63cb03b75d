// A policy is one way to choose a move. Adding one takes a function and a row in a table.
#pragma once

#include "player/player.h"
#include "search/endgame/endgame.h"
#include "search/endgame/shed.h"
#include "search/sim/sim.h"

// The parts past `moves` are made when a policy first needs them.
struct Player {
    Team *team;
    int threads_asked;
    Grid *grid; // holds the board of the view being thought about
    Hand hand;
    MoveList moves;
    Simulator simulator;
    Inference inference;
    Solver *solvers; // one for each thread
};

// One request, being thought about.
typedef struct {
    Player *player;
    const Knowledge *knowledge;
    const View *view;
    const Request *request;
    const Limits *limits;
    Stop stop;
    bool sheds;
    Awkwardness awkwardness; // if it sheds
    int64_t nodes;
} Thought;

typedef struct {
    Move (*choose)(Thought *thought);
    unsigned limits; // the LimitFlags that it honours
} Policy;

enum { DEFAULT_TOP = 20 };

// static_policies.c
Move choose_by_score(Thought *thought);
Move choose_by_equity(Thought *thought);
Move choose_and_list(Thought *thought);

// search_policies.c
Move choose_by_simulation(Thought *thought);
Move choose_by_preendgame(Thought *thought);
Move choose_by_simulation_then_preendgame(Thought *thought);
Move list_inference(Thought *thought);

// endgame_policies.c
Move choose_by_slowplay(Thought *thought);
Move choose_by_qstick(Thought *thought);
Move choose_by_solving(Thought *thought);

// Leaves in the player's list, by static equity, the best `count` moves and those named by
// alsosearchmoves; or else just those named by searchmoves.
MoveList *thought_candidates(Thought *thought, int count);

Solver *player_solvers(Player *player);

// A time limit or `infinite` takes the place of the options' budget.
static inline bool thought_has_own_budget(const Thought *thought) {
    return !thought->stop.deadline && !thought->limits->infinite;
}

static inline int thought_top(const Thought *thought, int otherwise) {
    return thought->limits->top ? thought->limits->top : otherwise;
}
