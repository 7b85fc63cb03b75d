// Asking a player to think, and keeping what it reported.
#pragma once

#include "player/player.h"
#include "support.h"

enum { KEPT_LINES = 64 };

// The last list of each kind, cut to KEPT_LINES.
typedef struct {
    Decision decision;
    int count;
    SimLine sim[KEPT_LINES];
    EndgameLine endgame[KEPT_LINES];
    PegLine peg[KEPT_LINES]; // without their draws
    InferLine infer[KEPT_LINES];
    char note[400];
} Answer;

Request request_of(const char *player_name, Mode mode);

// The answer lasts until the next call. It fails the test if the request is refused.
const Answer *think_with(const Knowledge *knowledge, const View *view, Request request);
const Answer *think(const View *view, Request request);

// Reads moves as searchmoves does. Release the list with move_list_free().
MoveList moves_of(const View *view, const char *moves);

// A position from static self-play with no more than this in the bag, as its mover sees it.
View self_play_view(uint64_t seed, int bag);

// Fails the test unless the line is legal, ends exactly with the game, and adds up to its value.
void assert_line_replays(const Lexicon *lexicon, const View *view, const EndgameLine *line);
