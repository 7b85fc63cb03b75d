// Quackle's .dawg files. They name their letters, which are matched to tiles by label.
#pragma once

#include "formats/word_list.h"

// As word_list_parse().
bool dawg_parse(GBytes *bytes, const Alphabet *alphabet, int longest, WordList *words,
                SkippedLines *skipped, GError **error);
