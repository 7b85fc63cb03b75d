// Loads word lists and trained data through their caches. Each function returns the bytes that
// its result points into.
#pragma once

#include "eval/knowledge.h"
#include "formats/word_list.h"

typedef struct {
    Leaves leaves;
    WinTable wins;
} Trained;

typedef const Lexicon *LexiconFinder(void *context, const char *name, const Rules *rules,
                                     GError **error);

// `skipped` is filled in only if the list had to be compiled. For `rebuild` see CacheRequest.
GBytes *compiled_lexicon(const char *path, const Rules *rules, bool rebuild, Lexicon *lexicon,
                         SkippedLines *skipped, GError **error);

// From a .klv2 or a .csv.
GBytes *compiled_leaves(const char *path, const Rules *rules, Leaves *leaves, GError **error);

// `path` is the lexicon's file.
GBytes *compiled_rough_leaves(const char *path, const Alphabet *alphabet, const Lexicon *lexicon,
                              Leaves *leaves, GError **error);

// Compiling needs the word list that the file names, which `find` supplies.
GBytes *compiled_training(const char *path, const Rules *rules, bool rebuild, LexiconFinder *find,
                          void *context, Trained *trained, GError **error);

GBytes *compiled_untrained(const Alphabet *alphabet, Trained *trained);
