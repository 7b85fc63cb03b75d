// A review in words, which are the same in every form of output. Free each result.
#pragma once

#include "game/spelling.h"
#include "review/close_up.h"
#include "review/review.h"

// Not to be freed. NULL for GRADED.
const char *ungraded_name(Ungraded ungraded);

// The method, and how sure it is: "pre-endgame, proven".
char *word_verdict(const Grade *grade);

// "Ann 462, Bo 375", and whether the game is unfinished.
char *word_result(const Review *review);

// The data and the search that the grades rest on.
char *word_method(const Review *review);

// As recorded; empty if it was not.
char *word_rack(const ReviewedTurn *turn);

// The position for any reader of CGP. The list may be NULL.
char *word_cgp(const View *view, const Lexicon *lexicon);

// "best line: " and an endgame's moves; NULL if it has none.
char *word_best_line(const View *view, const Grade *grade);

// "Turn 3: Ann holds AEINRST at 61 to 106, with 72 in the bag".
char *word_turn_heading(const Review *review, int index);

// All else that there is to say of a turn, a short text for each thing.
GStrv word_remarks(const Review *review, const ReviewedTurn *turn);

static inline CloseUp close_up_of(const ReviewedTurn *turn) {
    return (CloseUp){&turn->view, &turn->turn, turn->ungraded ? NULL : &turn->grade};
}
