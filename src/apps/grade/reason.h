// Why the best move is better than the one played, from the figures of their grade.
#pragma once

#include <glib.h>

#include "grade/grade.h"
#include "rules/view.h"

// The first of these that fits. The three from MISTAKE_SCORE go by which gap is widest.
typedef enum {
    NO_MISTAKE,
    MISTAKE_PHONY,
    MISTAKE_CLOSE_CALL, // within the noise
    MISTAKE_MISSED_BINGO,
    MISTAKE_ENDGAME,  // the pre-endgame too
    MISTAKE_EXCHANGE, // one of the two is a play, and the other is not
    MISTAKE_SCORE,
    MISTAKE_LEAVE,
    MISTAKE_DEFENCE,
    MISTAKE_OTHER,
    MISTAKE_KINDS,
} MistakeKind;

MistakeKind mistake_kind(const View *view, const Grade *grade);

// Such as "missed bingo". NULL for NO_MISTAKE.
const char *mistake_name(MistakeKind kind);

// One sentence, to be freed. NULL if the move played was the best or too close to call. `turn` is
// as judge_turn() had it: with NULL, it is the runner-up that the best move is set against.
char *grade_reason(const View *view, const Turn *turn, const Grade *grade);
