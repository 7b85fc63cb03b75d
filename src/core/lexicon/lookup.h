// The questions that a player asks of a word list. Each search visits words in the alphabet's
// order, and walks no path of the graph twice, however many blanks or runs it is given.
#pragma once

#include "lexicon/lexicon.h"

// The letters that make another word when put before a word, or after it.
typedef struct {
    LetterSet front;
    LetterSet back;
} Hooks;

// The word need not be in the lexicon itself.
Hooks lexicon_hooks(const Lexicon *lexicon, const Word *word);

// The words of `shortest` letters or more that some of the tiles spell.
void lexicon_each_built(const Lexicon *lexicon, const TileCounts *tiles, int shortest,
                        WordVisitor *visit, void *context);

typedef struct {
    Word letters;  // BLANK matches any one
    uint32_t runs; // bit n: any letters, or none, may follow the first n
} Pattern;

void lexicon_each_match(const Lexicon *lexicon, const Pattern *pattern, WordVisitor *visit,
                        void *context);
