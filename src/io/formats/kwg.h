// The binary files of MAGPIE, Macondo and wolges: words in a .kwg, and leave values in a .klv2.
// Neither names its letters; a tile's number is its row in the set of tiles.
#pragma once

#include "formats/leave_table.h"
#include "formats/word_list.h"

// As word_list_parse().
bool kwg_parse(GBytes *bytes, const Alphabet *alphabet, int longest, WordList *words,
               SkippedLines *skipped, GError **error);

// Gives a leave table's values.
GBytes *klv_parse(GBytes *bytes, const Alphabet *alphabet, GError **error);
