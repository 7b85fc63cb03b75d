// CGP, a position on one line: <rows> <racks> <scores> <scoreless turns> [opcodes].
//
// Reading takes two steps, because the opcodes say which tiles and board the rest is written for.
#pragma once

#include "notation/moves.h"

typedef struct {
    char **fields; // the four that are required, then the opcodes' words
    char *lexicon; // these three are NULL unless given
    char *tiles;
    char *board;
    char *last_move;
    char *last_turn; // our own opcode, which says more than the last move's
    int bingo_bonus; // these four are -1 unless given
    int exchange_minimum;
    int scoreless_limit;
    int challenge_rule;
    bool hide_other_rack;
    GPtrArray *ignored; // the names of opcodes that mean nothing to us
} Cgp;

Cgp *cgp_parse(const char *text, GError **error);
void cgp_free(Cgp *cgp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cgp, cgp_free)

// Opcodes win over `rules`. No rack is deduced, since moves or a rack may still follow.
bool cgp_to_view(const Cgp *cgp, const Rules *rules, View *view, GError **error);

// Both steps, and position_deduce_racks(), for callers with one set of tiles and one board.
bool cgp_read_view(const char *text, const Rules *rules, View *view, GError **error);

// Adds opcodes only for rules that differ from rules_standard().
void cgp_write(GString *out, const View *view);

// Also names the data and the last move, so that it is the same position to any reader.
void cgp_write_whole(GString *out, const View *view, const char *lexicon);

// Refuses the name of another game, such as WordSmog.
bool variant_check(const char *name, GError **error);
