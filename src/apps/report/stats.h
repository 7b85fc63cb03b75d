// What a report shows beyond the standings: distributions, records, and how the win rates moved.
// Games are added one at a time, and memory does not grow with their number.
//
// Forfeited games count only towards the win rates.
#pragma once

#include "match/stats/standings.h"
#include "match/store/records.h"

enum {
    SCORE_BIN_WIDTH = 10,
    SCORE_BINS = 200, // the first and the last take whatever lies beyond them
    BINGO_BINS = 7,   // the last is for that many or more
    MAX_CHECKPOINTS = 256,
    MAX_HIGHLIGHTS = 10,
    HIGHLIGHT_SIZE = 128,
    TILE_LABEL_SIZE = 16,
};

// One player's games, counted by what happened in them.
typedef struct {
    int64_t scores[SCORE_BINS];
    int64_t bingos[BINGO_BINS];
    int64_t stuck_with[MAX_KINDS]; // at least one such tile, by its index in `tiles`
    int64_t stuck;                 // with any
    Estimate win_rates[MAX_CHECKPOINTS];
} PlayerStats;

typedef struct {
    int score;
    int64_t game;
    int player;
    int opponent;
    int opponents_score;
    char move[HIGHLIGHT_SIZE]; // the player's best in that game
} Highlight;

// Highest first; among equals, the earliest game.
typedef struct {
    Highlight best[MAX_HIGHLIGHTS];
    int count;
} Highlights;

typedef struct {
    Standings *standings;
    PlayerStats *players;
    Highlights games;
    Highlights moves;
    char tiles[MAX_KINDS][TILE_LABEL_SIZE]; // those that have been left on a rack
    int tile_count;
    int checkpoints; // win rates are noted after each `stride` games
    int64_t stride;
} ReportStats;

ReportStats *report_stats_new(const Manifest *manifest);
void report_stats_free(ReportStats *stats);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportStats, report_stats_free)

void report_stats_add(ReportStats *stats, const SavedGame *game);
