// A game in the terminal: we are the referee, a person has one seat and an engine has the other.
#pragma once

#include "client/lineup.h"
#include "play/autosave.h"
#include "play/saved_game.h"

// Plays until the game ends or the person leaves. The lineup's participants are the opponent and
// then the adviser. False if the opponent failed or the game could not be saved.
bool play_run(Game *game, const PlayTerms *terms, const Lineup *lineup, Autosave *autosave,
              GError **error);
