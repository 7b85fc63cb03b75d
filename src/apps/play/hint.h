// Advice for the player on turn, from an engine that is shown only what that player sees.
#pragma once

#include "client/client.h"

// The engine's own choice, and then its best `count` moves by score and leave.
bool hint_write(GString *out, Client *adviser, const Game *game, int count, GError **error);
