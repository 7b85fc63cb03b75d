// A game in the terminal as it stands, and the news that tells the person of each change.
#pragma once

#include "client/client.h"
#include "play/autosave.h"
#include "play/saved_game.h"
#include "render/screen.h"

typedef struct {
    Game *game;
    const PlayTerms *terms;
    char *names[2]; // by seat
    Client opponent;
    Client adviser;
    Autosave *autosave;
    Screen screen;
    Random shuffler;
    GString *news; // to go under the board, wrapped
    GString *page; // if it is not empty, to stand in the board's place
    Rack rack;     // the person's, in the order shown
    bool is_leaving;
} PlayState;

// Tells of a move that has just been made, when the game had `length` entries, and saves the game.
void play_note_move(PlayState *play, const Move *move, int length);

// A failure is told with the state of the game, until a save goes well.
void play_save(PlayState *play);

// Adds a sentence to the news, on a new line if it does not fit. Any bytes may stand in it.
void play_say(PlayState *play, const char *format, ...) G_GNUC_PRINTF(2, 3);

// These tell of the last entry, and of how the game stands.
void play_tell_move(PlayState *play);
void play_tell_state(PlayState *play);
