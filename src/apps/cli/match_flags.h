// The flags that say how games are played, which `match` and `tune` share.
#pragma once

#include "cli/cli.h"
#include "cli/progress.h"
#include "match/plan.h"
#include "match/result.h"

typedef struct {
    char *games, *seed, *jobs, *out, *log, *movetime, *iterations, *clock, *overtime, *margin;
    char *challenge, *bingo_bonus, *exchange_minimum, *scoreless_turns, *openings, *luck_network;
    gboolean resume, json, luck, in_process, no_pairs;
} GameFlags;

#define GAME_TEXT_FLAG(name, field, help, value) \
    { name, 0, 0, G_OPTION_ARG_FILENAME, &flags.game.field, help, value }

// For a command whose `flags` have these as `game`. It describes --games and --out itself.
// clang-format off
#define GAME_FLAGS \
    GAME_TEXT_FLAG("seed", seed, "Deals the tiles (default: random)", "S"), \
    GAME_TEXT_FLAG("jobs", jobs, "Games at once (default: one for each core)", "J"), \
    SWITCH("resume", game.resume, "Play only the games that the folder lacks"), \
    GAME_TEXT_FLAG("log", log, "Add every line exchanged to this file", "FILE"), \
    SWITCH("json", game.json, "Print the result as JSON"), \
    SWITCH("luck", game.luck, "Take the luck of the draw out of results"), \
    GAME_TEXT_FLAG("luck-network", luck_network, "Judges it (default: auto)", "NAME|none"), \
    GAME_TEXT_FLAG("movetime", movetime, "Milliseconds for each move", "MS"), \
    GAME_TEXT_FLAG("iterations", iterations, "Iterations for each candidate move", "N"), \
    GAME_TEXT_FLAG("clock", clock, "Each player's clock, and seconds added a move", "MIN:SEC[+INC]"), \
    GAME_TEXT_FLAG("overtime", overtime, "What running out of clock costs", "penalty|loss"), \
    GAME_TEXT_FLAG("margin", margin, "How far over its time a move may go", "MS"), \
    GAME_TEXT_FLAG("challenge", challenge, "The challenge rule (default: void)", "RULE"), \
    GAME_TEXT_FLAG("bingo-bonus", bingo_bonus, "For playing seven tiles (default: 50)", "N"), \
    GAME_TEXT_FLAG("exchange-minimum", exchange_minimum, "The least bag for an exchange (default: 7)", "N"), \
    GAME_TEXT_FLAG("scoreless-turns", scoreless_turns, "How many end a game (default: 6)", "N"), \
    GAME_TEXT_FLAG("openings", openings, "Start each pair from the next CGP or moves", "FILE"), \
    SWITCH("in-process", game.in_process, "Call built-in players directly, for speed"), \
    SWITCH("no-pairs", game.no_pairs, "Give each game a bag of its own")
// clang-format on

// A plan, and all that it points to.
typedef struct {
    MatchPlan plan;
    Lineup lineup;
    Rules rules; // as the flags have them, without tiles or a board
    Openings *openings;
} PreparedMatch;

// It must stay where it is from here on.
void prepared_match_init(PreparedMatch *match, const Arguments *arguments);
void prepared_match_clear(PreparedMatch *match);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PreparedMatch, prepared_match_clear)

// For after the players have been added. Every error is one of usage.
bool game_flags_read(const GameFlags *flags, int default_games, PreparedMatch *match,
                     GError **error);

// Loads the data and the openings, and opens the log.
bool game_flags_load(const GameFlags *flags, Catalog *catalog, PreparedMatch *match,
                     GError **error);

// Reads numbers with commas between them, to the precision that settings are saved with. Returns
// how many, or 0 if the text is no such list or has more than `most`.
int parse_numbers(const char *text, double numbers[], int most);

// From here on Ctrl-C and its kin raise the flag that is returned, and do not end the program.
atomic_bool *catch_interruptions(void);

// Warns of the first few forfeits. `shown` counts them, and starts at 0.
void warn_of_forfeit(const MatchPlan *plan, const GameResult *result, Progress *progress,
                     int *shown);
