// A game in the terminal: we are the referee, a person has one seat and an engine has the other.
#pragma once

#include "client/client.h"
#include "play/autosave.h"
#include "play/saved_game.h"
#include "render/screen.h"

typedef struct {
    Game *game;
    const Terms *terms;
    char *names[2]; // by seat
    Client opponent;
    Client adviser;
    Keeper *keeper;
    Screen screen;
    Random shuffler;
    GString *news; // to go under the board, wrapped
    GString *page; // if it is not empty, to stand in the board's place
    Rack rack;     // the person's, in the order shown
    bool is_leaving;
} Play;

// Plays until the game ends or the person leaves. The plan's participants are the opponent and then
// the adviser. False if the opponent failed or the game could not be saved.
bool play_run(Game *game, const Terms *terms, const Plan *plan, Keeper *keeper, GError **error);

// The rest is shared among the files of this front end.

// Takes a line that the person typed: a move or a command.
void play_obey(Play *play, const char *line);

// Makes the mover's move, and tells of it. A move that is refused changes nothing.
bool play_move(Play *play, const Move *move, GError **error);

// A failure is told with the state of the game, until a save goes well.
void play_save(Play *play);

// Adds a sentence to the news, on a new line if it does not fit. Any bytes may stand in it.
void play_say(Play *play, const char *format, ...) G_GNUC_PRINTF(2, 3);

// These tell of the last entry, of the ruling on it, and of how the game stands.
void play_tell_move(Play *play);
void play_tell_ruling(Play *play);
void play_tell_state(Play *play);
