// An engine's lines that carry free text: errors, notes and what was ignored. Each ends with its
// LF.
#pragma once

#include "util/error.h"

// Appends text from outside so that it cannot break the line or steer a terminal.
void write_safely(GString *out, const char *text);

// An error from another domain counts as bad input.
void write_error(GString *out, const GError *error);

void write_ignored(GString *out, const char *name);
void write_note(GString *out, const char *text);

// Appends a message safely, without its middle if it is too long to read.
void write_message(GString *out, const char *text);
