// A game in the terminal as a file: GCG with both racks, and one pragma for what GCG cannot say.
#pragma once

#include "game/game.h"

// What was agreed before the game. Each text is owned, and may be NULL.
typedef struct {
    char *name; // the person's
    int seat;   // likewise; NO_SEAT for whoever is on turn
    char *against;
    ChallengeRule challenge;
    int movetime_ms;
    GameClock clocks[2]; // by seat, as they stand when play starts or goes on
} PlayTerms;

void terms_clear(PlayTerms *terms);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlayTerms, terms_clear)

// `names` go by seat. A forfeit is the person's resignation.
char *saved_game_write(const Game *game, const PlayTerms *terms, char *const names[2]);

// The terms come first, since they give the rules. Any GCG record will do for both.
bool saved_game_read_terms(const char *text, PlayTerms *terms, GError **error);

// Fills in the seat and the name, if the terms lack them. `is_whole` says whether saving the game
// would keep all that the text holds.
bool saved_game_resume(const char *text, const Rules *rules, const Lexicon *lexicon, uint64_t seed,
                       Game *game, PlayTerms *terms, bool *is_whole, GError **error);
