#include "player/strategy.h"

// A player that does not simulate still has a budget, for `go sim`.
const NamedPlayer named_players[] = {
    {"maven",
     "tries its best moves against the opponent's best reply; sticks the Q",
     {MIDGAME_SIM, ENDGAME_QSTICK, .plies = 1, .candidates = 14, .shed = true, .iterations = 700,
      .params = DEFAULT_SEARCH_PARAMS}},
    {"greedy",
     "plays the best score plus leave; plays slowly at the end",
     {MIDGAME_STATIC, ENDGAME_SLOWPLAY, .plies = 2, .candidates = 12, .shed = true,
      .iterations = 500, .params = DEFAULT_SEARCH_PARAMS}},
    {"champion",
     "simulates deeper, and solves the pre-endgame and the endgame",
     {MIDGAME_SIM, ENDGAME_EXACT, .preendgame = true, .plies = 2, .candidates = 24, .shed = true,
      .iterations = 3000, .params = DEFAULT_SEARCH_PARAMS}},
    {"plodder",
     "always plays the top score",
     {MIDGAME_SCORE, ENDGAME_SCORE, .plies = 2, .candidates = 12, .shed = true, .iterations = 500,
      .params = DEFAULT_SEARCH_PARAMS}},
    {.name = NULL},
};

const char *midgame_name(Midgame midgame) {
    return (const char *[]){"score", "static", "sim"}[midgame];
}

const char *endgame_name(Endgame endgame) {
    return (const char *[]){"score", "static", "slowplay", "qstick", "exact"}[endgame];
}
