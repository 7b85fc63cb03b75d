// Words, letters and patterns as people type them, and the words of a list that answer them.
#pragma once

#include "lexicon/lookup.h"
#include "util/error.h"

typedef enum { QUESTION_ANAGRAM, QUESTION_BUILD, QUESTION_PATTERN } QuestionKind;

typedef struct {
    QuestionKind kind;
    Pattern pattern; // only a QUESTION_PATTERN has runs
} Question;

// Both take UTF-8 in any case, and spell it as a word list's line would be.
bool typed_word_parse(const Alphabet *alphabet, const char *text, Word *word);
bool question_parse(const Alphabet *alphabet, QuestionKind kind, const char *text,
                    Question *question, GError **error);

// An array of Word, in the alphabet's order; but for QUESTION_BUILD, the longest first.
GArray *question_words(const Question *question, const Lexicon *lexicon);

// The letters of one of those words that blanks stand for. A pattern has none.
Word question_blanks(const Question *question, const Word *word);
