// A policy is one way to choose a move. Adding one takes a function and a row in a table.
#pragma once

#include "player/request.h"
#include "player/vocabulary.h"
#include "search/endgame/endgame.h"
#include "search/endgame/planner.h"
#include "search/endgame/shed.h"
#include "search/sim/sim.h"

// The parts past `moves` take memory only once a policy needs them.
typedef struct Player {
    Workers *workers;
    int threads_asked;
    Grid *grid;                         // that of the request's game
    Grid *grids[MAX_GAMES_AT_ONCE];     // each made when first needed
    Grid *branch;                       // likewise
    Grid *followers[MAX_GAMES_AT_ONCE]; // that of the game that came next last time, or NULL
    int last_game;
    Hand hand;
    MoveList moves;
    Simulator simulator;
    Inference inference;
    Solver *solvers;   // one for each thread
    Planner *planners; // likewise
    TranspositionTable table;
    Familiarity *familiarity;
} Player;

// One request, and the search that is answering it.
typedef struct {
    Player *player;
    const Request *request;
    const Limits *limits;
    SearchContext search;
    bool sheds;
    ShedCharges shed;           // if it sheds
    const Inference *inference; // that the last simulation dealt from, or NULL
    int64_t nodes;
} PolicyContext;

typedef struct {
    Move (*choose)(PolicyContext *context);
    unsigned limits; // the LimitFlags that it honours
} Policy;

enum { DEFAULT_TOP = 20 };

// static_policies.c
Move choose_by_score(PolicyContext *context);
Move choose_by_equity(PolicyContext *context);
Move choose_by_instinct(PolicyContext *context);
Move choose_and_list(PolicyContext *context);

// skill.c
Move choose_with_limited_skill(PolicyContext *context);

// search_policies.c
Move choose_by_simulation(PolicyContext *context);
Move list_inference(PolicyContext *context);

// preendgame_policies.c
Move choose_by_preendgame(PolicyContext *context);
Move choose_by_simulation_then_preendgame(PolicyContext *context);

// endgame_policies.c
Move choose_by_slowplay(PolicyContext *context);
Move choose_by_qstick(PolicyContext *context);
Move choose_by_solving(PolicyContext *context);

// Leaves in the player's list, by static equity, the best `count` moves and those named by
// alsosearchmoves; or else just those named by searchmoves.
MoveList *policy_candidates(PolicyContext *context, int count);

// The same, but by the evaluator's ranking if it sees the board.
MoveList *policy_favourites(PolicyContext *context, int count);

// Leaves in the player's list this many favourites, ranked by a simulation. One whose choice is
// final may go on in stages, and leave only its finalists.
MoveList *simulate_candidates(PolicyContext *context, const SearchContext *search, int candidates,
                              bool is_final);

Simulator *policy_begin_simulating(PolicyContext *context);

// Gives an empty table, with no more room in use than the time left could fill.
TranspositionTable *policy_begin_solving(PolicyContext *context);

// Such limits ask for one plain simulation, with no stage or search after it.
static inline bool policy_names_its_simulation(const PolicyContext *context) {
    const Limits *limits = context->limits;
    return limits->infinite || limits->iterations || limits->depth || limits->stop_condition ||
           limits->extra_moves.count;
}

// A time limit or `infinite` takes the place of the options' budget.
static inline bool policy_has_own_budget(const PolicyContext *context) {
    return !context->search.stop.deadline && !context->limits->infinite;
}

static inline int policy_top(const PolicyContext *context, int otherwise) {
    return context->limits->top ? context->limits->top : otherwise;
}
