// A player as the command line names it: NAME[:Option=value,…] for one of ours, and
// cmd[,Option=value…]:COMMAND for another program. Name=… is a label, and no option.
#pragma once

#include "engine/options.h"

typedef struct {
    char *name;
    char *value;
} Setting;

typedef struct {
    char *label;         // from Name=, or else the text as typed, or else the program's file name
    const char *builtin; // a name in named_players; NULL for another program
    char **argv;         // NULL for a built-in player
    Setting *settings;   // in the order typed; for a built-in player they follow Player=builtin
    int setting_count;
} PlayerSpec;

// A built-in player's settings are checked here. Another program's are its own business.
PlayerSpec *player_spec_parse(const char *text, GError **error);
void player_spec_free(PlayerSpec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayerSpec, player_spec_free)

// Adds a setting, unless the player has one of that name.
void player_spec_default(PlayerSpec *spec, const char *name, const char *value);

// Chooses the player, then applies its settings. Refuses another program.
bool player_spec_apply(const PlayerSpec *spec, Options *options, GError **error);
