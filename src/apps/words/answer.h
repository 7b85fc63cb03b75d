// What `jackdaw words` prints on standard output: words with their hooks, as text or JSON.
#pragma once

#include "words/question.h"

typedef enum { ANSWER_WITH_HOOKS, ANSWER_PLAIN, ANSWER_JSON } AnswerStyle;

typedef struct {
    const Alphabet *alphabet;
    const Lexicon *lexicon;
    AnswerStyle style;
} Answerer;

// The words are UTF-8, and end with NULL. Returns whether all are valid.
bool answer_judgement(const Answerer *answerer, char *const *typed);

// Returns how many words there were.
guint answer_question(const Answerer *answerer, const Question *question);
