// The text that a result folder holds for each game: writing it, and reading it back a line at a
// time, so that memory stays flat. docs/matches.md gives the format.
#pragma once

#include "match/result.h"
#include "match/store/game_set.h"
#include "match/store/journal.h"
#include "match/store/manifest.h"

void records_write_line(GString *out, const MatchPlan *plan, const Game *game,
                        const GameResult *result);
void records_write_gcg(GString *out, const MatchPlan *plan, const Game *game,
                       const GameResult *result);

// Such as "maven forfeits: it exited with status 1".
char *records_describe_forfeit(const MatchPlan *plan, const GameResult *result);

#define LINES_FILE "games.jsonl"
#define GAMES_FOLDER "games"

// The texts last only as long as the visit.
typedef struct {
    GameResult result;         // with NO_ENTRY for each best_entry
    const char *best_move[2];  // by seat; NULL if no play stayed
    const char *tiles_left[2]; // by seat
    const char *folder;
} SavedGame;

typedef void GameVisitor(void *context, const SavedGame *game);

typedef struct {
    GameVisitor *visit;
    void *context;
    GameSet *seen; // gains each game visited; one that is in it already is passed over
} RecordVisitor;

// What a reading found besides the games.
typedef struct {
    JournalRead journal;
    int64_t repeats; // the games passed over
} RecordsRead;

// Visits the games in the order of their lines. Damage to any line but the last is an error.
bool records_read(const char *folder, const Manifest *manifest, const RecordVisitor *visitor,
                  RecordsRead *reading, GError **error);

// Where a game's moves are kept.
char *saved_gcg_path(const char *folder, int64_t number);
