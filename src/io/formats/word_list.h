// Word lists as text: a word on each line, in any order and case, perhaps quoted, perhaps with a
// definition after it, perhaps under a title.
#pragma once

#include "lexicon/compile.h"
#include "util/error.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WordList, word_list_free)

enum { MAX_WORDS = 10 * 1000 * 1000, SKIPPED_EXAMPLES = 3 };

typedef struct {
    int count;
    int lines[SKIPPED_EXAMPLES]; // the first few; 0 in a file that has no lines
    char texts[SKIPPED_EXAMPLES][128];
    int tails;     // lines whose word was kept, and the rest of the line ignored
    int respelled; // words that lost an accent or a ligature
} SkippedLines;

// Cuts the text up in place. Skips words of one letter, of more than `longest`, or with a
// character that no tile stands for, and lines that may be titles or phrases. Fails if that leaves
// none.
bool word_list_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                     SkippedLines *skipped, GError **error);

// For the readers of other formats.
static inline bool word_fits(int length, int longest) {
    return length >= 2 && length <= longest;
}
bool word_list_check(const WordList *words, const Alphabet *alphabet, int longest, GError **error);
void skipped_lines_add(SkippedLines *skipped, int number, const char *line);

// Such as: skipped 2 lines that hold no playable word: line 1 "A", line 9 "CAFÉ"
void skipped_lines_write(GString *out, const SkippedLines *skipped);
