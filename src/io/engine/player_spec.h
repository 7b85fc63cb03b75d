// A player as the command line names it: NAME[:Option=value,…] for one of ours, and
// cmd[,Option=value…]:COMMAND for another program. Name, MoveTime, Clock and Handshake are the
// referee's, and no options.
#pragma once

#include "engine/options.h"

typedef struct {
    char *name;
    char *value;
} Setting;

enum { MAX_REFEREED_MS = 24 * 60 * 60 * 1000 };

typedef enum { HANDSHAKE_EITHER, HANDSHAKE_UCGI, HANDSHAKE_SIU } Handshake;

typedef struct {
    char *label;         // from Name=, or else the text as typed, or else the program's file name
    const char *builtin; // a name in named_players; NULL for another program
    char **argv;         // NULL for a built-in player
    Setting *settings;   // in the order typed; for a built-in player they follow Player=builtin
    int setting_count;
    int typed_count; // the first so many; the rest are defaults
    int movetime_ms; // these three are 0 unless given
    int64_t clock_ms;
    int64_t increment_ms;
    _Atomic Handshake handshake; // as given, or as any of its processes was found to speak
} PlayerSpec;

// A built-in player's settings are checked here. Another program's are its own business.
PlayerSpec *player_spec_parse(const char *text, GError **error);
void player_spec_free(PlayerSpec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlayerSpec, player_spec_free)

// Adds a setting, unless the player has one of that name.
void player_spec_default(PlayerSpec *spec, const char *name, const char *value);

// The text of a player with these settings in place of any of the same names.
char *player_text_with(const char *text, const Setting *settings, int count);

// Chooses the player, then applies its settings. Refuses another program.
bool player_spec_apply(const PlayerSpec *spec, Options *options, GError **error);
