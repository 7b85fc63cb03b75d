// What a page may say to its engine: searches and questions, but nothing that names data.
#pragma once

#include "util/error.h"

// Appends the lines that the engine is to get. A line that passes is spelled afresh from its
// words, so that the engine cannot read it in any other way than the gate did.
bool gate_pass(GString *out, const char *line, size_t size, GError **error);
