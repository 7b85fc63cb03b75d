// Reads word lists, leave values and trained data in any of their formats, and compiles them
// through their caches. A file's name says which format it has, since the binary ones have no
// signature. Each compiled_ function returns the bytes that its result points into.
#pragma once

#include "eval/knowledge.h"
#include "formats/word_list.h"
#include "util/encoding.h"

// It gives its warnings only when it is parsed, and so not when its cache is used.
typedef struct {
    const char *path;
    TextReading reading;
} SourceFile;

typedef struct {
    Leaves leaves;
    WinTable wins;
} Trained;

typedef const Lexicon *LexiconFinder(void *context, const char *name, const Rules *rules,
                                     GError **error);

// Text, a .kwg, a .dawg or a stored list. The path is never opened.
// Otherwise as word_list_parse().
bool words_parse_file(const SourceFile *file, GBytes *bytes, const Alphabet *alphabet, int longest,
                      WordList *words, SkippedLines *skipped, GError **error);

// Whether leaves_parse_file() reads it. Otherwise it is trained data; see training.h.
bool is_leave_table_file(const char *name);

// A .klv2 or a .csv. Gives the values that Leaves point into.
GBytes *leaves_parse_file(const SourceFile *file, GBytes *bytes, const Alphabet *alphabet,
                          GError **error);

// For `rebuild` see CacheRequest.
GBytes *compiled_lexicon(const SourceFile *file, const Rules *rules, bool rebuild, Lexicon *lexicon,
                         GError **error);

// See cache_prepare().
bool compile_lexicon_ahead(const char *path, GBytes *source, const Rules *rules, GError **error);

// From a .klv2 or a .csv.
GBytes *compiled_leaves(const SourceFile *file, const Rules *rules, Leaves *leaves, GError **error);

// `path` is the lexicon's file.
GBytes *compiled_rough_leaves(const char *path, const Alphabet *alphabet, const Lexicon *lexicon,
                              Leaves *leaves, GError **error);

// Compiling needs the word list that the file names, which `find` supplies.
GBytes *compiled_training(const char *path, const Rules *rules, bool rebuild, LexiconFinder *find,
                          void *context, Trained *trained, GError **error);

GBytes *compiled_untrained(const Alphabet *alphabet, Trained *trained);
