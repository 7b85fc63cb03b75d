// The running totals of a match. Games may be added in any order, and give the same figures.
#pragma once

#include "client/lineup.h"
#include "match/result.h"
#include "match/stats/sequential.h"
#include "match/stats/sprt.h"

// One player's results, against one opponent or against all.
typedef struct {
    int64_t wins;
    int64_t losses;
    int64_t ties;
    Sample half_points;
    Outcomes outcomes;    // of whole pairs, or of games if there are no pairs
    Sample spread;        // of the games that were not forfeited
    Sample adjusted_wins; // these three are in steps of luck
    Sample adjusted_spread;
    Sample luck; // in points, less the opponent's
} Record;

// From `score` on, these leave out forfeited games.
typedef struct {
    char *name;
    Record record;
    Record against[MAX_PLAYERS];
    int64_t forfeits;
    MemoryUse memory;
    Overruns overruns;
    int64_t score;
    int64_t moves;
    int64_t bingos;
    int64_t time_us;
    int high_score;
    int high_move_score;
} Standing;

typedef struct {
    Schedule schedule;
    int64_t games;
    Standing *players;
    GHashTable *awaiting_twin; // a GameResult for each pair that is half played, by deal
} Standings;

// Takes a name for each of the schedule's players.
Standings *standings_new(const Schedule *schedule, const char *const names[]);
void standings_free(Standings *standings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Standings, standings_free)

void standings_add(Standings *standings, const GameResult *result);

// Won, lost and tied, as in 12-7-1.
char *record_describe(const Record *record);

// Its interval allows for repeated looks if the match may stop early.
Estimate record_win_rate(const Record *record, const Schedule *schedule);

typedef enum { RESULTS_PLAIN, RESULTS_ADJUSTED } ResultsKind;

// The plain results, and then the adjusted ones if luck was judged.
static inline int standings_kinds(const Standings *standings) {
    return standings->schedule.luck_judge ? 2 : 1;
}

typedef struct {
    Estimate win_rate;
    Estimate elo;
    Estimate spread;
    bool win_rate_is_tested; // its interval allows for the way that the match may stop
    bool spread_is_tested;
} Findings;

Findings record_findings(const Record *record, const Schedule *schedule, ResultsKind kind);

// In points a game.
Estimate record_luck(const Record *record);

// The first player's. The schedule must have a test.
SprtState standings_sprt(const Standings *standings);

// Whether a match that may stop early ends here: with the verdict of its SPRT, or else at the end
// of a round, with every pairing decided.
bool standings_are_decided(const Standings *standings);

// Each is 0 if there is nothing to divide by.
double standing_per_game(const Standing *standing, int64_t total);
double standing_ms_per_move(const Standing *standing);
