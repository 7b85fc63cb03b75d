// The Lexis front end. Every word and score comes from an engine, over the protocol.
#pragma once

#include "lexis/ask.h"
#include "lexis/sampler.h"

typedef enum { LINE_ANSWERED, LINE_EMPTY, LINE_MISTYPED, LINE_UNANSWERED } LineOutcome;

// Answers on standard output, or explains on standard error. `score` is set only by an answer.
LineOutcome lexis_answer_line(Lexis *lexis, const char *line, int64_t *score);

// Answers standard input line by line, and keeps a person's tally. False if a piped line failed.
bool lexis_answer_input(Lexis *lexis);

bool lexis_practise(Lexis *lexis, RoundSampler *sampler, GError **error);
bool lexis_print_odds(Lexis *lexis, RoundSampler *sampler, GError **error);
