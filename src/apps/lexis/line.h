// A round of Lexis as a person types it: letters and then squares, with spaces anywhere.
#pragma once

#include "lexis/solver.h"
#include "util/error.h"

// The line must be valid UTF-8. A line of only spaces is a round of no tiles. After an error,
// `fault` points at the character in the line that caused it.
bool lexis_line_parse(const Alphabet *alphabet, const char *line, LexisRound *round,
                      const char **fault, GError **error);

// Two lines: the one typed, cut to fit, and under it a caret and the message.
void lexis_line_point(GString *out, const char *line, const char *fault, const char *message);

void lexis_write_squares(GString *out, const LexisRound *round);
