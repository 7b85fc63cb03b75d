// One line of a word list: where its first word ends, what follows, and the tiles that spell it.
#pragma once

#include "notation/tiles.h"

typedef enum {
    SHAPE_BARE,   // one word
    SHAPE_FIELDS, // a word, then a tab, a comma or the like, and more
    SHAPE_SPACED, // a word, a space and more: a definition, or else a phrase
    SHAPES,
} LineShape;

typedef enum { CASE_NONE, CASE_LOWER, CASE_UPPER, CASE_CAPITAL, CASES } LetterCase;

typedef struct {
    const char *text; // from the first character that is no space
    const char *word; // inside any quotes
    size_t word_size; // without the marks of a study list
    const char *tail; // what follows the word and its separator; may be empty
    LineShape shape;
    LetterCase letter_case; // of the word
} WordLine;

// The line ends at a line feed or at the end of the text.
WordLine word_line_cut(const char *line);

// False if the word has a character that no tile stands for, or more than MAX_SIZE tiles.
// `respelled` is set if an accent was dropped or a ligature split.
bool word_line_spell(const WordLine *line, const Alphabet *alphabet, Word *word, bool *respelled);

// All but the English do. English lists have no accents, and a list of unknown language gets those
// tiles, so there an accent shows that the tiles are wrong.
bool tiles_drop_accents(const Alphabet *alphabet);
