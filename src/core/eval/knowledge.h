// What a player has studied. All of it is immutable, and shared between threads.
#pragma once

#include "eval/leaves.h"
#include "eval/wins.h"
#include "lexicon/lexicon.h"

typedef struct {
    const Lexicon *lexicon;
    const Leaves *leaves;
    const WinTable *wins;
} Knowledge;
