// Oracles: the slowest and plainest way to each answer, sharing no code with the generator.
#pragma once

#include "lexicon/lexicon.h"
#include "rules/position.h"

// Replaces the list with every play, found by trying tiles on squares and asking the rules.
void naive_plays(const Rules *rules, const Lexicon *lexicon, const Board *board, const Rack *rack,
                 MoveList *list);

// The mover's gain to the end of the game, by negamax over every move. Both racks must be known.
int naive_endgame(const Rules *rules, const Lexicon *lexicon, const Position *position);
