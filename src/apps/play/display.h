// The game as one player sees it: the board and the rack, and beside them the scores, the unseen
// tiles and the last moves.
#pragma once

#include "game/game.h"
#include "render/screen.h"

typedef struct {
    const Game *game;
    const Screen *screen;
    char *const *names; // by seat
    int seat;           // of the one who looks
    Rack rack;          // in the order shown, so it need not be sorted
} Display;

// Such as 24:37, or -0:05 in overtime. Free the result with g_free().
char *clock_text(const GameClock *clock);

// The standard board takes 19 lines of 80 columns, and the largest 22.
void display_write(GString *out, const Display *display);
