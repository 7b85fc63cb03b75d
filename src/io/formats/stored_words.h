// The file in which `jackdaw lexicon add` keeps a list: a header that names its tiles, an empty
// line, and the words. Files of every released version must stay readable.
#pragma once

#include "formats/word_list.h"

#define STORED_EXTENSION ".words"

enum { STORED_WORDS_VERSION = 2 };

// The list must be sorted.
void stored_words_write(GString *out, const Alphabet *alphabet, const WordList *words);

// True also where the first line is damaged, so that such a file is not taken for a plain list.
bool is_stored_words(GBytes *bytes);

// As word_list_parse(). Words that are only too long for this board go uncounted.
bool stored_words_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                        SkippedLines *skipped, GError **error);

// The name of the tiles in a file's header, or NULL. Reads no further, and so is quick.
char *stored_words_tiles(const char *path);
