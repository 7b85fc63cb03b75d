// A review in words, which are the same in every form of output. Free each result.
#pragma once

#include "game/spelling.h"
#include "review/review.h"

// Not to be freed. NULL for GRADED.
const char *ungraded_name(Ungraded ungraded);

// The method, and how sure it is: "pre-endgame, proven".
char *word_verdict(const ReviewedTurn *turn);

// "Ann 462, Bo 375", and whether the game is unfinished.
char *word_result(const Review *review);

// The data and the search that the grades rest on.
char *word_method(const Review *review);

// As recorded; empty if it was not.
char *word_rack(const ReviewedTurn *turn);

// In the protocol's notation.
char *word_played(const ReviewedTurn *turn);

// All else that there is to say of a turn, a short text for each thing.
GStrv word_remarks(const Review *review, const ReviewedTurn *turn);
