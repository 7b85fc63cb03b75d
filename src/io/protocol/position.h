// The `position` command: startpos or a CGP, then moves, then the mover's rack.
//
// As with a CGP, reading takes two steps, because the opcodes choose the tiles and the board.
#pragma once

#include "notation/cgp.h"
#include "protocol/command.h"

typedef struct {
    Cgp *cgp;           // NULL for startpos
    char **moves;       // ends with NULL
    char *rack;         // NULL unless given
    GPtrArray *ignored; // unknown words outside the CGP and the moves
} PositionText;

PositionText *position_text_parse(const Command *command, GError **error);
void position_text_free(PositionText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionText, position_text_free)

bool position_text_to_view(const PositionText *text, const Rules *rules, View *view,
                           GError **error);
