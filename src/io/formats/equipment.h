// Files that describe a set of tiles or a board. docs/languages.md gives both formats.
#pragma once

#include "rules/layout.h"
#include "util/error.h"

// Both cut the text up in place, and leave the name empty.
bool alphabet_parse(char *text, Alphabet *alphabet, GPtrArray *warnings, GError **error);
bool layout_parse(char *text, Layout *layout, GError **error);

// Equal for boards with the same squares, whatever their names.
uint64_t layout_hash(const Layout *layout);

// The character that stands for a square in a board file, and in diagrams.
char layout_square_symbol(const Layout *layout, int row, int column);
