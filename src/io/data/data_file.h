// Reads words or leave values in any of their formats. The file's name says which it is, since the
// binary ones have no signature; the name is never opened.
#pragma once

#include "formats/word_list.h"

// Text, a .kwg, a .dawg or a stored list. Otherwise as word_list_parse().
bool words_parse_file(const char *name, GBytes *bytes, const Alphabet *alphabet, int longest,
                      WordList *words, SkippedLines *skipped, GError **error);

// Whether leaves_parse_file() reads it. Otherwise it is trained data; see training.h.
bool is_leave_table_file(const char *name);

// A .klv2 or a .csv. Gives the values that Leaves point into.
GBytes *leaves_parse_file(const char *name, GBytes *bytes, const Alphabet *alphabet,
                          GError **error);
