// Moves as people write them: 8D WORD, 8d word, 8D WO(R)D, 8D WO.D, exchange QVU and pass.
#pragma once

#include "game/game.h"

// Both read against the mover's rack, and leave the other rules to game_move().
//
// A small letter among capitals asks for a blank. Otherwise a blank is used only for a letter that
// the rack lacks, and goes where the play scores most.
bool typed_play_parse(const View *view, const char *square, const char *word, Move *play,
                      GError **error);
bool typed_exchange_parse(const View *view, const char *tiles, Move *exchange, GError **error);

// Rewrites a move of the protocol's in that style. Free the result with g_free().
char *typed_move_of(const char *protocol_move);

// An entry's move in that style, with the other player's exchange as a count.
char *typed_move_at(const Game *game, int index, int viewer);
