// Everything that is agreed before a game starts, apart from the word list.
#pragma once

#include "rules/alphabet.h"
#include "rules/layout.h"

enum { MAX_SCORELESS_LIMIT = 20 };

typedef enum {
    CHALLENGE_VOID,
    CHALLENGE_SINGLE,
    CHALLENGE_DOUBLE,
    CHALLENGE_TRIPLE,
    CHALLENGE_FIVE_POINT,
    CHALLENGE_TEN_POINT,
    CHALLENGE_RULES,
} ChallengeRule;

typedef struct {
    const Alphabet *alphabet;
    const Layout *layout;
    int bingo_bonus;
    int exchange_minimum; // tiles that the bag must hold for an exchange
    int scoreless_limit;  // scoreless turns in a row that end the game
    ChallengeRule challenge;
} Rules;

static inline Rules rules_standard(const Alphabet *alphabet, const Layout *layout) {
    return (Rules){
        .alphabet = alphabet,
        .layout = layout,
        .bingo_bonus = 50,
        .exchange_minimum = 7,
        .scoreless_limit = 6,
        .challenge = CHALLENGE_VOID,
    };
}
