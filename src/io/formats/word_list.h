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
    int tails; // lines whose word was kept, and the rest of the line ignored
} SkippedLines;

// Cuts the text up in place. Skips words of one letter, of more than `longest`, or with a
// character that no tile has, and fails if that leaves none.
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

// The file in which `jackdaw lexicon add` keeps a list: a header that names its tiles, an empty
// line, and the words. Files of every released version must stay readable.
#define STORED_EXTENSION ".words"

enum { STORED_WORDS_VERSION = 1 };

// The list must be sorted.
void stored_words_write(GString *out, const Alphabet *alphabet, const WordList *words);

bool is_stored_words(const char *text);

// As word_list_parse(). Words that are only too long for this board go uncounted.
bool stored_words_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                        SkippedLines *skipped, GError **error);

// The name of the tiles in a file's header, or NULL. Reads no further, and so is quick.
char *stored_words_tiles(const char *path);
