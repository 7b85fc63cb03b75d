// What the person may type during a game in the terminal.
#pragma once

#include "play/state.h"

// Takes a move or a command. What is wrong with it goes into the news.
void play_obey(PlayState *play, const char *line);
