// One person's games, added up: a tournament or a season. It keeps a little of each game.
#pragma once

#include "grade/reason.h"
#include "review/totals.h"

enum { COSTLIEST_TURNS = 10 };

typedef enum { PHASE_OPENING, PHASE_MIDDLE, PHASE_PREENDGAME, PHASE_ENDGAME, PHASES } Phase;

typedef enum { RESULT_WIN, RESULT_LOSS, RESULT_TIE, RESULT_UNFINISHED, RESULTS } GameResult;

enum { US, THEM };

typedef struct {
    int turns;
    double points;
    double win_chance;
} Losses;

typedef struct {
    char *file;
    char *address; // of its own page, or NULL
    char *opponent;
    const Lexicon *lexicon; // may be NULL
    GameResult result;
    Totals sides[2]; // by US and THEM, without names
    DrawLuck draws[2];
} SeasonGame;

typedef struct {
    int game; // these two from 0
    int index;
    const Lexicon *lexicon;
    View view;
    Turn turn;
    Grade grade;
} CostlyTurn;

typedef struct {
    char *name; // as the first game has it
    GArray *games;
    int results[RESULTS];
    Totals sides[2];
    Losses by_phase[PHASES];
    Losses by_kind[MISTAKE_KINDS];
    GArray *costliest;        // of CostlyTurn, the worst first
    GHashTable *missed_words; // a set, in capitals
    GHashTable *phonies;      // likewise
    GPtrArray *methods;       // each way in which a game was judged, once
    int doubted_games;        // with many plays that the word list lacks
} Season;

Season *season_new(void);
void season_free(Season *season);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Season, season_free)

// The review is graded. `address` may be NULL.
void season_add(Season *season, const Review *review, int player, const char *address);

static inline int season_length(const Season *season) {
    return (int)season->games->len;
}

static inline const SeasonGame *season_game(const Season *season, int index) {
    return &g_array_index(season->games, SeasonGame, index);
}

// The games in which one side had a turn graded: what its losses are spread over.
int season_graded_games(const Season *season, int side);

// The sum of one side's draws, and the number of games in which they are known.
Luck season_luck(const Season *season, int side, int *games);

// The words of one of the two sets, the longest first and then by the alphabet. They stay the
// set's, so free only the array.
char **season_sorted_words(GHashTable *words);

const char *phase_name(Phase phase);
const char *result_name(GameResult result);
