// The `position` command: startpos or a CGP, then moves, then the mover's rack.
//
// As with a CGP, reading takes two steps, because the opcodes choose the tiles and the board.
#pragma once

#include "notation/cgp.h"
#include "protocol/command.h"

typedef struct {
    Cgp *cgp;           // NULL for startpos
    bool has_move_list; // even an empty one
    char **moves;       // ends with NULL
    char *rack;         // NULL unless given
    GPtrArray *ignored; // unknown words outside the CGP and the moves
} PositionText;

PositionText *position_text_parse(const Command *command, GError **error);
void position_text_free(PositionText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PositionText, position_text_free)

// `played` is left as the view after the moves, before the rack is given.
bool position_text_to_view(const PositionText *text, const Rules *rules, View *played, View *view,
                           GError **error);

// Whether a command that has the same words up to the end of these moves can be read from there.
bool position_text_can_go_on(const PositionText *text, const View *played);

// Reads such a command's remaining words. False, with `played` spoiled, unless they are just legal
// moves and a rack: reading the whole command then says why.
bool position_go_on(char *const *words, View *played, View *view);

// The word that gives the rack, or else the final NULL.
char *const *position_moves_end(char *const *words);
