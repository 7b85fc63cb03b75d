// The heading of a word list that is a table, which says which column holds the words.
#pragma once

#include "formats/word_line.h"

enum { MOST_TITLES = 10 };

// All zero if there is none.
typedef struct {
    int lines; // up to and including it
    int column;
    char separator;
} WordHeading;

WordHeading word_heading_find(const char *text);

// Cuts a line from the start of that column.
WordLine word_heading_cut(const WordHeading *heading, const char *line);

// Whether the line's first word is one that headings and titles use, such as "word" or "list".
bool is_heading_word(const WordLine *line);
