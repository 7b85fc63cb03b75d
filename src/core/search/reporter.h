// How searches hand over their results: by callback, on the thread that started the search.
//
// Each callback gets a whole list, best first, which is valid until it returns. A search may
// report many times as it converges; the last list is final.
#pragma once

#include "rules/move.h"
#include "rules/rules.h"

// Room for every tile to go down singly with passes between, and for a game to be passed out.
enum { MAX_LINE = 4 * RACK_SIZE + MAX_SCORELESS_LIMIT + 2 };

typedef struct {
    Move move;
    double win; // a fraction
    double win_error;
    double equity; // points
    double equity_error;
    int iterations;
} SimLine;

typedef struct {
    int depth;
    int spread; // the mover's gain from here on
    bool exact;
    int length;
    Move moves[MAX_LINE]; // each is played on the board that the ones before it leave
} EndgameLine;

typedef enum { OUTCOME_LOSS, OUTCOME_TIE, OUTCOME_WIN } Outcome;

typedef struct {
    Tile tiles[RACK_SIZE]; // the bag, in the order drawn
    uint8_t count;
    Outcome outcome;
} PegDraw;

typedef struct {
    Move move;
    double win;       // a fraction, and a tie counts half; an estimate unless it is exact
    double least_win; // proven
    double most_win;  // likewise
    double spread;    // the mover's mean gain from here on
    bool exact;       // every draw's outcome is proven
    bool spread_is_exact;
    bool is_best;         // it is proven that no move searched wins more
    const PegDraw *draws; // only those that are proven
    int draw_count;
    int unproven_draws;
} PegLine;

typedef struct {
    Rack leave;
    double probability;
} InferLine;

// Any callback may be NULL.
typedef struct {
    void *context;
    void (*moves)(void *context, const Move *moves, int count);
    void (*sim)(void *context, const SimLine *lines, int count);
    void (*endgame)(void *context, const EndgameLine *lines, int count);
    void (*peg)(void *context, const PegLine *lines, int count);
    void (*infer)(void *context, const InferLine *lines, int count);
    void (*note)(void *context, const char *text);
} Reporter;

// One line of plain words that explains a choice. It starts zeroed, and drops what does not fit.
typedef struct {
    char text[320];
    size_t length;
} Note;

void note_add(Note *note, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Such as "one turn" or "three places".
void note_add_count(Note *note, int count, const char *noun);

void note_add_tiles(Note *note, const Alphabet *alphabet, const Rack *tiles);

// Takes a square_number(), and writes its column and row: J6.
void note_add_square(Note *note, int square);

void note_send(const Note *note, const Reporter *reporter);
