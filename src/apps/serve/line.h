// One line of play in Analyse: a record, a variation of it, or a bare position. It is read from
// text, GCG or CGP, and each change gives another text. So a variation is a whole record, with the
// header and the notes of the one that it left.
//
// Positions are numbered from 0, the one before the first turn.
#pragma once

#include "data/catalog.h"
#include "gcg/replay.h"
#include "render/json.h"

typedef struct {
    const Setup *setup;
    GcgRecord *record;
    Replay replay;
    GError *damage;   // why the record breaks off, if it does
    bool is_position; // read from a CGP, which is the record's start
} Line;

bool text_is_gcg(const char *text);

// Of a damaged record, the turns before the damage are kept. It borrows the setup.
Line *line_read(const Setup *setup, const char *text, GError **error);
void line_free(Line *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Line, line_free)

static inline int line_length(const Line *line) {
    return (int)line->replay.turns->len;
}

static inline const ReplayedTurn *line_turn(const Line *line, int index) {
    return &g_array_index(line->replay.turns, ReplayedTurn, index);
}

// How many of the record's events come before a position.
int line_events_before(const Line *line, int index);

// Which of the record's players sits there.
int line_player(const Line *line, int seat);

// With the scores as recorded, since those are what the players went by.
View line_view(const Line *line, int index);

// Its "frames", "endings", "warnings" and header.
json_t *line_describe(const Line *line);
