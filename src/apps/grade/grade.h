// The verdict on one move: what it lost against the best, and the moves that it is measured by.
#pragma once

#include "search/reporter.h"

enum { BINGOS_SHOWN = 3, MAX_ALTERNATIVES = 50 };

typedef enum { METHOD_STATIC, METHOD_SIMULATION, METHOD_PREENDGAME, METHOD_ENDGAME } Method;

// A turn still to come.
typedef struct {
    double score; // the mean
    double bingo_chance;
} TurnForecast;

// What follows a move.
typedef struct {
    bool is_known;
    TurnForecast reply; // the opponent's
    TurnForecast next;  // the mover's own, after that
} MoveForecast;

// A move, with the figures by which it is set beside others.
typedef struct {
    Move move;
    double points; // the mover's gain, as far as the method looks
    double win_chance;
    bool is_proven;        // the chance
    double leave_value;    // in points; 0 once the bag is empty
    MoveForecast forecast; // not known by static equity
} Alternative;

typedef struct {
    Method method;
    Move best;
    bool was_best; // or as good
    bool is_phony; // or was challenged off: such a play is never the best, nor a bingo
    double points_lost;
    double win_chance_lost;    // a fraction
    double win_chance;         // the mover's, after the move played
    double points_noise;       // a loss no greater than this may be none at all
    double win_chance_noise;   // likewise
    bool is_searched;          // false if there was no search, or no time for any figure
    bool is_exact;             // both values were proven, and that no move is better
    bool win_chance_is_proven; // that of the move played, at least
    EndgameLine best_line;     // empty unless the endgame was searched
    Move bingos[BINGOS_SHOWN]; // the best that were missed, each with other tiles or another order
    int bingo_count;
    Alternative played;                         // a pass, for a play that was challenged off
    Alternative alternatives[MAX_ALTERNATIVES]; // `best` and its runners-up, played or not
    int alternative_count;
} Grade;

typedef enum { SEVERITY_NONE, SEVERITY_MISTAKE, SEVERITY_BLUNDER } Severity;

// "static", "simulation", "preendgame" or "endgame".
const char *method_name(Method method);

// The losses that stand out from the search's noise, and otherwise 0.
double grade_clear_points_lost(const Grade *grade);
double grade_clear_chance_lost(const Grade *grade);

// Another move came out better, but by too little to call this one a mistake.
bool grade_is_within_noise(const Grade *grade);

Severity grade_severity(const Grade *grade);

// Both losses as one figure, weighed as a simulation weighs them: winning comes first.
double grade_cost(const Grade *grade);

// The same weighing of one move's chance and points.
double alternative_utility(const Alternative *alternative);

// Whether the move played is one of the alternatives.
bool grade_lists_played(const Grade *grade);
