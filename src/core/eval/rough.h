// Leave values for tiles that have had no training, estimated from the tiles and the word list.
#pragma once

#include "eval/knowledge.h"

// Fills a zeroed table of leaves_table_length() values.
void rough_leaves(const Alphabet *alphabet, const Lexicon *lexicon, const MultisetIndex *index,
                  int16_t *values);
