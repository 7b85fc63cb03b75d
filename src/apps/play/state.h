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
    int64_t clock_read_at;
    bool is_paused; // until the next line is typed
    bool is_leaving;
} PlayState;

// The clock of whoever is on turn, with the time since it was last run taken off.
GameClock play_clock_now(const PlayState *play);

// Charges that time. It must be called before the turn changes hands.
void play_run_clock(PlayState *play);

// Tells of a move that the seat has just made, when the game had `length` entries. It also presses
// the clock and saves the game.
void play_note_move(PlayState *play, int seat, const Move *move, int length);

// A failure is told with the state of the game, until a save goes well.
void play_save(PlayState *play);

// Adds a sentence to the news, on a new line if it does not fit. Any bytes may stand in it.
void play_say(PlayState *play, const char *format, ...) G_GNUC_PRINTF(2, 3);

// These tell of the last entry, and of how the game stands.
void play_tell_move(PlayState *play);
void play_tell_state(PlayState *play);
