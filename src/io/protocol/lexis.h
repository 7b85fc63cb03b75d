// The `lexis` command and its answer.
#pragma once

#include "lexis/solver.h"
#include "util/error.h"

typedef struct {
    LexisRound round;
    int top; // how many words to list; 0 for only the `bestword` line
} LexisQuery;

// Letters in any case, and ? for a blank.
bool lexis_parse_letters(const Alphabet *alphabet, const char *text, LexisRound *round,
                         GError **error);

// Pads fewer than the usual number with plain squares, at the hyphen or else at the end.
bool lexis_parse_squares(const char *text, LexisRound *round, GError **error);

// <letters> [<squares>] [top N] [nobonus]
bool lexis_parse(const Alphabet *alphabet, char *const *words, LexisQuery *query, GError **error);

void write_lexis_answer(GString *out, const Alphabet *alphabet, const LexisQuery *query,
                        const LexisWord *words, int count);
