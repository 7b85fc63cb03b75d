// Plain word lists: a word on each line, in any order and case, perhaps quoted, perhaps with a
// definition after it, perhaps under a title.
#pragma once

#include "format/error.h"
#include "lexicon/compile.h"

enum { SKIPPED_EXAMPLES = 3 };

typedef struct {
    int count;
    int lines[SKIPPED_EXAMPLES]; // the first few
    char texts[SKIPPED_EXAMPLES][64];
} SkippedLines;

// Cuts the text up in place. Skips words of one letter, of more than `longest`, or with a
// character that no tile has, and fails if that leaves none.
bool word_list_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                     SkippedLines *skipped, GError **error);

// Such as: skipped 2 lines that hold no playable word: line 1 "A", line 9 "CAFÉ"
void skipped_lines_write(GString *out, const SkippedLines *skipped);
