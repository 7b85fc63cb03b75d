// How a player chooses its moves, and the table of named players.
#pragma once

#include "search/params.h"

typedef enum {
    MIDGAME_SCORE,
    MIDGAME_STATIC,
    MIDGAME_SIM,
    MIDGAME_NETWORK,
    MIDGAME_POLICIES
} Midgame;

typedef enum {
    ENDGAME_SCORE,
    ENDGAME_STATIC,
    ENDGAME_SLOWPLAY,
    ENDGAME_QSTICK,
    ENDGAME_EXACT,
    ENDGAME_POLICIES,
} Endgame;

enum { MAX_PLIES = 25, MAX_CANDIDATES = 1000, MAX_ITERATIONS = 1000000000, FULL_SKILL = 10 };

typedef struct {
    Midgame midgame;
    Endgame endgame;
    bool preendgame; // solve, rather than simulate, when the bag is nearly empty
    int plies;       // 1 to MAX_PLIES
    int candidates;  // 1 to MAX_CANDIDATES
    int iterations;  // 1 to MAX_ITERATIONS, per candidate
    bool inference;
    bool shed;           // under ENDGAME_QSTICK, be rid of awkward tiles as the bag runs out
    SearchParams params; // left zeroed, they stand for the defaults
    int skill;           // 1 to FULL_SKILL, which zero stands for too
} Strategy;

static inline bool strategy_is_limited(const Strategy *strategy) {
    return strategy->skill > 0 && strategy->skill < FULL_SKILL;
}

static inline const SearchParams *strategy_params(const Strategy *strategy) {
    return strategy->params.spread_weight > 0 ? &strategy->params : &default_search_params;
}

typedef struct {
    const char *name;
    const char *summary;
    Strategy strategy;
    bool has_network; // if one suits the game
} NamedPlayer;

// The first is the default. The table ends with a NULL name.
extern const NamedPlayer named_players[];

const char *midgame_name(Midgame midgame);
const char *endgame_name(Endgame endgame);
