// What a player has studied. All of it is immutable, and shared between threads.
#pragma once

#include "eval/leaves.h"
#include "eval/wins.h"
#include "lexicon/lexicon.h"

typedef struct NetworkBlock NetworkBlock; // see network/network.h

typedef struct {
    char name[NAME_SIZE];
    const NetworkBlock *block;
} Network;

typedef struct {
    const Lexicon *lexicon;
    const Leaves *leaves;
    const WinTable *wins;
    const Network *network; // may be NULL
} Knowledge;
