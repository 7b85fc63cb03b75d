// Which words a person is likely to know, judged from the word list alone, in any language.
//
// A word is familiar if its runs of three letters are usual in the list, and if many letters can
// follow it, as they can an everyday word with its derivatives. A plural goes with its singular.
#pragma once

#include "lexicon/lexicon.h"

// Of the words of each length, the most familiar are known.
typedef struct {
    int shortest; // percent of the two-letter words
    int longer;   // each further letter leaves this percent of that share
} Vocabulary;

typedef struct Familiarity Familiarity;

// Takes NULL or an earlier result, which it reuses, at no cost if the words are the same. Release
// the result with free().
Familiarity *familiarity_study(Familiarity *earlier, const Lexicon *lexicon);

// The word must be in the lexicon that was studied.
bool vocabulary_has(Vocabulary vocabulary, const Familiarity *familiarity, const Word *word);
